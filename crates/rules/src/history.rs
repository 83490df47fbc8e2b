//! A match: a position with its history, which the draw rules and the points need.

use crate::{Change, Move, MoveError, Outcome, Piece, Position, Reason, Side};

/// One game from its first position to its latest.
///
/// It knows the endings that the board decides. Resignations, agreements and clocks are left to the caller.
///
/// ```
/// use tabuleiro_rules::{Game, Match, Reason, Setup};
///
/// let mut game = Match::new(Setup::new(Game::Cruzes).start()?);
/// for next in ["a1a2", "a5b4", "a2a1", "b4a5"].repeat(2) {
///     game.play(next.parse()?)?;
/// }
/// assert_eq!(game.claim(), Some(Reason::Repetition));
/// assert_eq!(game.outcome(), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    /// One more than there are changes: the start comes first.
    positions: Vec<Position>,
    keys: Vec<u64>,
    changes: Vec<Change>,
}

impl Match {
    /// A match in which nobody has moved yet.
    pub fn new(start: Position) -> Match {
        Match { keys: vec![start.rules().key()], positions: vec![start], changes: Vec::new() }
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.positions[self.plies()]
    }

    /// The first position, then the one after each move.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// What each move did, in order.
    pub fn changes(&self) -> &[Change] {
        &self.changes
    }

    /// How many moves the two sides have made between them.
    pub fn plies(&self) -> usize {
        self.changes.len()
    }

    /// Every legal move; none once the game is over.
    pub fn legal_moves(&self) -> Vec<Move> {
        if self.outcome().is_some() { Vec::new() } else { self.position().legal_moves() }
    }

    /// Makes a move, unless it is illegal or the game is over.
    pub fn play(&mut self, next: Move) -> Result<&Change, MoveError> {
        if self.outcome().is_some() { Err(MoveError::GameOver) } else { self.replay(next) }
    }

    /// Makes a legal move from a record, which may go on past an automatic draw.
    pub fn replay(&mut self, next: Move) -> Result<&Change, MoveError> {
        let (position, change) = self.position().play(next)?;
        self.keys.push(position.rules().key());
        self.positions.push(position);
        self.changes.push(change);
        Ok(&self.changes[self.plies() - 1])
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) -> Option<Change> {
        let change = self.changes.pop()?;
        self.positions.pop();
        self.keys.pop();
        Some(change)
    }

    /// The result, if the position ends the game by itself.
    pub fn outcome(&self) -> Option<Outcome> {
        self.position().rules().outcome(self.occurrences(self.position()))
    }

    /// The draw that the player to move may claim as things stand.
    pub fn claim(&self) -> Option<Reason> {
        self.position().rules().claim(self.occurrences(self.position())).filter(|_| self.outcome().is_none())
    }

    /// The result, if this move would end the game by itself.
    pub fn outcome_after(&self, next: Move) -> Result<Option<Outcome>, MoveError> {
        let (after, _) = self.position().play(next)?;
        Ok(after.rules().outcome(self.occurrences(&after) + 1))
    }

    /// The draw that the player to move may claim by declaring this move.
    pub fn claim_after(&self, next: Move) -> Result<Option<Reason>, MoveError> {
        let (after, _) = self.position().play(next)?;
        let rules = after.rules();
        let occurrences = self.occurrences(&after) + 1;
        Ok(rules.claim(occurrences).filter(|_| rules.outcome(occurrences).is_none()))
    }

    /// The pieces that a side has captured, in order.
    pub fn captured_by(&self, side: Side) -> Vec<Piece> {
        let captures = self.changes.iter().filter_map(Change::captured);
        captures.map(|(_, piece)| piece).filter(|piece| piece.side() == side.opponent()).collect()
    }

    /// A side's score: the value of its captures in chess, the pieces that it owns in Cruzes.
    pub fn points(&self, side: Side) -> u32 {
        self.position().rules().points(side, &self.captured_by(side))
    }

    fn occurrences(&self, position: &Position) -> usize {
        let key = position.rules().key();
        self.keys.iter().filter(|&&earlier| earlier == key).count()
    }
}

//! The position that a search starts from.

use tabuleiro_rules::{
    Match,
    internals::{Move, Position, Square},
};

/// A position to search, with what the search needs of its past.
#[derive(Clone, Debug)]
pub struct Root {
    pub position: Position,
    /// The keys of the earlier positions, for repetitions.
    pub(super) earlier: Vec<u64>,
    /// Where the last move captured.
    pub(super) captured_on: Option<Square>,
}

impl Root {
    pub fn new(position: Position) -> Root {
        Root { position, earlier: Vec::new(), captured_on: None }
    }

    /// Returns `None` unless the match is one of chess.
    pub fn of(game: &Match) -> Option<Root> {
        let earlier =
            game.positions()[..game.plies()].iter().filter_map(Position::of).map(|position| position.key()).collect();
        let to = game.changes().last().filter(|change| change.captured().is_some()).map(|change| change.played().to());
        Some(Root {
            position: Position::of(game.position())?,
            earlier,
            captured_on: to.map(|to| Square::new(to.file(), to.rank())),
        })
    }

    pub fn play(&mut self, next: Move) {
        self.earlier.push(self.position.key());
        self.captured_on = self.position.victim(next).map(|_| next.to);
        self.position.make(next);
    }
}

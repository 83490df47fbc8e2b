//! A board that is being set up, which no rule has looked at yet.

use std::{collections::BTreeMap, fmt};

use crate::{Game, Letters, Odds, Piece, Role, Side, Square, board_text};

/// Pieces on a board in any arrangement. `Display` writes it for [`Setup::position`](crate::Setup::position), which
/// says whether it can be played.
///
/// ```
/// use tabuleiro_rules::{Game, Odds, Setup, Side};
///
/// let draft = Setup::new(Game::Chess).start()?.draft().with_odds(Side::White, Odds::Rook);
/// assert_eq!(draft.to_string(), "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w Kkq - 0 1");
/// # Ok::<(), tabuleiro_rules::SetupError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Draft {
    pub(crate) game: Game,
    pub(crate) size: u8,
    pub(crate) pieces: BTreeMap<Square, Piece>,
    pub(crate) turn: Side,
    castling: [[bool; 2]; 2],
    en_passant: Option<Square>,
}

impl Draft {
    /// A board [of](Draft::of) the [first game](Side::game) that has the side to move.
    pub fn new(size: u8, pieces: impl IntoIterator<Item = (Square, Piece)>, turn: Side) -> Draft {
        Draft::of(turn.first_game(), size, pieces, turn)
    }

    /// Pieces of another game, or off the board, are left out. A side of another game stands for the one in its place.
    pub fn of(game: Game, size: u8, pieces: impl IntoIterator<Item = (Square, Piece)>, turn: Side) -> Draft {
        let (known, turn) = (game.sides().map(|side| game.pieces(side)).concat(), game.sides()[turn.index()]);
        let fits =
            |(square, piece): &(Square, Piece)| square.file() < size && square.rank() < size && known.contains(piece);
        let pieces = pieces.into_iter().filter(fits).collect();
        Draft { game, size, pieces, turn, castling: Default::default(), en_passant: None }
    }

    /// The rights to castle, by each side's index: on the kingside, then on the queenside.
    pub fn castling(&self) -> [[bool; 2]; 2] {
        self.castling
    }

    /// Sets the rights to [castle](Draft::castling).
    pub fn with_castling(self, castling: [[bool; 2]; 2]) -> Draft {
        Draft { castling, ..self }
    }

    /// The square that a pawn has just passed.
    pub fn en_passant(&self) -> Option<Square> {
        self.en_passant
    }

    /// Sets the [en passant](Draft::en_passant) square.
    pub fn with_en_passant(self, en_passant: Option<Square>) -> Draft {
        Draft { en_passant, ..self }
    }

    /// Weakens a side at the start of a game. Nothing changes if it lacks the piece.
    pub fn with_odds(mut self, giver: Side, odds: Odds) -> Draft {
        let is_given = |&(square, piece): &(Square, Piece)| {
            piece.side() == giver
                && match odds {
                    Odds::Pawn => piece.role() == Some(Role::Pawn) && square.file() == 5,
                    Odds::Knight => piece.role() == Some(Role::Knight),
                    Odds::Rook => piece.role() == Some(Role::Rook),
                    Odds::Queen => piece.role() == Some(Role::Queen),
                    Odds::Conversion => piece.role().is_none(),
                }
        };
        let Some((square, _)) = self.pieces.iter().map(|(&square, &piece)| (square, piece)).find(is_given) else {
            return self;
        };
        self.pieces.remove(&square);
        match odds {
            Odds::Rook => self.castling[giver.index()][1] = false,
            Odds::Conversion => _ = self.pieces.insert(square, Piece::new(giver.opponent(), None)),
            _ => {}
        }
        self
    }

    /// If this is a start at odds, the same start with the other side giving them.
    pub fn with_odds_reversed(&self) -> Option<Draft> {
        self.game.sides().into_iter().find_map(|giver| {
            let home = if giver.index() == 0 { self.size - 1 } else { 0 };
            let intact = self.pieces.iter().filter(|(square, _)| square.rank().abs_diff(home) < 2);
            let pairs = intact.flat_map(|(&square, &piece)| {
                let facing = Square::new(square.file(), self.size - 1 - square.rank());
                [(square, piece), (facing, Piece::new(giver, piece.role()))]
            });
            let even = Draft::of(self.game, self.size, pairs, self.turn)
                .with_castling([self.castling[giver.opponent().index()]; 2]);
            let is_whole = even.pieces.len() == (self.game.description().pieces_at_start)(self.size.into());
            let is_given = |odds: &&Odds| is_whole && even != *self && even.clone().with_odds(giver, **odds) == *self;
            let odds = *Odds::ALL.iter().find(is_given)?;
            Some(even.with_odds(giver.opponent(), odds))
        })
    }
}

impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |piece: Piece| match piece.role().map(|role| Letters::English.letter(role)) {
            Some(letter) if piece.side().index() == 0 => letter,
            Some(letter) => letter.to_ascii_lowercase(),
            None => piece.symbol(),
        };
        let letters: Vec<_> = self.pieces.iter().map(|(&square, &piece)| (square, letter(piece))).collect();
        board_text::write(f, self.size, &letters)?;
        if !self.game.description().has_figures() {
            return write!(f, " {}", letter(Piece::new(self.turn, None)));
        }
        let held = "KQkq".chars().zip(self.castling.as_flattened()).filter(|(_, is_held)| **is_held);
        let rights: String = held.map(|(letter, _)| letter).collect();
        let rights = if rights.is_empty() { "-" } else { &rights };
        let passed = self.en_passant.map_or("-".to_owned(), |square| square.to_string());
        write!(f, " {} {rights} {passed} 0 1", ['w', 'b'][self.turn.index()])
    }
}

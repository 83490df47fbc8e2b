//! A move in any game, and what it changes on the board.

use std::{fmt, str::FromStr};

use crate::{Letters, Piece, Role, Square, UnknownCode, square::BadSquare};

/// A move in coordinates: `e2e4`, `e7e8q`, `c1c2`. Only a [`Position`](crate::Position) knows if it is legal.
///
/// Castling is the king's move, `e1g1`; in Chess960 the king takes its own rook.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Move {
    from: Square,
    to: Square,
    promotion: Option<Role>,
}

impl Move {
    /// The move from one square to another.
    pub const fn new(from: Square, to: Square) -> Move {
        Move { from, to, promotion: None }
    }

    /// The same move, turning a pawn into this piece.
    #[must_use]
    pub const fn promoting_to(self, role: Role) -> Move {
        Move { promotion: Some(role), ..self }
    }

    /// Where the piece starts.
    pub const fn from(self) -> Square {
        self.from
    }

    /// Where it goes.
    pub const fn to(self) -> Square {
        self.to
    }

    /// What a pawn becomes.
    pub const fn promotion(self) -> Option<Role> {
        self.promotion
    }

    /// Splits two squares, perhaps with spaces or a dash between them, from the start of a text.
    pub(crate) fn split(text: &str) -> Result<(Move, &str), BadSquare> {
        let (from, rest) = Square::split(text)?;
        let (to, rest) = Square::split(rest.trim_start_matches(|c: char| c.is_whitespace() || "-–—,".contains(c)))?;
        Ok((Move::new(from, to), rest))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.from.fmt(f)?;
        self.to.fmt(f)?;
        self.promotion.map_or(Ok(()), |role| write!(f, "{}", Letters::English.letter(role).to_ascii_lowercase()))
    }
}

impl FromStr for Move {
    type Err = UnknownCode;

    fn from_str(text: &str) -> Result<Move, UnknownCode> {
        let (plain, rest) = Move::split(text).map_err(|_| UnknownCode)?;
        if rest.is_empty() {
            return Ok(plain);
        }
        let role = rest.parse().ok().and_then(|letter: char| Letters::English.role(letter.to_ascii_uppercase()));
        role.map(|role| plain.promoting_to(role)).ok_or(UnknownCode)
    }
}

/// What one move did to the board: all that a screen needs in order to show it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub(crate) played: Move,
    pub(crate) piece: Piece,
    pub(crate) castled: Option<[Move; 2]>,
    pub(crate) captured: Option<(Square, Piece)>,
    pub(crate) converted: Vec<Square>,
}

impl Change {
    /// The move, spelled as [`Position::legal_moves`](crate::Position::legal_moves) spells it.
    pub fn played(&self) -> Move {
        self.played
    }

    /// The piece that moved, as it was before any promotion.
    pub fn piece(&self) -> Piece {
        self.piece
    }

    /// In castling, the king's move and the rook's.
    pub fn castled(&self) -> Option<[Move; 2]> {
        self.castled
    }

    /// The piece that was captured and where it stood, which en passant is not where the capturer lands.
    pub fn captured(&self) -> Option<(Square, Piece)> {
        self.captured
    }

    /// Where pieces changed team.
    pub fn converted(&self) -> &[Square] {
        &self.converted
    }
}

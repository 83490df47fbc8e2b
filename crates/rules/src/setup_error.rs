//! Why a board size or a position is refused.

use std::{error::Error, fmt};

use crate::{Game, Side, Square};

/// What is wrong with a [`Setup`](crate::Setup). `Display` gives the code.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SetupError {
    /// The game has no option of this name.
    NoSuchOption(Game, &'static str),
    /// The side does not play this game.
    WrongSide(Game, Side),
    /// The position says otherwise than the option of this name.
    Contradiction(&'static str),
    /// A Cruzes board of this size is below [`Setup::MIN_SIZE`](crate::Setup::MIN_SIZE).
    TooSmall(u64),
    /// A Cruzes board of this size is above [`Setup::MAX_SIZE`](crate::Setup::MAX_SIZE).
    TooLarge(u64),
    /// A Cruzes board cannot have this even size.
    EvenSize(u64),
    /// The position is blank.
    Empty,
    /// A chess board has 8 ranks, not this many.
    RankCount(usize),
    /// A rank has the wrong number of squares.
    RankLength {
        /// The rank, counted from 1.
        rank: usize,
        /// The squares that it has.
        found: usize,
        /// The squares that it needs.
        wanted: usize,
    },
    /// This letter or number stands for no piece.
    UnknownPiece(String),
    /// A numeric board has 64 numbers, not this many.
    NumberCount(usize),
    /// The position does not say who is to move.
    NoTurn(Game),
    /// This text does not name a side to move.
    BadTurn(Game, String),
    /// This text is not a castling field.
    BadCastling(String),
    /// King and rook are not where this castling letter needs them. It is only a warning: the right is dropped.
    CastlingPieces(char),
    /// No pawn has just passed this en passant square.
    BadEnPassant(String),
    /// This text is not a move counter.
    BadCounter(String),
    /// This text follows the end of the position.
    ExtraText(String),
    /// A side has this many kings, not one.
    KingCount(Side, u32),
    /// A side has more than 16 pieces or more than 8 pawns.
    TooManyPieces(Side),
    /// A pawn stands on the first or last rank.
    PawnOnEdge(Square),
    /// This side is in check, and it is not its turn.
    WaitingInCheck(Side),
    /// A Cruzes board has the wrong number of pieces.
    PieceCount {
        /// The pieces that it has.
        found: usize,
        /// The pieces that it needs.
        wanted: usize,
    },
}

impl SetupError {
    /// The word that stands for this kind of fault in JSON.
    pub const fn code(&self) -> &'static str {
        match self {
            SetupError::NoSuchOption(..) | SetupError::WrongSide(..) | SetupError::Contradiction(_) => "bad-option",
            SetupError::TooSmall(_) | SetupError::TooLarge(_) | SetupError::EvenSize(_) => "bad-size",
            _ => "bad-position",
        }
    }
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}

impl Error for SetupError {}

/// The start of a text, short enough to quote in an error.
pub(crate) fn excerpt(text: &str) -> String {
    text.chars().take(24).collect()
}

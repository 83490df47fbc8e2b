//! Why a move is refused.

use std::{error::Error, fmt};

use crate::{Move, Piece, Role, Square, square::BadSquare};

/// Why a move is refused. `Display` gives the code; the caller turns it into a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveError {
    /// The text is not written like a move.
    Unreadable,
    /// The board has no square of this name.
    OffBoard(String),
    /// No piece stands on this square.
    NoPiece(Square),
    /// The piece on this square is the opponent's.
    NotYourPiece(Square),
    /// The piece on this square has no legal move.
    Stuck(Square, Piece),
    /// This piece does not move that way.
    WrongWay(Piece, Move),
    /// The player has no piece of this kind that could go to this square.
    NoneCanReach(Role, Square),
    /// A piece on this square is in the way.
    Blocked(Square),
    /// The destination holds a piece that cannot be captured.
    Taken(Square),
    /// The player's king would be in check from this piece.
    KingInCheck(Square, Piece),
    /// Castling is not possible.
    Castling(CastlingError),
    /// The text fits all of these moves.
    Ambiguous(Vec<Move>),
    /// This move takes a pawn to the last rank, and does not say what it becomes.
    PromotionNeeded(Move),
    /// The move names a promotion that it cannot make.
    BadPromotion,
    /// The game has ended.
    GameOver,
}

/// Why a player cannot castle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CastlingError {
    /// The king or that rook has moved, or the rook is gone.
    NoRight,
    /// A piece on this square is in the way.
    Blocked(Square),
    /// The king is in check.
    InCheck,
    /// The king would cross or land on this square, which is attacked.
    Attacked(Square),
}

impl MoveError {
    /// The square, if a board of this size has it.
    pub(crate) fn unless_on_board(square: Square, size: u8) -> Result<Square, MoveError> {
        if square.file() < size && square.rank() < size {
            Ok(square)
        } else {
            Err(MoveError::OffBoard(square.to_string()))
        }
    }

    pub(crate) fn of_square(error: BadSquare) -> MoveError {
        match error {
            BadSquare::Unreadable => MoveError::Unreadable,
            BadSquare::OffAnyBoard(name) => MoveError::OffBoard(name),
        }
    }

    /// The word that stands for this kind of refusal in JSON.
    pub const fn code(&self) -> &'static str {
        match self {
            MoveError::Unreadable => "unreadable-move",
            MoveError::OffBoard(_) => "off-board",
            MoveError::NoPiece(_) => "no-piece",
            MoveError::NotYourPiece(_) => "not-your-piece",
            MoveError::Stuck(..) => "piece-cannot-move",
            MoveError::WrongWay(..) => "wrong-way",
            MoveError::NoneCanReach(..) => "none-can-reach",
            MoveError::Blocked(_) => "blocked",
            MoveError::Taken(_) => "square-taken",
            MoveError::KingInCheck(..) => "king-in-check",
            MoveError::Castling(_) => "cannot-castle",
            MoveError::Ambiguous(_) => "ambiguous-move",
            MoveError::PromotionNeeded(_) => "promotion-needed",
            MoveError::BadPromotion => "bad-promotion",
            MoveError::GameOver => "game-over",
        }
    }
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}

impl Error for MoveError {}

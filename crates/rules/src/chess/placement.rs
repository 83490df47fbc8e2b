//! The checks that any given position must pass.

use super::{Bitboard, Color, Position, Square};
use crate::{Game, Role, SetupError};

/// A position with these pieces and no castling or en passant rights, if it can be played from.
pub(super) fn place(pieces: Vec<(Square, Color, Role)>, turn: Color) -> Result<Position, SetupError> {
    let position = Position::unchecked(pieces, turn);
    for color in Color::BOTH {
        let kings = position.pieces_of(color, Role::King).len();
        if kings != 1 {
            return Err(SetupError::KingCount(color.side(), kings));
        }
        if position.with_color(color).len() > 16 || position.pieces_of(color, Role::Pawn).len() > 8 {
            return Err(SetupError::TooManyPieces(color.side()));
        }
    }
    if let Some(square) = (position.with_role(Role::Pawn) & Bitboard::BACK_RANKS).lowest() {
        return Err(SetupError::PawnOnEdge(square.into()));
    }
    if position.attackers(position.king(!turn), turn, position.occupied()).has_any() {
        return Err(SetupError::WaitingInCheck((!turn).side()));
    }
    Ok(position)
}

/// Reads `w` or `b`.
pub(crate) fn read_turn(field: &str) -> Result<Color, SetupError> {
    match field {
        "w" | "W" => Ok(Color::White),
        "b" | "B" => Ok(Color::Black),
        _ => Err(SetupError::BadTurn(Game::Chess, crate::setup_error::excerpt(field))),
    }
}

impl Position {
    /// The rooks that stand, with their king, where ordinary chess lets them castle.
    pub(super) fn rooks_at_home(&self, color: Color) -> Bitboard {
        let home = |file| Square::new(file, color.rank(0));
        let corners = if self.king(color) == home(4) { home(0).bit() | home(7).bit() } else { Bitboard::EMPTY };
        self.pieces_of(color, Role::Rook) & corners
    }
}

//! Castling, by the Chess960 rule, which covers ordinary chess too.

use super::{
    Color, Move, MoveKind, Position, Square, attacks,
    wing::{Castle, Wing},
};
use crate::{CastlingError, Role};

impl Position {
    /// For each side, whether it keeps the right on the kingside and on the queenside.
    pub(crate) fn castling_rights(&self) -> [[bool; 2]; 2] {
        Color::BOTH.map(|color| {
            let rooks = self.castling_rooks() & self.with_color(color);
            [Wing::King, Wing::Queen].map(|wing| wing.outermost(rooks, self.king(color)).is_some())
        })
    }

    /// Castling on a wing, or why it is not possible.
    pub(super) fn castle(&self, wing: Wing) -> Result<Move, CastlingError> {
        let us = self.turn();
        let king = self.king(us);
        let rook = wing.outermost(self.castling_rooks() & self.with_color(us), king);
        self.castle_with(king, rook.ok_or(CastlingError::NoRight)?)
    }

    /// Castling with a rook that has the right.
    #[inline(always)]
    pub(super) fn castle_with(&self, king: Square, rook: Square) -> Result<Move, CastlingError> {
        let Castle { king_to, rook_to } = Castle::new(king, rook);
        let others = self.occupied() ^ king.bit() ^ rook.bit();
        let king_path = attacks::between(king, king_to) | king_to.bit();
        if let Some(square) = ((king_path | attacks::between(rook, rook_to) | rook_to.bit()) & others).lowest() {
            return Err(CastlingError::Blocked(square.into()));
        }
        if self.checkers().has_any() {
            return Err(CastlingError::InCheck);
        }
        // The rook is lifted too: in Chess960 it may have been shielding the king's destination.
        for square in king_path {
            if self.attackers(square, !self.turn(), others).has_any() {
                return Err(CastlingError::Attacked(square.into()));
            }
        }
        Ok(Move { role: Role::King, from: king, to: rook, kind: MoveKind::Castle })
    }
}

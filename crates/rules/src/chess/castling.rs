//! Castling, by the Chess960 rule, which covers ordinary chess too.

use super::{Bitboard, Move, MoveKind, Position, Square, attacks};
use crate::{CastlingError, Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wing {
    King,
    Queen,
}

impl Wing {
    /// The wing on which a square lies, seen from the king.
    pub(super) fn of(square: Square, king: Square) -> Wing {
        if square.file() > king.file() { Wing::King } else { Wing::Queen }
    }

    /// The rook furthest from the king on this wing, among rooks on the king's rank.
    pub(super) fn outermost(self, rooks: Bitboard, king: Square) -> Option<Square> {
        let rooks = rooks & Bitboard::rank(king.rank());
        let rook = if self == Wing::King { rooks.highest() } else { rooks.lowest() };
        rook.filter(|&rook| Wing::of(rook, king) == self)
    }
}

/// Where king and rook end up, wherever they started.
pub(super) struct Castle {
    pub(super) king_to: Square,
    pub(super) rook_to: Square,
}

impl Castle {
    #[inline(always)]
    pub(super) fn new(king: Square, rook: Square) -> Castle {
        let (king_file, rook_file) = if Wing::of(rook, king) == Wing::King { (6, 5) } else { (2, 3) };
        Castle { king_to: Square::new(king_file, king.rank()), rook_to: Square::new(rook_file, king.rank()) }
    }
}

impl Position {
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

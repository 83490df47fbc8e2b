//! A chess move as the move generator makes it.

use super::{Position, Square, castling::Castle};
use crate::Role;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveKind {
    Plain,
    EnPassant,
    /// The move's `to` is the rook's square, which is unambiguous in Chess960 too.
    Castle,
    Promotion(Role),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub role: Role,
    pub from: Square,
    pub to: Square,
    pub kind: MoveKind,
}

impl Move {
    #[inline]
    pub const fn promotion(self) -> Option<Role> {
        match self.kind {
            MoveKind::Promotion(role) => Some(role),
            _ => None,
        }
    }

    /// Where a captured piece would stand.
    #[inline]
    pub const fn victim_square(self) -> Square {
        match self.kind {
            MoveKind::EnPassant => Square::new(self.to.file(), self.from.rank()),
            _ => self.to,
        }
    }
}

impl Position {
    /// The move as the rest of the program spells it.
    #[inline]
    pub fn coordinates(&self, next: Move) -> crate::Move {
        let to = match next.kind {
            MoveKind::Castle if !self.is_chess960() => Castle::new(next.from, next.to).king_to,
            _ => next.to,
        };
        let plain = crate::Move::new(next.from.into(), to.into());
        next.promotion().map_or(plain, |role| plain.promoting_to(role))
    }
}

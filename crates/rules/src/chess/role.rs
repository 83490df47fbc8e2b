//! Each kind of chess piece in one place: how it moves, what it is worth, and its number on a numeric board.

use super::{Bitboard, Color, Square, attacks};
use crate::Role;

pub(crate) struct Traits {
    pub(crate) points: u32,
    /// The tens digit of the piece on a numeric board.
    pub(crate) number: u8,
    pub(crate) attacks: fn(Color, Square, Bitboard) -> Bitboard,
}

impl Role {
    #[inline]
    pub(crate) const fn traits(self) -> Traits {
        match self {
            Role::Pawn => Traits { points: 1, number: 1, attacks: |color, from, _| attacks::pawn(color, from) },
            Role::Rook => Traits { points: 5, number: 2, attacks: |_, from, others| attacks::rook(from, others) },
            Role::Knight => Traits { points: 3, number: 3, attacks: |_, from, _| attacks::knight(from) },
            Role::Bishop => Traits { points: 3, number: 4, attacks: |_, from, others| attacks::bishop(from, others) },
            Role::Queen => Traits { points: 9, number: 5, attacks: |_, from, others| attacks::queen(from, others) },
            Role::King => Traits { points: 0, number: 6, attacks: |_, from, _| attacks::king(from) },
        }
    }
}

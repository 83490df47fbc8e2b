//! The two wings, and where king and rook land when they castle on each.

use super::{Bitboard, Square};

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

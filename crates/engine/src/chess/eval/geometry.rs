//! Sets of squares and distances that several features use.

use tabuleiro_rules::internals::{Bitboard, Color, Position, Square, attacks};

/// The squares in front of these, to the far edge.
#[inline(always)]
pub(super) fn ahead(color: Color, squares: Bitboard) -> Bitboard {
    let mut filled = squares.shift(color.forward());
    for ranks in [1, 2, 4] {
        filled |= filled.shift(color.forward() * ranks);
    }
    filled
}

#[inline(always)]
pub(super) fn beside(squares: Bitboard) -> Bitboard {
    (squares & !Bitboard::file(0)).shift(-1) | (squares & !Bitboard::file(7)).shift(1)
}

/// In king's steps.
#[inline(always)]
pub(super) fn distance(a: Square, b: Square) -> i32 {
    a.file().abs_diff(b.file()).max(a.rank().abs_diff(b.rank())).into()
}

/// The squares around a king, and those in front of them.
#[inline(always)]
pub(super) fn king_zone(position: &Position, color: Color) -> Bitboard {
    let around = attacks::king(position.king(color));
    around | around.shift(color.forward())
}

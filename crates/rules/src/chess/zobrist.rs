//! Zobrist keys: a position's key is the XOR of one number for each of its features.

use super::{Bitboard, Color, Square};
use crate::{Role, scramble::scramble};

/// Rows for the twelve pieces, then castling rooks, then en passant squares.
static KEYS: [[u64; 64]; 14] = {
    let mut keys = [[0; 64]; 14];
    let mut n = 0;
    while n < 14 * 64 {
        keys[n / 64][n % 64] = scramble(n as u64);
        n += 1;
    }
    keys
};

pub(super) const BLACK_TO_MOVE: u64 = scramble(14 * 64);

#[inline]
pub(super) fn piece(color: Color, role: Role, square: Square) -> u64 {
    KEYS[color as usize * 6 + role as usize][square.index()]
}

#[inline]
pub(super) fn castling(rooks: Bitboard) -> u64 {
    rooks.fold(0, |key, rook| key ^ KEYS[12][rook.index()])
}

#[inline]
pub(super) fn en_passant(square: Square) -> u64 {
    KEYS[13][square.index()]
}

//! One position to learn from, in 28 bytes, as the side to move sees it.

use tabuleiro_rules::internals::{Bitboard, Color, Position};

pub(crate) const BYTES: usize = 28;

/// The occupied squares, half a byte for each piece, the score and the result.
#[derive(Clone, Copy)]
pub(crate) struct Sample(pub(crate) [u8; BYTES]);

impl Sample {
    /// `score` is in centipawns, and `half_points` is what the side to move got from the game.
    pub(crate) fn new(position: &Position, score: i32, half_points: u8) -> Sample {
        let us = position.turn();
        let seen = |squares: Bitboard| if us == Color::White { squares.0 } else { squares.0.swap_bytes() };
        let occupied = seen(position.occupied());
        let mut pieces = 0_u128;
        for square in position.occupied() {
            let kind = position.role_at(square).map_or(0, |role| role as u128)
                + if position.with_color(us).has(square) { 0 } else { 6 };
            pieces |= kind << (4 * (occupied & (seen(square.bit()) - 1)).count_ones());
        }
        let mut bytes = [0; BYTES];
        bytes[..8].copy_from_slice(&occupied.to_le_bytes());
        bytes[8..24].copy_from_slice(&pieces.to_le_bytes());
        bytes[24..26].copy_from_slice(&(score as i16).to_le_bytes());
        bytes[26] = half_points;
        Sample(bytes)
    }
}

//! A small efficiently updatable neural network (NNUE), trained by `tools/network`.
//!
//! Each side sees the board from its own end, mirrored so that its king is on the queen's side. Every piece that it sees
//! adds a row of weights to that side's accumulator. The score is a weighted sum of both accumulators, clipped and
//! squared, on top of the plain count of material.

use std::sync::LazyLock;

use tabuleiro_rules::Role;

/// Our six kinds of piece and theirs, on each square.
pub const INPUTS: usize = 12 * 64;
pub const HIDDEN: usize = 128;
/// Sets of output weights, chosen by how many pieces are left.
pub const BUCKETS: usize = 4;
/// What stands for 1 in the accumulators, and in the output weights.
pub const HIDDEN_ONE: i32 = 255;
pub const OUTPUT_ONE: i32 = 64;
/// The centipawns that an output of 1 stands for.
pub const SCALE: i32 = 300;

/// `square` is as the side sees it.
#[inline(always)]
pub fn input(is_ours: bool, role: usize, square: usize) -> usize {
    (role + if is_ours { 0 } else { 6 }) * 64 + square
}

/// What to XOR the squares with, for a side whose king is here.
#[inline(always)]
pub fn mirror(king: usize) -> usize {
    if king % 8 >= 4 { 7 } else { 0 }
}

#[inline(always)]
pub fn bucket(pieces: usize) -> usize {
    (pieces.saturating_sub(1) / 8).min(BUCKETS - 1)
}

/// In centipawns. The network learns only the rest, so even in a position unlike any it has seen, more is better.
#[inline(always)]
pub fn material(role: Role) -> i32 {
    100 * role.points() as i32
}

/// Aligned for vector instructions.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Row(pub(super) [i16; HIDDEN]);

pub(super) struct Network {
    pub(super) inputs: Vec<Row>,
    pub(super) bias: Row,
    /// For the side to move, and for the other.
    pub(super) outputs: [[Row; 2]; BUCKETS],
    /// In centipawns.
    pub(super) output_bias: [i16; BUCKETS],
}

/// The file holds the fields in order, as little-endian 16-bit numbers.
const FILE: &[u8; 2 * ((INPUTS + 1 + 2 * BUCKETS) * HIDDEN + BUCKETS)] = include_bytes!("network.bin");

pub(super) static NETWORK: LazyLock<Network> = LazyLock::new(|| {
    let number = |index: usize| i16::from_le_bytes([FILE[2 * index], FILE[2 * index + 1]]);
    let row = |index: usize| Row(std::array::from_fn(|at| number(index * HIDDEN + at)));
    Network {
        inputs: (0..INPUTS).map(row).collect(),
        bias: row(INPUTS),
        outputs: std::array::from_fn(|bucket| [1, 2].map(|side| row(INPUTS + 2 * bucket + side))),
        output_bias: std::array::from_fn(|bucket| number((INPUTS + 1 + 2 * BUCKETS) * HIDDEN + bucket)),
    }
});

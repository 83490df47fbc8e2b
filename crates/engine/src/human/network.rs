//! The network that scores one move. The chances of all the moves are the softmax of their scores.
//!
//! The first layer is the sum of a row of weights for each input that is on. The board's share of it is added up once.

use std::{ops::Range, sync::LazyLock};

use super::facts::ALL_INPUTS;
use crate::Strength;

/// Neurons in the first layer, and in the second.
pub const WIDE: usize = 64;
pub const NARROW: usize = 32;

// Where each part lies among the weights. The rating has a row like an input's, which counts in proportion to it.
pub const RATING_ROW: usize = ALL_INPUTS as usize;
pub const ROWS: Range<usize> = 0..(RATING_ROW + 1) * WIDE;
pub const SECOND: Range<usize> = ROWS.end..ROWS.end + WIDE * NARROW;
pub const BIASES: Range<usize> = SECOND.end..SECOND.end + NARROW;
pub const OUTPUT: Range<usize> = BIASES.end..BIASES.end + NARROW;

/// In the file, this many weights of a byte each share a scale of four bytes.
const BLOCK: usize = 64;

#[derive(Clone)]
pub struct Network {
    pub weights: Vec<f32>,
}

/// The neurons' values for one move.
pub struct Pass {
    pub first: [f32; WIDE],
    pub second: [f32; NARROW],
    pub score: f32,
}

impl Network {
    pub fn trained() -> &'static Network {
        static TRAINED: LazyLock<Network> = LazyLock::new(|| Network::from_bytes(include_bytes!("weights.bin")));
        &TRAINED
    }

    pub fn from_bytes(bytes: &[u8]) -> Network {
        let blocks = bytes.chunks(4 + BLOCK).filter_map(<[u8]>::split_first_chunk);
        let weights = blocks.flat_map(|(&scale, steps)| {
            steps.iter().map(move |&step| f32::from(step as i8) * f32::from_le_bytes(scale))
        });
        Network { weights: weights.collect() }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let blocks = self.weights.chunks(BLOCK).flat_map(|block| {
            let scale = block.iter().fold(f32::MIN_POSITIVE, |most, weight| most.max(weight.abs() / 127.0));
            scale.to_le_bytes().into_iter().chain(block.iter().map(move |weight| (weight / scale).round() as i8 as u8))
        });
        blocks.collect()
    }

    /// The part of the first layer that all the moves share.
    pub fn board(&self, inputs: &[u16], rating: u16) -> [f32; WIDE] {
        let mut sum = [0.0; WIDE];
        add(&mut sum, &self.weights[ROWS].as_chunks().0[RATING_ROW], rating_input(rating));
        self.with_rows(sum, inputs)
    }

    pub fn run(&self, board: &[f32; WIDE], inputs: &[u16]) -> Pass {
        let first = self.with_rows(*board, inputs).map(|sum| sum.max(0.0));
        let mut second: [f32; NARROW] = self.weights[BIASES].as_chunks().0[0];
        let rows = self.weights[SECOND].as_chunks().0;
        for neuron in firing(&first) {
            add(&mut second, &rows[neuron], first[neuron]);
        }
        let second = second.map(|sum| sum.max(0.0));
        Pass { first, second, score: dot(&second, &self.weights[OUTPUT].as_chunks().0[0]) }
    }

    #[inline]
    fn with_rows(&self, mut sum: [f32; WIDE], inputs: &[u16]) -> [f32; WIDE] {
        let rows = self.weights[ROWS].as_chunks().0;
        for &input in inputs {
            add(&mut sum, &rows[usize::from(input)], 1.0);
        }
        sum
    }
}

/// About 0 for a club player. A rating beyond those of the levels counts as the nearest of theirs.
pub fn rating_input(rating: u16) -> f32 {
    (f32::from(rating.clamp(*Strength::RATINGS.start(), *Strength::RATINGS.end())) - 1600.0) / 300.0
}

/// The neurons that are above zero, found without a branch for each. Most are not.
#[inline]
pub fn firing(layer: &[f32; WIDE]) -> impl Iterator<Item = usize> {
    let (mut found, mut count) = ([0; WIDE], 0);
    for (neuron, &value) in layer.iter().enumerate() {
        found[count] = neuron as u8;
        count += usize::from(value > 0.0);
    }
    found.into_iter().take(count).map(usize::from)
}

#[inline]
pub fn add<const N: usize>(sum: &mut [f32; N], row: &[f32; N], times: f32) {
    *sum = std::array::from_fn(|at| sum[at] + row[at] * times);
}

/// Adds the products up by halves, which the compiler turns into vector instructions.
#[inline]
pub fn dot(one: &[f32; NARROW], other: &[f32; NARROW]) -> f32 {
    let mut sums: [f32; NARROW] = std::array::from_fn(|at| one[at] * other[at]);
    for half in [NARROW / 2, NARROW / 4, NARROW / 8] {
        (0..half).for_each(|at| sums[at] += sums[at + half]);
    }
    sums[..NARROW / 8].iter().sum()
}

/// Turns scores into chances that add up to 1.
pub fn softmax(scores: &mut [f32]) {
    let best = scores.iter().copied().fold(f32::MIN, f32::max);
    scores.iter_mut().for_each(|score| *score = (*score - best).exp());
    let total: f32 = scores.iter().sum();
    scores.iter_mut().for_each(|score| *score /= total);
}

//! The network in floating point, with its gradient.

use std::array::from_fn;

use tabuleiro_engine::chess::eval::network::{BUCKETS, HIDDEN, HIDDEN_ONE, INPUTS, OUTPUT_ONE, SCALE};

use crate::sample::Inputs;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct Row(pub(crate) [f32; HIDDEN]);

/// After the inputs' rows come the bias, the output weights, and a row that starts with the output biases.
const BIAS: usize = INPUTS;
const OUTPUTS: usize = BIAS + 1;
const OUTPUT_BIAS: usize = OUTPUTS + 2 * BUCKETS;

/// A number for each weight.
#[derive(Clone)]
pub(crate) struct Weights(pub(crate) Vec<Row>);

/// One run of the network.
pub(crate) struct Pass {
    clipped: [Row; 2],
    pub(crate) output: f32,
}

impl Weights {
    pub(crate) fn zero() -> Weights {
        Weights(vec![Row([0.0; HIDDEN]); OUTPUT_BIAS + 1])
    }

    pub(crate) fn random(dice: &mut fastrand::Rng) -> Weights {
        let mut weights = Weights::zero();
        weights.0[..OUTPUT_BIAS].fill_with(|| Row(from_fn(|_| (dice.f32() - 0.5) * 0.04)));
        weights.0[BIAS] = Row([0.2; HIDDEN]);
        weights
    }

    pub(crate) fn forward(&self, inputs: &Inputs) -> Pass {
        // Sixteen running totals, since the compiler may not reorder a sum of floats by itself.
        let mut totals = [0.0; 16];
        let clipped = [0, 1].map(|side| {
            let mut sum = self.0[BIAS].0;
            for row in inputs.rows(side) {
                sum.iter_mut().zip(&self.0[row].0).for_each(|(value, weight)| *value += weight);
            }
            sum.iter_mut().for_each(|value| *value = value.clamp(0.0, 1.0));
            let weights = &self.0[OUTPUTS + 2 * inputs.bucket + side].0;
            for (values, weights) in sum.as_chunks::<16>().0.iter().zip(weights.as_chunks::<16>().0) {
                totals = from_fn(|at| totals[at] + values[at] * values[at] * weights[at]);
            }
            Row(sum)
        });
        let fixed = self.0[OUTPUT_BIAS].0[inputs.bucket] + inputs.material as f32 / SCALE as f32;
        Pass { clipped, output: totals.iter().sum::<f32>() + fixed }
    }

    /// Adds to `gradient`, given how the loss changes with the output.
    pub(crate) fn backward(&self, inputs: &Inputs, pass: &Pass, slope: f32, gradient: &mut Weights) {
        gradient.0[OUTPUT_BIAS].0[inputs.bucket] += slope;
        for (side, Row(clipped)) in pass.clipped.iter().enumerate() {
            let outputs = OUTPUTS + 2 * inputs.bucket + side;
            let weights = &self.0[outputs].0;
            let mut hidden = [0.0; HIDDEN];
            for (at, sum) in gradient.0[outputs].0.iter_mut().enumerate() {
                *sum += slope * clipped[at] * clipped[at];
                hidden[at] = if clipped[at] < 1.0 { 2.0 * slope * clipped[at] * weights[at] } else { 0.0 };
            }
            for row in inputs.rows(side).chain([BIAS]) {
                gradient.0[row].0.iter_mut().zip(&hidden).for_each(|(sum, more)| *sum += more);
            }
        }
    }

    /// The file that the engine embeds.
    pub(crate) fn quantised(&self) -> Vec<u8> {
        let rows = |rows: &[Row], one: i32| -> Vec<f32> {
            rows.iter().flat_map(|row| row.0).map(|weight| weight * one as f32).collect()
        };
        let biases = &rows(&self.0[OUTPUT_BIAS..], SCALE)[..BUCKETS];
        let all = [&rows(&self.0[..OUTPUTS], HIDDEN_ONE), &rows(&self.0[OUTPUTS..OUTPUT_BIAS], OUTPUT_ONE), biases];
        all.concat().into_iter().flat_map(|weight| (weight.round() as i16).to_le_bytes()).collect()
    }
}

//! Fits the network by gradient descent (AdamW), so that the moves that people played get high chances.

use fastrand::Rng;
use tabuleiro_engine::human::network::{
    BIASES, NARROW, Network, OUTPUT, Pass, RATING_ROW, ROWS, SECOND, WIDE, add, dot, firing, rating_input, softmax,
};

use crate::examples::{Example, Fit};

const BATCH: usize = 512;
const EPOCHS: usize = 4;
const RATE: f32 = 0.004;
const DECAY: f32 = 0.2;
/// The share of the board's inputs that is hidden each time, so that it cannot learn the games by heart.
const DROPOUT: f32 = 0.15;
/// A move with less chance than this is learnt from only now and then, and counts for more when it is.
const UNLIKELY: f32 = 0.02;

pub(crate) fn train(examples: &[Example], held_out: &[Example], dice: &mut Rng) -> Network {
    let mut network = untrained(dice);
    let mut slopes = vec![0.0; OUTPUT.end];
    let mut adam = Adam { moments: [slopes.clone(), slopes.clone()] };
    let mut order: Vec<_> = examples.iter().collect();
    let steps = (EPOCHS * order.len().div_ceil(BATCH)) as f32;
    let mut step = 0.0_f32;
    for epoch in 1..=EPOCHS {
        dice.shuffle(&mut order);
        for batch in order.chunks(BATCH) {
            batch.iter().for_each(|example| learn(&network, example, &mut slopes, dice));
            step += 1.0;
            // The rate warms up, and then falls to nothing.
            adam.step(&mut network.weights, &mut slopes, RATE * (step / 200.0).min(1.0) * (1.0 - step / steps));
        }
        eprintln!("epoch {epoch}: {}", Fit::of(&network, held_out));
    }
    network
}

fn untrained(dice: &mut Rng) -> Network {
    let spread = |at| if ROWS.contains(&at) { 0.03 } else { 0.25 };
    Network { weights: (0..OUTPUT.end).map(|at| spread(at) * (2.0 * dice.f32() - 1.0)).collect() }
}

/// Adds the slope of this example's loss along each weight.
fn learn(network: &Network, example: &Example, slopes: &mut [f32], dice: &mut Rng) {
    let (board_inputs, moves) = example.inputs();
    let board_inputs: Vec<_> = board_inputs.iter().copied().filter(|_| dice.f32() >= DROPOUT).collect();
    let board = network.board(&board_inputs, example.rating);
    let passes: Vec<_> = moves.map(|inputs| (inputs, network.run(&board, inputs))).collect();
    let mut chances: Vec<_> = passes.iter().map(|(_, pass)| pass.score).collect();
    softmax(&mut chances);
    let mut board_error = [0.0; WIDE];
    for (index, ((inputs, pass), chance)) in passes.iter().zip(chances).enumerate() {
        let error = match chance {
            _ if index == example.played => chance - 1.0,
            UNLIKELY.. => chance,
            _ if dice.f32() * UNLIKELY < chance => UNLIKELY,
            _ => continue,
        };
        let first_error = propagate(network, pass, error, slopes);
        blame(inputs, &first_error, slopes);
        add(&mut board_error, &first_error, 1.0);
    }
    blame(&board_inputs, &board_error, slopes);
    add(&mut slopes[ROWS].as_chunks_mut().0[RATING_ROW], &board_error, rating_input(example.rating));
}

/// Carries the error of a score back to the first layer.
fn propagate(network: &Network, pass: &Pass, error: f32, slopes: &mut [f32]) -> [f32; WIDE] {
    let output = &network.weights[OUTPUT];
    let second_error: [f32; NARROW] =
        std::array::from_fn(|at| if pass.second[at] > 0.0 { error * output[at] } else { 0.0 });
    add(&mut slopes[OUTPUT].as_chunks_mut().0[0], &pass.second, error);
    add(&mut slopes[BIASES].as_chunks_mut().0[0], &second_error, 1.0);
    let (rows, row_slopes) = (network.weights[SECOND].as_chunks().0, slopes[SECOND].as_chunks_mut().0);
    let mut first_error = [0.0; WIDE];
    for neuron in firing(&pass.first) {
        first_error[neuron] = dot(&rows[neuron], &second_error);
        add(&mut row_slopes[neuron], &second_error, pass.first[neuron]);
    }
    first_error
}

fn blame(inputs: &[u16], error: &[f32; WIDE], slopes: &mut [f32]) {
    let rows = slopes[ROWS].as_chunks_mut().0;
    inputs.iter().for_each(|&input| add(&mut rows[usize::from(input)], error, 1.0));
}

struct Adam {
    /// Running means of each weight's slope, and of its square.
    moments: [Vec<f32>; 2],
}

impl Adam {
    /// Moves the weights downhill, and clears the slopes.
    fn step(&mut self, weights: &mut [f32], slopes: &mut [f32], rate: f32) {
        /// Keeps the numbers of inputs that are never on from becoming subnormal, which is very slow.
        const TINY: f32 = 1e-12;
        let [means, squares] = &mut self.moments;
        for (((weight, slope), mean), square) in weights.iter_mut().zip(slopes).zip(means).zip(squares) {
            *mean = 0.9 * *mean + 0.1 * *slope + TINY;
            *square = 0.995 * *square + 0.005 * *slope * *slope + TINY;
            *weight -= rate * (*mean / (square.sqrt() + 0.01) + DECAY * *weight);
            *slope = 0.0;
        }
    }
}

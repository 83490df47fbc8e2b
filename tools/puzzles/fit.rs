//! Fits the ratings to those of puzzles in lichess's format, and rates the built-in puzzles again.

use std::{error::Error, fs};

use fastrand::Rng;
use tabuleiro_puzzles::{
    rating::{self, Network, Unit},
    themes_of,
};
use tabuleiro_rules::Game;

use crate::set::{self, Set};

const UNITS: usize = 32;
const EPOCHS: usize = 40;
const BATCH: usize = 64;
const RATE: f32 = 0.004;
const DECAY: f32 = 0.08;

/// A puzzle's features, and its rating.
type Sample = (Vec<f32>, f32);

/// The test file is only measured.
pub(crate) fn run(train: &str, test: &str) -> Result<(), Box<dyn Error>> {
    let (mut train, test) = (samples(train)?, samples(test)?);
    // As it will be read, with its weights rounded.
    let network = Network::read(&fitted(&mut train).to_string());
    println!("training: {}\ntest: {}", summary(&network, &train), summary(&network, &test));
    fs::write(set::data_file("rating.txt"), network.to_string())?;
    for game in [Game::Chess, Game::Cruzes] {
        let mut set = Set::load(game)?;
        for (puzzle, _) in &mut set.puzzles {
            (puzzle.rating, puzzle.themes) = (rating::estimate_with(&network, puzzle), themes_of(puzzle));
        }
        set.save()?;
    }
    Ok(())
}

fn samples(path: &str) -> Result<Vec<Sample>, Box<dyn Error>> {
    let sample = |row: &str| {
        let puzzle = set::read(Game::Chess, &row.split(',').collect::<Vec<_>>())?;
        Ok((rating::features(&puzzle).ok_or("no features")?, f32::from(puzzle.rating)))
    };
    fs::read_to_string(path)?.lines().skip(1).map(sample).collect()
}

/// Least squares by AdamW, with a rate that falls to nothing.
fn fitted(samples: &mut [Sample]) -> Network {
    let mut dice = Rng::with_seed(1);
    let inputs = samples.first().map_or(0, |(inputs, _)| inputs.len());
    let mut small = || (dice.f32() - 0.5) * 0.3;
    let mut network = Network(
        (0..UNITS).map(|_| Unit { output: small(), weights: (0..inputs).map(|_| small()).collect() }).collect(),
    );
    let mut moments = vec![(0.0, 0.0); UNITS * (inputs + 1)];
    let (mut step, steps) = (0, EPOCHS * samples.len().div_ceil(BATCH));
    for _ in 0..EPOCHS {
        dice.shuffle(samples);
        for batch in samples.chunks(BATCH) {
            step += 1;
            let rate = RATE * (1.0 - step as f32 / steps as f32);
            let slopes = gradient(&network, batch);
            let weights = network.0.iter_mut().flat_map(|unit| [&mut unit.output].into_iter().chain(&mut unit.weights));
            for ((weight, slope), (mean, square)) in weights.zip(slopes).zip(&mut moments) {
                *mean += 0.1 * (slope - *mean);
                *square += 0.01 * (slope * slope - *square);
                *weight -= rate * (*mean / (f32::sqrt(*square) + 1e-8) + DECAY * *weight);
            }
        }
    }
    network
}

/// For each unit, the slope of its output and then those of its weights.
fn gradient(network: &Network, batch: &[Sample]) -> Vec<f32> {
    let width = batch[0].0.len() + 1;
    let mut slopes = vec![0.0; UNITS * width];
    for (inputs, wanted) in batch {
        let error = (network.rating(inputs) - wanted) / Network::SCALE;
        for (unit, slopes) in network.0.iter().zip(slopes.chunks_mut(width)) {
            let activation = unit.activation(inputs);
            let inner = error * unit.output * (1.0 - activation * activation);
            slopes[0] += error * activation;
            slopes[1..].iter_mut().zip(inputs).for_each(|(slope, input)| *slope += inner * input);
        }
    }
    slopes
}

fn summary(network: &Network, samples: &[Sample]) -> String {
    let pairs: Vec<_> =
        samples.iter().map(|(inputs, real)| (f64::from(network.rating(inputs)), f64::from(*real))).collect();
    let mean = |of: &dyn Fn(f64, f64) -> f64| pairs.iter().map(|&(x, y)| of(x, y)).sum::<f64>() / pairs.len() as f64;
    let (ours, real) = (mean(&|x, _| x), mean(&|_, y| y));
    let spread = (mean(&|x, _| (x - ours).powi(2)) * mean(&|_, y| (y - real).powi(2))).sqrt();
    let correlation = mean(&|x, y| (x - ours) * (y - real)) / spread;
    format!(
        "{} puzzles, correlation {correlation:.3}, {:.0} points off on average",
        pairs.len(),
        mean(&|x, y| (x - y).abs())
    )
}

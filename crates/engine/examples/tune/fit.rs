//! Fits the weights so that the evaluation predicts how the games went: logistic regression, by Adam.

use std::{error::Error, fs};

use tabuleiro_engine::chess::eval::{self, FULL_SCALE, MAX_PHASE, Tally, terms};
use tabuleiro_rules::{
    Game, Setup,
    internals::{Color, Position},
};

use crate::{Weights, guesses};

/// A lead of this many centipawns scores 73%.
const SPREAD: f32 = 170.0;
/// How much of the target is the game's result. The rest is the search's score, which is less noisy but can only
/// repeat what the old weights knew.
const RESULT_SHARE: f32 = 0.6;
const EPOCHS: usize = 30;
const BATCH: usize = 8192;

struct Sample {
    /// Each weight's count: white's less black's.
    counts: Box<[(u16, i16)]>,
    /// What the middlegame and endgame sums are multiplied by.
    mix: [f32; 2],
    target: f32,
}

struct Counts([i16; terms::COUNT]);

impl Tally for Counts {
    fn add(&mut self, color: Color, weight: usize, times: i32) {
        self.0[weight] += if color == Color::White { times } else { -times } as i16;
    }
}

fn chances(centipawns: f32) -> f32 {
    1.0 / (1.0 + (-centipawns / SPREAD).exp())
}

impl Sample {
    fn read(line: &str) -> Option<Sample> {
        let [fen, score, result] = line.split(';').collect::<Vec<_>>()[..] else { return None };
        let position = Position::of(&Setup::new(Game::Chess).position(fen).start().ok()?)?;
        let (score, result): (f32, f32) = (score.parse().ok()?, result.parse().ok()?);
        let mut counts = Counts([0; terms::COUNT]);
        eval::features(&position, &mut counts);
        let scale =
            eval::scale(&position, if score > 0.0 { Color::White } else { Color::Black }) as f32 / FULL_SCALE as f32;
        let middle = eval::phase(&position) as f32 / MAX_PHASE as f32;
        Some(Sample {
            counts: (0..).zip(counts.0).filter(|&(_, count)| count != 0).collect(),
            mix: [middle * scale, (1.0 - middle) * scale],
            target: RESULT_SHARE * result + (1.0 - RESULT_SHARE) * chances(score),
        })
    }

    fn predict(&self, weights: &Weights) -> f32 {
        let worth = |[middle, end]: [f32; 2]| middle * self.mix[0] + end * self.mix[1];
        chances(self.counts.iter().map(|&(index, count)| worth(weights[usize::from(index)]) * f32::from(count)).sum())
    }
}

fn error(samples: &[Sample], weights: &Weights) -> f64 {
    samples.iter().map(|sample| f64::from(sample.predict(weights) - sample.target).powi(2)).sum::<f64>()
        / samples.len() as f64
}

/// How far a weight is expected to lie from its guess. Single squares get least, since each is seen least.
fn leeway(index: usize) -> f32 {
    match index {
        _ if index < terms::RANK => 100.0,
        _ if (terms::SQUARE..terms::MOBILITY).contains(&index) => 8.0,
        // These mostly repeat the pawns' own worth.
        _ if (terms::WITH_PAWNS..terms::ROOK_FILE).contains(&index) => 1.5,
        _ => 30.0,
    }
}

pub(crate) fn run(files: &[&str]) -> Result<Weights, Box<dyn Error>> {
    let mut samples = Vec::new();
    for file in files {
        samples.extend(fs::read_to_string(file)?.lines().filter_map(Sample::read));
    }
    // Whole games are held out, since positions of one game share their result.
    let held_out = samples.split_off(samples.len() * 95 / 100);
    let guesses = guesses::weights();
    let mut dice = fastrand::Rng::with_seed(1);
    let mut weights = guesses.clone();
    let mut momentum = vec![[0.0_f32; 2]; terms::COUNT];
    let mut spread = vec![[0.0_f32; 2]; terms::COUNT];
    // A game's positions are far from independent: about this many of them tell as much as one that is.
    let pull = 10.0 / samples.len() as f32;

    for epoch in 0..EPOCHS {
        dice.shuffle(&mut samples);
        let rate = 1.5 * 0.88_f32.powi(epoch as i32);
        for batch in samples.chunks(BATCH) {
            let mut slope = vec![[0.0_f32; 2]; terms::COUNT];
            for sample in batch {
                let miss = (sample.predict(&weights) - sample.target) / SPREAD / batch.len() as f32;
                for &(index, count) in &sample.counts {
                    for (slope, mix) in slope[usize::from(index)].iter_mut().zip(sample.mix) {
                        *slope += miss * f32::from(count) * mix;
                    }
                }
            }
            for (index, half) in (0..terms::COUNT).flat_map(|index| [(index, 0), (index, 1)]) {
                let slope =
                    slope[index][half] + pull * (weights[index][half] - guesses[index][half]) / leeway(index).powi(2);
                momentum[index][half] += 0.1 * (slope - momentum[index][half]);
                spread[index][half] += 0.01 * (slope * slope - spread[index][half]);
                weights[index][half] -= rate * momentum[index][half] / (spread[index][half].sqrt() + 1e-12);
            }
        }
    }
    let current: Weights = eval::WEIGHTS.iter().map(|&(middle, end)| [middle.into(), end.into()]).collect();
    let [guessed, before, after] = [&guesses, &current, &weights].map(|weights| error(&held_out, weights));
    eprintln!(
        "{} positions; held-out error: guesses {guessed:.5}, current {before:.5}, fitted {after:.5}",
        samples.len()
    );
    Ok(weights)
}

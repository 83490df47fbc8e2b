//! Learns what the top level of Cruzes knows, from quick games that it plays against itself, and prints its weights.
//!
//!     cruzes GAMES SEED > weights.rs
//!
//! The games are played with the weights that are built in, so each run can improve on the last.

use std::error::Error;

use tabuleiro_engine::cruzes_training::{FEATURES, features, think};
use tabuleiro_rules::{Game, Match, Setup};

const SIZES: [u64; 2] = [7, 9];
const NODES: u64 = 3000;
/// A game that has gone this many plies with no conversion counts as drawn.
const QUIET_PLIES: usize = 60;
/// The score at which the odds are e to 1.
const SCALE: f32 = 300.0;
/// How much a position learns from the end of its game. The rest comes from the search there.
const FROM_RESULT: f32 = 0.6;
const PASSES: usize = 30;
/// Draws the weight of a rare feature towards nothing.
const DECAY: f32 = 0.000_02;

/// A quiet position. Scores and chances are for plus.
struct Sample {
    features: Vec<usize>,
    count: f32,
    turn: usize,
    chance: f32,
}

fn chance(score: f32) -> f32 {
    1.0 / (1.0 + (-score / SCALE).exp())
}

/// Plus wins from the usual start, so the pieces are scattered, and cross often begins with more of them.
fn start(dice: &mut fastrand::Rng) -> Result<Match, Box<dyn Error>> {
    let size = SIZES[dice.usize(..SIZES.len())] as usize;
    let mut squares: Vec<_> = (0..size * size).collect();
    dice.shuffle(&mut squares);
    let mut board = vec!["."; size * size];
    let crosses = dice.usize(size / 2 + 1..size);
    // A cross never leaves the dark squares, nor converts a piece on any other.
    squares.iter().filter(|&square| square % 2 == 0).take(crosses).for_each(|&square| board[square] = "x");
    squares.retain(|&square| board[square] == ".");
    squares.iter().rev().take(size + 1 - crosses).for_each(|&square| board[square] = "+");
    let text = board.chunks(size).map(<[&str]>::concat).collect::<Vec<_>>().join("/");
    let text = (1..=size).rev().fold(text, |text, run| text.replace(&".".repeat(run), &run.to_string()));
    Ok(Match::new(Setup::new(Game::Cruzes).position(&text).first(Game::Cruzes.sides()[dice.usize(..2)]).start()?))
}

fn play(dice: &mut fastrand::Rng) -> Result<Vec<Sample>, Box<dyn Error>> {
    let (mut game, mut samples, mut quiet) = (start(dice)?, Vec::new(), 0);
    while game.outcome().is_none() && game.claim().is_none() && quiet < QUIET_PLIES {
        let (found, turn) = (think(&game, NODES, dice.u64(..)), game.position().turn().index());
        let (features, count) = features(game.position());
        if game.play(found.line[0])?.converted().is_empty() {
            let score = (found.score.rank() * [1, -1][turn]) as f32;
            samples.push(Sample { features, count: count as f32, turn, chance: chance(score) });
            quiet += 1;
        } else {
            quiet = 0;
        }
    }
    let result = game.outcome().and_then(|outcome| outcome.winner()).map_or(0.5, |side| 1.0 - side.index() as f32);
    samples.iter_mut().for_each(|sample| sample.chance += FROM_RESULT * (result - sample.chance));
    Ok(samples)
}

/// Logistic regression, by stochastic gradient descent with ever smaller steps.
fn fit(samples: &mut [Sample], dice: &mut fastrand::Rng) -> [[f32; 2]; FEATURES] {
    let mut weights = [[0.0; 2]; FEATURES];
    for pass in 0..PASSES {
        let step = 4.0 * 0.85_f32.powi(pass as i32);
        dice.shuffle(samples);
        for Sample { features, count, turn, chance: wanted } in &*samples {
            let error = chance(count + features.iter().map(|&feature| weights[feature][*turn]).sum::<f32>()) - wanted;
            for &feature in features {
                weights[feature][*turn] -= step * (error + DECAY * weights[feature][*turn]);
            }
        }
    }
    weights
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [games, seed] = &arguments[..] else { return Err("usage: cruzes GAMES SEED".into()) };
    let mut dice = fastrand::Rng::with_seed(seed.parse()?);
    let mut samples = Vec::new();
    for _ in 0..games.parse()? {
        samples.extend(play(&mut dice)?);
    }
    eprintln!("{} positions", samples.len());
    let weights = fit(&mut samples, &mut dice).map(|pair| format!("{:?},", pair.map(|weight| weight.round() as i16)));
    println!("//! Written by `tools/cruzes`: see docs/engine.md.\n");
    println!("/// What each feature of `shapes.rs` is worth to plus, with plus to move and with cross to move.");
    println!("#[rustfmt::skip]\npub(super) const WEIGHTS: [[i16; 2]; {FEATURES}] = [");
    weights.chunks(8).for_each(|row| println!("    {}", row.join(" ")));
    println!("];");
    Ok(())
}

//! A puzzle's rating.

use std::sync::LazyLock;

use tabuleiro_engine::human;
use tabuleiro_rules::{Move, Position};

use super::{features::features, network::Network};
use crate::puzzle::Puzzle;

const LOWEST: f32 = 400.0;
const HIGHEST: f32 = 2900.0;

pub fn estimate(puzzle: &Puzzle) -> u16 {
    static FITTED: LazyLock<Network> = LazyLock::new(|| Network::read(include_str!("../../data/rating.txt")));
    estimate_with(&FITTED, puzzle)
}

pub fn estimate_with(network: &Network, puzzle: &Puzzle) -> u16 {
    let fitted = || Some(network.rating(&features(puzzle)?));
    of_easy_capture(puzzle).or_else(fitted).unwrap_or_else(|| of_cruzes(puzzle)).clamp(LOWEST, HIGHEST) as u16
}

/// The network learnt from puzzles in which a single move that is no mate is always hard to see, so it overrates the rest.
fn of_easy_capture(puzzle: &Puzzle) -> Option<f32> {
    let [only] = puzzle.solution[..] else { return None };
    let (_, chance) = human::chances(&puzzle.after(&[]), 1000).into_iter().find(|&(next, _)| next == only)?;
    (chance >= 0.2 && !puzzle.is_won_by(&[only])).then(|| 450.0 - 450.0 * chance.ln())
}

/// No solvers have rated Cruzes. Each move adds to the rating: more if it is quiet, or if another converts too.
fn of_cruzes(puzzle: &Puzzle) -> f32 {
    let converts =
        |position: &Position, next: Move| position.play(next).is_ok_and(|(_, it)| !it.converted().is_empty());
    let played = puzzle.after(&puzzle.solution);
    let costs = played.positions().iter().zip(&puzzle.solution).step_by(2).map(|(position, &next)| {
        let others: Vec<_> = position.legal_moves().into_iter().filter(|&other| other != next).collect();
        let lures = others.iter().filter(|&&other| converts(position, other)).count();
        110 * lures.min(3) + if converts(position, next) { 110 + 5 * others.len() } else { 260 + 20 * others.len() }
    });
    300.0 + costs.sum::<usize>() as f32
}

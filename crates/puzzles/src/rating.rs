//! How hard a puzzle is, on lichess's scale.

use crate::puzzle::Puzzle;

/// By the solver's moves, of which the quiet ones are the hardest to see.
pub fn estimate(puzzle: &Puzzle) -> u16 {
    let played = puzzle.after(&puzzle.solution);
    let own = played.changes().iter().step_by(2);
    let cost = own.map(|change| if change.captured().is_some() || !change.converted().is_empty() { 250 } else { 450 });
    (300 + cost.sum::<u32>()).min(2800) as u16
}

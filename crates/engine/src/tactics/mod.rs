//! Finds the tactical ideas in a line of play: forks, pins and the like. It does not search, so the line must be best play.

mod attacks;
mod conversions;
mod defenders;
mod idea;
mod lines;
pub mod material;
mod mates;
mod story;

pub use idea::{Gain, Idea, Lineup, Placed, Tactic};
use story::Story;
use tabuleiro_rules::{Move, Position};

/// Each looks at one move of a line. Where two explain the same gain, the earlier is the better name for it.
const DETECTORS: [fn(&Story, usize) -> Option<Tactic>; 11] = [
    mates::back_rank,
    attacks::hanging,
    lines::pinned_defender,
    lines::discovered,
    attacks::fork,
    lines::skewer,
    lines::pin,
    attacks::trapped,
    defenders::removed,
    attacks::outnumbered,
    attacks::promotion,
];

/// The ideas of the side to move, in the order of their moves, and last the mate if the line ends in one.
/// The line is read up to its first illegal move.
pub fn find(start: &Position, line: &[Move]) -> Vec<Tactic> {
    let Some(story) = &Story::new(start, line) else { return conversions::find(start, line) };
    let own_moves = (0..story.moves.len()).step_by(2);
    let found = own_moves.flat_map(|ply| DETECTORS.iter().filter_map(move |detect| detect(story, ply)));
    found.chain(mates::mate(story)).collect()
}

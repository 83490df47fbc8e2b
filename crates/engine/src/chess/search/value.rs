//! The numbers that the search scores positions with: centipawns, and mates counted from the root.

use crate::Score;

pub(super) const MAX_PLY: usize = 120;
/// The score of giving mate now. Each ply until the mate takes one off.
pub(super) const MATE: i32 = 30_000;
/// Scores beyond this are mates.
pub(super) const DECIDED: i32 = MATE - 1000;
pub(super) const INFINITY: i32 = MATE + 1;

pub(super) fn score(value: i32) -> Score {
    match value {
        DECIDED.. => Score::WinIn((MATE - value) as u32),
        _ if value <= -DECIDED => Score::LossIn((MATE + value) as u32),
        _ => Score::Centipawns(value),
    }
}

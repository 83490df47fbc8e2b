//! When a missed puzzle comes back.

use crate::attempt::Verdict;

const HOUR: i64 = 60 * 60 * 1000;
pub(crate) const DAY: i64 = 24 * HOUR;
/// Days after the miss, and then after it has been solved once.
const WAITS: [i64; 2] = [2, 7];
/// A puzzle from the end of one week's class is due at the start of the next.
const EARLY: i64 = 4 * HOUR;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Repeat {
    pub(crate) due: i64,
    /// How often it has been solved since it was missed.
    pub(crate) solved: u32,
}

/// `solved` is that of the repeat that was waiting, if any was.
pub(crate) fn after(solved: Option<u32>, verdict: Verdict, now: i64) -> Option<Repeat> {
    let solved = match verdict {
        Verdict::Missed => 0,
        Verdict::Helped => solved?,
        Verdict::Solved => solved? + 1,
    };
    Some(Repeat { due: now + WAITS.get(solved as usize)? * DAY - EARLY, solved })
}

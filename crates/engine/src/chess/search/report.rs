//! What a search found.

use std::time::Duration;

use tabuleiro_rules::internals::Move;

use crate::Score;

/// The best play that the search found after one first move.
#[derive(Clone, Debug)]
pub struct Line {
    pub score: Score,
    pub moves: Vec<Move>,
}

#[derive(Clone, Debug, Default)]
pub struct Report {
    /// Best first. Empty only when there is no legal move.
    pub lines: Vec<Line>,
    pub depth: i32,
    /// The longest line looked at, in plies.
    pub seldepth: usize,
    pub nodes: u64,
    pub time: Duration,
    /// How full the transposition table is, per thousand.
    pub hashfull: usize,
}

impl Report {
    pub fn best(&self) -> Option<Move> {
        self.lines.first()?.moves.first().copied()
    }
}

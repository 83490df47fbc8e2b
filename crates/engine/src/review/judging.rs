//! Compares each move of a game with the best one.

use std::path::Path;

use tabuleiro_rules::Match;

use super::{
    cause,
    verdict::{Judgement, Verdict, chances},
};
use crate::{Analyser, Analysis, Interrupt};

/// Nodes for each position, unless the user asks for more or less.
pub const USUAL_NODES: u64 = 80_000;

/// A review in progress, a position at a time, so that it can share a thread with other work and be cancelled.
///
/// It goes from the last move to the first: what the engine learns about a position helps with the one before.
pub struct Review {
    /// The game up to the next position to look at.
    game: Match,
    analyser: Analyser,
    /// The analysis of the position after that one.
    later: Option<Analysis>,
    verdicts: Vec<Verdict>,
}

impl Review {
    pub fn new(game: Match, nodes: u64, cache: Option<&Path>) -> Review {
        Review { game, analyser: Analyser::new(nodes, cache), later: None, verdicts: Vec::new() }
    }

    /// Moves that are still to be judged.
    pub fn left(&self) -> usize {
        self.game.plies()
    }

    /// Judges one more move. Once `stop` is set the review is spoilt, and should be dropped.
    pub fn step(&mut self, stop: &dyn Interrupt) {
        let mut after = self.later.take().unwrap_or_else(|| self.analyser.analyse(&self.game, None, stop));
        let Some(change) = self.game.undo().filter(|_| !stop.is_stopped()) else { return };
        let side = change.piece().side();
        let played = change.played();
        let mut before = self.analyser.analyse(&self.game, None, stop);
        // The played move was searched a ply deeper. If that shows it to be as good, it is the best.
        let reached = after.score.for_mover();
        let is_best = before.line.first().is_none_or(|&best| best == played) || reached.rank() >= before.score.rank();
        after.line.insert(0, played);
        if is_best && !before.line.is_empty() {
            before.score = reached;
        }
        if is_best {
            before.line.clone_from(&after.line);
        }

        let scores = [if is_best { reached } else { before.score }, reached];
        let chances = scores.map(|score| chances(score, before.is_exact));
        let judgement = Judgement::of(chances[0] - chances[1]);
        let cause = judgement.and_then(|_| cause::find(&self.game, &before, &after.line, reached));
        self.verdicts.push(Verdict {
            side,
            played,
            line: before.line.iter().copied().take(10).collect(),
            scores,
            chances,
            judgement,
            cause,
        });
        before.line.truncate(12);
        self.later = Some(before);
    }

    /// The verdicts in the order of the game, once nothing is [left](Review::left).
    pub fn finish(mut self) -> Vec<Verdict> {
        self.verdicts.reverse();
        self.verdicts
    }
}

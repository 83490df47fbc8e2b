//! Judges each move of a game, on the scale that players know from lichess.

mod cause;

use std::path::Path;

use tabuleiro_rules::{Match, Move, Side};

use crate::{Analyser, Analysis, Interrupt, Score};

pub use cause::Cause;

/// Nodes for each position, unless the user asks for more or less.
pub const USUAL_NODES: u64 = 80_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Judgement {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Judgement {
    /// By the points of winning chance that a move gave up.
    fn of(drop: f64) -> Option<Judgement> {
        let scale = [(15.0, Judgement::Blunder), (10.0, Judgement::Mistake), (5.0, Judgement::Inaccuracy)];
        scale.into_iter().find(|&(least, _)| drop >= least).map(|(_, judgement)| judgement)
    }

    pub fn code(self) -> &'static str {
        ["inaccuracy", "mistake", "blunder"][self as usize]
    }

    /// The sign that follows the move on a scoresheet, and its number in PGN.
    pub fn mark(self) -> (&'static str, u8) {
        [("?!", 6), ("?", 2), ("??", 4)][self as usize]
    }
}

/// One move, from the point of view of the side that made it.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    pub side: Side,
    pub played: Move,
    /// The best play instead. It is never empty.
    pub line: Vec<Move>,
    /// With the best move, and with the one that was played.
    pub scores: [Score; 2],
    /// The same two, as chances of winning from 0 to 100.
    pub chances: [f64; 2],
    pub judgement: Option<Judgement>,
    pub cause: Option<Cause>,
}

impl Verdict {
    pub fn drop(&self) -> f64 {
        (self.chances[0] - self.chances[1]).max(0.0)
    }

    pub fn accuracy(&self) -> f64 {
        (103.1668 * (-0.04354 * self.drop()).exp() - 2.1669).clamp(0.0, 100.0)
    }
}

/// From 0 to 100. Only a certain result reaches either end.
pub fn chances(score: Score, is_exact: bool) -> f64 {
    match score.rank().clamp(-1000, 1000) {
        centipawns if is_exact => 50.0 + 50.0 * f64::from(centipawns.signum()),
        centipawns => 100.0 / (1.0 + (-0.003_682_08 * f64::from(centipawns)).exp()),
    }
}

/// Halfway between the plain and the harmonic mean, so that a few blunders are not lost among many easy moves.
pub fn accuracy(verdicts: &[Verdict], side: Side) -> f64 {
    let each: Vec<_> = verdicts.iter().filter(|verdict| verdict.side == side).map(Verdict::accuracy).collect();
    let count = each.len() as f64;
    let plain = each.iter().sum::<f64>() / count;
    let harmonic = count / each.iter().map(|one| 1.0 / one.max(10.0)).sum::<f64>();
    if each.is_empty() { 100.0 } else { (plain + harmonic) / 2.0 }
}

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

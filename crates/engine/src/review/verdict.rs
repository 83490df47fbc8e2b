//! What a review says of one move, and the formulas for chances and accuracy.

use tabuleiro_rules::{Move, Side};

use super::cause::Cause;
use crate::Score;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Judgement {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Judgement {
    /// By the points of winning chance that a move gave up.
    pub(super) fn of(drop: f64) -> Option<Judgement> {
        [Judgement::Blunder, Judgement::Mistake, Judgement::Inaccuracy]
            .into_iter()
            .find(|each| drop >= each.least_drop())
    }

    fn least_drop(self) -> f64 {
        [5.0, 10.0, 15.0][self as usize]
    }

    pub fn code(self) -> &'static str {
        ["inaccuracy", "mistake", "blunder"][self as usize]
    }

    /// The sign that follows the move on a scoresheet, and its number in PGN.
    pub fn mark(self) -> (&'static str, u8) {
        [("?!", 6), ("?", 2), ("??", 4)][self as usize]
    }
}

/// For the one good move in a position, when it is not an obvious one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Praise {
    Only,
    /// The opponent can capture the piece that moved, and come out of the exchange two points or more ahead.
    Sacrifice,
}

impl Praise {
    pub fn code(self) -> &'static str {
        ["only-move", "sacrifice"][self as usize]
    }

    pub fn mark(self) -> (&'static str, u8) {
        [("!", 1), ("!!", 3)][self as usize]
    }
}

/// One move, from the point of view of the side that made it.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    pub side: Side,
    pub played: Move,
    /// The best play instead. It is never empty.
    pub line: Vec<Move>,
    /// The opponent's best answer to the move.
    pub reply: Option<Move>,
    /// With the best move, and with the one that was played.
    pub scores: [Score; 2],
    /// Whether they are certain.
    pub is_exact: bool,
    /// The same two, as chances of winning from 0 to 100.
    pub chances: [f64; 2],
    pub judgement: Option<Judgement>,
    pub praise: Option<Praise>,
    pub cause: Option<Cause>,
}

impl Verdict {
    pub fn drop(&self) -> f64 {
        (self.chances[0] - self.chances[1]).max(0.0)
    }

    /// A marked move costs at least what its mark stands for, however little the chances moved.
    pub fn accuracy(&self) -> f64 {
        let drop = self.drop().max(self.judgement.map_or(0.0, Judgement::least_drop));
        (103.1668 * (-0.04354 * drop).exp() - 2.1669).clamp(0.0, 100.0)
    }
}

/// From 0 to 100. Only a certain result reaches either end.
pub fn chances(score: Score, is_exact: bool) -> f64 {
    if is_exact { 50.0 + 50.0 * f64::from(score.rank().signum()) } else { score.winning_chances() }
}

/// Halfway between the plain and the harmonic mean, so that a few blunders are not lost among many easy moves.
pub fn accuracy(verdicts: &[Verdict], side: Side) -> f64 {
    let each: Vec<_> = verdicts.iter().filter(|verdict| verdict.side == side).map(Verdict::accuracy).collect();
    let count = each.len() as f64;
    let plain = each.iter().sum::<f64>() / count;
    let harmonic = count / each.iter().map(|one| 1.0 / one.max(10.0)).sum::<f64>();
    if each.is_empty() { 100.0 } else { (plain + harmonic) / 2.0 }
}

//! How a move compares with what other players of the same rating would do, by the model of people's moves.

use tabuleiro_rules::{Match, Move};

use super::{
    prover::{Effort, Prover},
    verdict::{Judgement, Verdict, chances},
};
use crate::{Interrupt, human};

const MOST: f32 = 0.5;
const MANY: f32 = 0.25;
const FEW: f32 = 0.15;
/// Of the likeliest moves, no more than these are searched.
const SEARCHED: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Likeness {
    /// Most would play this very mistake.
    SameMistake,
    /// Most would play this mistake or another.
    MostErr,
    /// A quarter or more would play this mistake.
    CommonMistake,
    /// Few would play this best move, and most would play a clearly worse one.
    FewFind,
}

impl Likeness {
    pub fn code(self) -> &'static str {
        ["same-mistake", "most-err", "common-mistake", "few-find"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Crowd {
    pub likeness: Likeness,
    pub rating: u16,
    /// The moves that it speaks of: the one that was played, and with [`Likeness::MostErr`] the other mistakes.
    pub moves: Vec<Move>,
    /// The chance of one of them being played.
    pub share: f32,
}

/// What there is to say of a verdict's move, if anything. `before` ends where it was played.
pub fn crowd(before: &Match, verdict: &Verdict, rating: u16, nodes: u64, stop: &dyn Interrupt) -> Option<Crowd> {
    let is_mistake = verdict.judgement >= Some(Judgement::Mistake);
    if !is_mistake && verdict.line[0] != verdict.played {
        return None;
    }
    let likely = human::chances(before, rating);
    let &(_, share) = likely.iter().find(|&&(next, _)| next == verdict.played)?;
    let alone = |likeness| Some(Crowd { likeness, rating, moves: vec![verdict.played], share });
    let majority = |least| Poll { before, verdict, least, prover: Prover::new(nodes, None, stop) }.majority(&likely);
    if !is_mistake {
        let is_rare = share < FEW && (verdict.praise.is_some() || majority(Judgement::Inaccuracy).is_some());
        alone(Likeness::FewFind).filter(|_| is_rare)
    } else if share > MOST {
        alone(Likeness::SameMistake)
    } else if let Some((moves, share)) = majority(Judgement::Mistake) {
        Some(Crowd { likeness: Likeness::MostErr, rating, moves, share })
    } else {
        alone(Likeness::CommonMistake).filter(|_| share >= MANY)
    }
}

/// Asks which of the likely moves deserve at least some mark.
struct Poll<'a> {
    before: &'a Match,
    verdict: &'a Verdict,
    least: Judgement,
    prover: Prover<'a>,
}

impl Poll<'_> {
    /// Such moves and their share, if it is most of all. A move that is not searched counts as a good one.
    fn majority(mut self, likely: &[(Move, f32)]) -> Option<(Vec<Move>, f32)> {
        let Verdict { played, judgement, .. } = *self.verdict;
        let (own, others): (Vec<_>, Vec<_>) = likely.iter().copied().partition(|&(next, _)| next == played);
        let mut faulty = if judgement >= Some(self.least) { own } else { Vec::new() };
        let total = |moves: &[(Move, f32)]| moves.iter().map(|&(_, chance)| chance).sum::<f32>();
        let mut left = &others[..others.len().min(SEARCHED)];
        while total(&faulty) <= MOST && total(&faulty) + total(left) > MOST {
            let &(next, chance) = left.split_off_first()?;
            faulty.extend(self.is_faulty(next).then_some((next, chance)));
        }
        (total(&faulty) > MOST).then(|| (faulty.iter().map(|&(next, _)| next).collect(), total(&faulty)))
    }

    fn is_faulty(&mut self, next: Move) -> bool {
        let mut after = self.before.clone();
        let is_other = next != self.verdict.line[0] && after.replay(next).is_ok();
        is_other
            && [Effort::Glance, Effort::Confirm].into_iter().all(|effort| {
                let reached = chances(self.prover.look(&after, effort).score.for_mover(), false);
                Judgement::of(self.verdict.chances[0] - reached) >= Some(self.least)
            })
    }
}

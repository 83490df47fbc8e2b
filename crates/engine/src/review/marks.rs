//! Which mark a move deserves.
//!
//! Winning chances hardly move once a side is far ahead, so a move is also marked for what a proof shows outright.
//! Such a mark is never a blunder: the result is not in doubt.

use super::{
    cause::{Cause, Kind},
    haul::centipawns_per_point,
    proof::{Choice, SHORT_MATE},
    verdict::{Judgement, chances},
};
use crate::Score::{Centipawns, LossIn, WinIn};

/// The least material that is marked for itself, in centipawns.
const MATERIAL: i32 = 200;
/// It must change hands within this many plies.
const SOON: usize = 6;

impl Choice<'_> {
    /// The mover's, with the best move and with the one that was played.
    pub(super) fn chances(&self) -> [f64; 2] {
        [&self.best, &self.played].map(|found| chances(found.score, self.best.is_exact))
    }

    pub(super) fn drop(&self) -> f64 {
        let [best, played] = self.chances();
        best - played
    }

    /// Whether the scores alone give reason to look for a fault.
    pub(super) fn is_suspect(&self) -> bool {
        Judgement::of(self.drop()).is_some() || self.for_mate().is_some() || self.is_costly(MATERIAL)
    }

    pub(super) fn judgement(&self, cause: Option<&Cause>) -> Option<Judgement> {
        let outright = cause.and_then(|cause| match cause.kind {
            Kind::AllowedMate(_) | Kind::MissedMate(_) => self.for_mate(),
            Kind::LostMaterial(_) | Kind::MissedMaterial(..) => self.for_material(cause),
            _ => None,
        });
        // In a solved game, a move that keeps the result is no more than inaccurate.
        let outright = if self.best.is_exact { outright.min(Some(Judgement::Inaccuracy)) } else { outright };
        Judgement::of(self.drop()).max(outright)
    }

    fn for_mate(&self) -> Option<Judgement> {
        let slower = |sooner: u32, later: u32| {
            let (moves, delay) = (sooner.div_ceil(2), later.saturating_sub(sooner) / 2);
            (moves <= 2 && delay >= moves).then_some(Judgement::Inaccuracy)
        };
        let by_length = |plies: u32, longest_mistake| match plies.div_ceil(2) {
            moves if moves <= longest_mistake => Some(Judgement::Mistake),
            moves => (moves <= SHORT_MATE).then_some(Judgement::Inaccuracy),
        };
        match (self.best.score, self.played.score) {
            (WinIn(sooner), WinIn(later)) | (LossIn(later), LossIn(sooner)) => slower(sooner, later),
            // With so little left, every move may lead to a mate that the search has not seen yet.
            (Centipawns(..=-1000), LossIn(plies)) => by_length(plies, 1).filter(|_| plies <= 6),
            (_, LossIn(plies)) | (WinIn(plies), _) => by_length(plies, 3),
            _ => None,
        }
    }

    fn for_material(&self, cause: &Cause) -> Option<Judgement> {
        let worth = cause.kind.points() as i32 * centipawns_per_point(self.game.position());
        let is_plain = worth >= MATERIAL && cause.line.len() <= SOON && self.is_costly(MATERIAL.max(worth / 2));
        let is_gift = matches!(cause.kind, Kind::LostMaterial(_)) && worth > MATERIAL;
        is_plain.then_some(if is_gift { Judgement::Mistake } else { Judgement::Inaccuracy })
    }

    /// Whether the engine agrees that the move costs so many centipawns, or some moves of a forced win.
    fn is_costly(&self, centipawns: i32) -> bool {
        match (self.best.score, self.played.score) {
            (Centipawns(best), Centipawns(played)) => best - played >= centipawns,
            (WinIn(sooner), WinIn(later)) | (LossIn(later), LossIn(sooner)) => later >= sooner + 4,
            // A sacrifice that is seen to mate is no gift.
            (best, played) => best.rank() > played.rank(),
        }
    }
}

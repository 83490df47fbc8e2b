//! Holds the marks of pawn wars to what is proved. There one spare step decides a game, so the engine's guesses say
//! little, and a move that looks worse may be the only one that wins.

use tabuleiro_rules::Game;

use super::{
    cause::Cause,
    proof::Choice,
    prover::{Effort, Prover},
};
use crate::Score::{self, LossIn, WinIn};

impl Choice<'_> {
    pub(super) fn may_blame(&self, cause: Option<&Cause>, prover: &mut Prover<'_>) -> bool {
        match (self.best.score, self.played.score) {
            _ if self.game.position().game() != Game::Pawns => true,
            (WinIn(_), LossIn(_)) => true,
            _ if cause.is_none() => false,
            (WinIn(_) | LossIn(_), _) => true,
            // The better move may only put the same end beyond the horizon.
            _ => !matches!(self.after_best(prover), Some(LossIn(_))),
        }
    }

    /// Only for the one move that wins.
    pub(super) fn may_praise(&self, prover: &mut Prover<'_>) -> bool {
        let mut others = || prover.look_past(self.game, self.played.line[0], Effort::Settle).map(|found| found.score);
        self.game.position().game() != Game::Pawns
            || matches!(self.played.score, WinIn(_)) && matches!(others(), Some(LossIn(_)))
    }

    fn after_best(&self, prover: &mut Prover<'_>) -> Option<Score> {
        let mut after = self.game.clone();
        after.replay(*self.best.line.first()?).ok()?;
        Some(prover.look(&after, Effort::Settle).score.for_mover())
    }
}

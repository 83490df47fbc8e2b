//! Picks out the moves that deserve praise: the only good one, when it is not obvious.

use tabuleiro_rules::internals;

use super::{
    proof::Choice,
    prover::{Effort, Prover},
    verdict::{Praise, chances},
};
use crate::{Score, tactics::material};

/// Every other move must lose this many points of winning chance, and so be a blunder.
const GAP: f64 = 15.0;

impl Choice<'_> {
    /// For a move that is the best.
    pub(super) fn praise(&self, prover: &mut Prover<'_>) -> Option<Praise> {
        let (played, is_exact) = (self.played.line[0], self.best.is_exact);
        let reached = chances(self.played.score, is_exact);
        if reached < 2.0 * GAP || self.is_obvious() {
            return None;
        }
        for effort in [Effort::Glance, Effort::First, Effort::Confirm] {
            if reached - chances(prover.look_past(self.game, played, effort)?.score, is_exact) < GAP {
                return None;
            }
        }
        let mut after = self.game.clone();
        after.replay(played).ok()?;
        let confirmed = chances(prover.look(&after, Effort::Confirm).score.for_mover(), is_exact);
        let praise = if self.offer().is_some_and(|points| points >= 2) { Praise::Sacrifice } else { Praise::Only };
        (confirmed > reached - GAP / 3.0).then_some(praise)
    }

    /// Anybody would find it: the end of the game, one of very few moves, a way out of check, or simply taking something.
    fn is_obvious(&self) -> bool {
        let position = self.game.position();
        let Ok((_, change)) = position.play(self.played.line[0]) else { return true };
        let takes =
            change.captured().is_some() || change.played().promotion().is_some() || !change.converted().is_empty();
        let is_combination = matches!(self.played.score, Score::WinIn(2..=5));
        self.played.score == Score::WinIn(1)
            || position.legal_moves().len() <= 3
            || position.checked_king().is_some()
            || (takes && !is_combination && self.offer().is_none_or(|points| points <= 0))
            || self.is_flight()
    }

    /// The points that the opponent comes out with by capturing the chess piece that moved.
    fn offer(&self) -> Option<i32> {
        let before = internals::Position::of(self.game.position())?;
        let next = before.find(self.played.line[0]).ok()?;
        let after = before.after(next);
        Some(material::lead(&before) + material::lead(&after) + material::exchange(&after, next.to))
    }

    /// Whether it only takes an attacked chess piece to safety.
    fn is_flight(&self) -> bool {
        let Some(before) = internals::Position::of(self.game.position()) else { return false };
        let was_attacked = |next: internals::Move| material::exchange(&before.after_pass(), next.from) > 0;
        before.find(self.played.line[0]).is_ok_and(was_attacked) && self.offer() <= Some(0)
    }
}

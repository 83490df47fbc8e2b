//! Finds the cause of a bad or good move in the engine's lines.

use std::cmp::Reverse;

use tabuleiro_rules::{Match, Move, Position, Role};

use super::{
    cause::{Cause, Kind, Missed},
    haul::{ENOUGH, Tally, centipawns_per_point},
    prover::Prover,
};
use crate::{
    Analysis, Score,
    tactics::{self, Gain, Idea, Tactic},
};

/// The longest mate, in moves, that is preferred to any other cause.
pub(super) const SHORT_MATE: u32 = 5;
/// A longer one is given when nothing else explains the move.
const LONG_MATE: u32 = 9;

/// A position, with the best move and the one that was played. Both lines start with their move, and score for the mover.
pub(super) struct Choice<'a> {
    pub(super) game: &'a Match,
    pub(super) best: Analysis,
    pub(super) played: Analysis,
}

impl Choice<'_> {
    /// What the move gave up, in centipawns. A forced win counts as twenty pawns.
    pub(super) fn loss(&self) -> i32 {
        let value = |found: &Analysis| found.score.rank().clamp(-2000, 2000);
        value(&self.best) - value(&self.played)
    }

    /// What went wrong: the plainest thing that the lines prove.
    pub(super) fn fault(&self, prover: &mut Prover<'_>) -> Option<Cause> {
        // In a solved game the result is the whole cause, however far off it is.
        let is_spoiled = self.best.is_exact && self.best.score.rank().signum() != self.played.score.rank().signum();
        (self.draw(prover, 2))
            .or_else(|| self.mate(prover, if is_spoiled { u32::MAX } else { SHORT_MATE }))
            .or_else(|| self.material(prover))
            .or_else(|| self.mate(prover, LONG_MATE))
            .or_else(|| self.draw(prover, ENOUGH))
    }

    /// What the opponent can do to the move. Unlike a fault, it says nothing of a better one.
    pub(super) fn punishment(&self, prover: &mut Prover<'_>) -> Option<Cause> {
        let start = self.game.position();
        let (them, point) = (start.turn().opponent(), centipawns_per_point(start));
        let material = |prover: &mut Prover<'_>| {
            let tally = self.tally(&self.played, prover);
            let (plies, _) = tally.stop(them, i32::MAX)?;
            Some(proven(Kind::LostMaterial(tally.haul(them, plies)), start, tally.line(plies)))
        };
        // What is given up from a better position may be a fair price.
        (self.played.score.rank() < point).then_some(())?;
        self.draw(prover, 2).or_else(|| self.mate(prover, SHORT_MATE)).or_else(|| material(prover))
    }

    /// What the move wins, if anything.
    pub(super) fn merit(&self, prover: &mut Prover<'_>) -> Option<Cause> {
        let start = self.game.position();
        if let Score::WinIn(plies) = self.played.score {
            let moves = Some(plies.div_ceil(2)).filter(|&moves| moves <= SHORT_MATE)?;
            return Some(proven(Kind::FoundMate(moves), start, prover.play_to_end(self.game, &self.played)?));
        }
        // What is only won back after the opponent's capture is no gain.
        if self.game.changes().last().is_some_and(|last| last.captured().is_some() || !last.converted().is_empty()) {
            return None;
        }
        let tally = self.tally(&self.played, prover);
        let (plies, _) = tally.stop(start.turn(), i32::MAX)?;
        Some(proven(Kind::WonMaterial(tally.haul(start.turn(), plies)), start, tally.line(plies)))
    }

    fn draw(&self, prover: &mut Prover<'_>, plies: usize) -> Option<Cause> {
        if self.played.score != Score::Centipawns(0) {
            return None;
        }
        let (line, end) = prover.play_out(self.game, &self.played.line, plies);
        let reason = match end.outcome() {
            Some(outcome) => outcome.winner().is_none().then(|| outcome.reason()),
            None => end.claim(),
        };
        (line.len() <= plies).then_some(Cause { kind: Kind::AllowedDraw(reason?), line, tactic: None })
    }

    fn mate(&self, prover: &mut Prover<'_>, longest: u32) -> Option<Cause> {
        let (kind, found) = match (self.best.score, self.played.score) {
            (_, Score::LossIn(plies)) if plies / 2 <= longest && plies > 1 => {
                (Kind::AllowedMate(plies / 2), &self.played)
            }
            (Score::WinIn(plies), _) if plies.div_ceil(2) <= longest => {
                (Kind::MissedMate(plies.div_ceil(2)), &self.best)
            }
            _ => return None,
        };
        Some(proven(kind, self.game.position(), prover.play_to_end(self.game, found)?))
    }

    fn tally(&self, found: &Analysis, prover: &mut Prover<'_>) -> Tally {
        let (line, _) = prover.play_out(self.game, &found.line, ENOUGH);
        Tally::new(self.game.position(), &line, !matches!(found.score, Score::Centipawns(_)))
    }

    /// Material is the cause only if the two lines differ in it, and by enough to account for the engine's scores.
    fn material(&self, prover: &mut Prover<'_>) -> Option<Cause> {
        let start = self.game.position();
        let (us, them) = (start.turn(), start.turn().opponent());
        let (good, bad) = (self.tally(&self.best, prover), self.tally(&self.played, prover));
        let (loss, point) = (self.loss().min(1000), centipawns_per_point(start));
        let enough = (loss / 2 + point - 1) / point;
        let net = |tally: &Tally| {
            let gain = |side| tally.stop(side, enough).map(|(_, points)| points);
            gain(us).or(gain(them).map(|points| -points)).unwrap_or_else(|| tally.settled(us, ENOUGH / 2))
        };
        let (with_best, with_played) = (net(&good), net(&bad));
        let accounts = |points: i32, difference: i32| {
            difference > 0
                && 4 * points.min(difference) * point >= loss
                && (2 * difference >= points || difference >= 3)
        };
        let lost = bad.stop(them, enough).filter(|&(_, points)| accounts(points, with_best + points));
        let missed = good.stop(us, enough).filter(|&(_, points)| accounts(points, points - with_played));
        match (lost, missed) {
            (Some((plies, points)), _) if missed.is_none_or(|(_, more)| points >= more) => {
                Some(proven(Kind::LostMaterial(bad.haul(them, plies)), start, bad.line(plies)))
            }
            (_, Some((plies, points))) => {
                let kind = Kind::MissedMaterial(good.haul(us, plies), self.missed(points, with_played));
                let mut cause = proven(kind, start, good.line(plies));
                // A piece that the move did take was not overlooked.
                cause.tactic.take_if(|tactic| tactic.ply == 0 && cause.line[0].to() == self.played.line[0].to());
                Some(cause)
            }
            _ => None,
        }
    }

    fn missed(&self, points: i32, with_played: i32) -> Missed {
        let (better, played) = (self.best.line[0].to(), self.played.line[0].to());
        let last = self.game.changes().last().filter(|last| last.played().to() == better && better != played);
        match last.and_then(|last| last.captured()?.1.role()) {
            _ if with_played > 0 && takes(self.game.position(), self.played.line[0]) > 0 => Missed::More,
            // To take a queen that has taken a pawn is more than taking back.
            Some(lost) if points <= lost.points() as i32 + 2 => Missed::Recapture,
            _ => Missed::Chance,
        }
    }
}

/// The points that a move captures, or the pieces that it converts.
fn takes(position: &Position, next: Move) -> u32 {
    let Ok((_, change)) = position.play(next) else { return 0 };
    change.captured().and_then(|(_, piece)| piece.role()).map_or(change.converted().len() as u32, Role::points)
}

/// Adds the idea, if one brings the mate or most of the material.
fn proven(kind: Kind, start: &Position, line: Vec<Move>) -> Cause {
    let skipped = usize::from(matches!(kind, Kind::AllowedMate(_) | Kind::LostMaterial(_)));
    let after = start.play(line[0]).ok().filter(|_| skipped == 1).map(|(after, _)| after);
    let found = tactics::find(after.as_ref().unwrap_or(start), &line[skipped..]).into_iter();
    let least = |tactic: &Tactic| match kind.points() {
        0 => Gain::Mate,
        // Taking back wins only what is left after the capture that it answers.
        points if skipped == 1 && tactic.ply == 0 && line[1].to() == line[0].to() => {
            Gain::Points(points / 2 + 1 + takes(start, line[0]))
        }
        points => Gain::Points(points / 2 + 1),
    };
    // After captures by both sides, that the first piece was loose is not the whole story.
    let is_plain = |tactic: &Tactic| !matches!(tactic.idea, Idea::Hanging { .. }) || line.len() <= skipped + 3;
    let telling = found.filter(|tactic| tactic.gain >= Some(least(tactic)) && is_plain(tactic));
    let tactic = telling.min_by_key(|tactic| Reverse(tactic.gain));
    Cause { kind, tactic: tactic.map(|tactic| Tactic { ply: tactic.ply + skipped, ..tactic }), line }
}

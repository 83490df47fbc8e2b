//! Exercises on a real position, where the other side answers. The goal judges each move, so every move that reaches
//! it is right, and a wrong one is answered by the reply that refutes it.

use tabuleiro_engine::Interrupt;
use tabuleiro_rules::{Ability, CastlingError, Match, Move, MoveError, Position, Reason, Role, pgn::Node};

use crate::{
    deed::Deed,
    ending,
    exercise::{Exercise, Goal},
    fault::Fault,
    frame::{Frame, danger, guide},
    material::{THE_GAME, best, defences, exchange, gain_of, is_forced, steps, winning_move},
    reach::attackers,
    task::Task,
};

/// A fault, and the other side's move that shows it.
type Refutation = (Fault, Option<Move>);

#[derive(Clone)]
pub(crate) struct Problem<'a> {
    exercise: &'a Exercise,
    game: Match,
}

impl<'a> Problem<'a> {
    pub(crate) fn new(exercise: &'a Exercise) -> Problem<'a> {
        Problem { exercise, game: Match::new(exercise.start().clone()) }
    }

    fn position(&self) -> &Position {
        self.game.position()
    }

    fn is_learners_turn(&self) -> bool {
        self.position().turn() == self.exercise.start().turn()
    }

    /// The learner's net points so far.
    fn gained(&self) -> i32 {
        self.game.changes().iter().map(gain_of).zip([1, -1].into_iter().cycle()).map(|(gain, sign)| gain * sign).sum()
    }

    /// The points that the goal still lacks.
    fn owed(&self) -> i32 {
        let wanted = if let Goal::Gain(points) = self.exercise.goal { points } else { 0 };
        wanted - self.gained()
    }

    fn moves_left(&self) -> usize {
        self.exercise.fewest.saturating_sub(self.game.plies().div_ceil(2))
    }

    /// The place in the lesson's own lines, unless the learner has found another way.
    fn node(&self) -> Option<Node<'a>> {
        self.exercise.line().node(&self.game.changes().iter().map(|change| change.played()).collect())
    }

    fn written_move(&self) -> Option<Move> {
        self.node()?.children().first()?.ply()?.played()
    }

    fn after(&self, next: Move) -> Result<Problem<'a>, MoveError> {
        let mut after = self.clone();
        after.game.play(next)?;
        Ok(after)
    }

    /// Judges the learner's move that has just been made.
    fn refutation(&self) -> Option<Refutation> {
        let (position, goal, outcome) = (self.position(), self.exercise.goal, self.game.outcome());
        let (before, change) = (&self.game.positions()[self.game.plies() - 1], self.game.changes().last()?);
        if goal == Goal::Do(Deed::Stalemate) {
            let is_done = Deed::Stalemate.is_done(before, change, position);
            let fault = if outcome.is_some() { Fault::Not(Deed::Stalemate) } else { Fault::NotOver };
            return (!is_done).then(|| (fault, best(steps(position)).map(|reply| reply.played)));
        }
        match outcome {
            Some(outcome) if outcome.winner() == Some(before.turn()) => return None,
            Some(outcome) if outcome.winner().is_some() => return Some((Fault::Lost, None)),
            Some(outcome) if outcome.reason() == Reason::Stalemate => return Some((Fault::Stalemate, None)),
            Some(_) => return Some((Fault::Drawn, None)),
            None => {}
        }
        match goal {
            Goal::PlayOut | Goal::Do(Deed::KeepWin) => {
                let capture = steps(position).into_iter().find(|reply| reply.gain > 0);
                capture.map(|reply| self.loss_by(reply.played)).or_else(|| ending::thrown_away(&self.game))
            }
            Goal::Do(deed) if !deed.is_done(before, change, position) => Some((Fault::Not(deed), None)),
            _ => (!is_forced(position, self.owed(), self.moves_left())).then(|| self.why_not_forced()),
        }
    }

    fn why_not_forced(&self) -> Refutation {
        let (position, moves_left) = (self.position(), self.moves_left());
        let has_checks = position.game().description().has(Ability::Checks);
        if let Some(reply) = winning_move(position) {
            return (if has_checks { Fault::Mated } else { Fault::Lost }, Some(reply));
        }
        if moves_left > 0 {
            return match best(defences(position, self.owed(), moves_left)) {
                Some(reply) if reply.gain > exchange(&reply.after).max(0) => self.loss_by(reply.played),
                reply => (Fault::Parried, reply.map(|reply| reply.played)),
            };
        }
        if self.exercise.goal == Goal::Gain(THE_GAME) {
            return match best(steps(position)) {
                Some(_) if has_checks && position.checked_king().is_none() => (Fault::NoCheck, None),
                Some(reply) if has_checks && reply.gain > 0 => self.loss_by(reply.played),
                Some(reply) if has_checks => {
                    let is_king = Some(reply.played.from()) == position.checked_king();
                    (if is_king { Fault::KingEscapes } else { Fault::Blocked }, Some(reply.played))
                }
                _ => (Fault::NotOver, None),
            };
        }
        let capture = best(steps(position).into_iter().filter(|reply| reply.gain > 0));
        // A move that would not be enough even unanswered is told so, unless it gives something away.
        match capture.filter(|_| exchange(position) > 0 && (self.owed() <= 0 || self.gained() > 0)) {
            Some(reply) => self.loss_by(reply.played),
            None if has_checks => (Fault::TooFewPoints(self.gained().max(0)), None),
            None => (Fault::TooFewConverted(self.gained().max(0)), None),
        }
    }

    /// What a reply that gains points takes from the learner.
    fn loss_by(&self, reply: Move) -> Refutation {
        let Ok((_, change)) = self.position().play(reply) else { return (Fault::Parried, None) };
        let fault = match (change.captured(), change.converted()) {
            (Some((_, victim)), _) => Fault::Captured { by: change.piece(), victim },
            (None, []) => Fault::Promoted,
            (None, converted) => Fault::Converted(converted.len()),
        };
        (fault, Some(reply))
    }

    /// The board with the reason for a refusal drawn on it.
    fn refusal(&self, next: Move, error: &MoveError) -> Frame {
        let (pieces, turn) = (self.position().pieces(), self.position().turn());
        let king = pieces.iter().find(|(_, piece)| piece.side() == turn && piece.role() == Some(Role::King));
        let shapes: Vec<_> = match (error, king) {
            (&MoveError::KingInCheck(checker, _), Some(&(king, _))) => {
                vec![danger(checker, if next.from() == king { next.to() } else { king })]
            }
            (&MoveError::Castling(CastlingError::Attacked(square)), _) => {
                attackers(&pieces, square, turn.opponent()).into_iter().map(|from| danger(from, square)).collect()
            }
            (&(MoveError::Blocked(at) | MoveError::Taken(at) | MoveError::Castling(CastlingError::Blocked(at))), _) => {
                vec![danger(at, at)]
            }
            _ => {
                self.position().moves_from(next.from()).iter().flatten().map(|way| guide(way.to(), way.to())).collect()
            }
        };
        self.frame().with(shapes)
    }
}

impl Task for Problem<'_> {
    fn frame(&self) -> Frame {
        let written = self.node().filter(|_| self.game.plies() > 0).map(|node| node.notes().shapes);
        Frame::of(&self.game).with(written.unwrap_or_default())
    }

    fn is_solved(&self) -> bool {
        let has_used_moves = self.exercise.goal != Goal::PlayOut && self.moves_left() == 0;
        !self.is_learners_turn() && (has_used_moves || self.game.outcome().is_some())
    }

    fn advance(&mut self, next: Move) -> Result<Move, (Fault, Vec<Frame>)> {
        let after =
            self.after(next).map_err(|error| (Fault::Illegal(error.clone()), vec![self.refusal(next, &error)]))?;
        if let Some((fault, reply)) = self.is_learners_turn().then(|| after.refutation()).flatten() {
            let arrow = reply.map(|reply| danger(reply.from(), reply.to()));
            let answered = reply.and_then(|reply| after.after(reply).ok()).map(|answered| Frame::of(&answered.game));
            return Err((fault, [Frame::of(&after.game).with(arrow)].into_iter().chain(answered).collect()));
        }
        *self = after;
        Ok(self.game.changes().last().map_or(next, |change| change.played()))
    }

    fn reply(&self, stop: &dyn Interrupt) -> Option<Move> {
        match self.exercise.goal {
            _ if self.is_solved() => None,
            Goal::PlayOut => ending::defence(&self.game, stop),
            _ => self.written_move().or_else(|| Some(best(steps(self.position()))?.played)),
        }
    }

    fn hint(&self, stop: &dyn Interrupt) -> Option<Move> {
        let candidates = match self.exercise.goal {
            Goal::PlayOut => ending::candidates(&self.game, stop),
            _ => self.written_move().into_iter().chain(self.game.legal_moves()).collect(),
        };
        candidates.into_iter().find(|&next| self.after(next).is_ok_and(|after| after.refutation().is_none()))
    }
}

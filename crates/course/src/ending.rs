//! Playing an ending out against a bare king: by the tables where they reach, and otherwise by the engine.

use std::cmp::Reverse;

use tabuleiro_engine::{Analyser, Interrupt};
use tabuleiro_rules::{Match, Move, Reason, Role};

use crate::{
    fault::Fault,
    material::{Step, steps},
    tablebase::{covers, moves_to_mate},
};

/// Enough to see two rooks' mate from the positions of the course.
const NODES: u64 = 60_000;

/// Why the win is gone after the learner's move, and the reply that shows it. A piece that hangs is judged elsewhere.
pub(crate) fn thrown_away(game: &Match) -> Option<(Fault, Option<Move>)> {
    let position = game.position();
    if covers(position) && moves_to_mate(position).is_none() {
        let holds = steps(position).into_iter().filter(|reply| moves_to_mate(&reply.after).is_none());
        // Of the moves that draw, the one nearest the pawn's path is the easiest to understand.
        let pawn = position.pieces().into_iter().find(|(_, piece)| piece.role() == Some(Role::Pawn));
        let distance = |reply: &Step| pawn.map(|(square, _)| square.file().abs_diff(reply.played.to().file()));
        let reply = holds.min_by_key(distance).filter(|_| game.outcome().is_none());
        return Some((Fault::Drawn, reply.map(|reply| reply.played)));
    }
    game.claim().map(|why| (if why == Reason::Repetition { Fault::Repetition } else { Fault::FiftyMoves }, None))
}

/// The defender's move: the longest way to lose. Against a pawn it first leaves the fewest moves that still win, since
/// running away would last as long and teach nothing.
pub(crate) fn defence(game: &Match, stop: &dyn Interrupt) -> Option<Move> {
    let position = game.position();
    if !covers(position) {
        return engine_move(game, stop);
    }
    let has_pawn = position.pieces().iter().any(|(_, piece)| piece.role() == Some(Role::Pawn));
    let wins = |reply: &Step| steps(&reply.after).iter().filter(|next| moves_to_mate(&next.after).is_some()).count();
    let toughness = |reply: &Step| (has_pawn.then(|| Reverse(wins(reply))), moves_to_mate(&reply.after));
    steps(position).into_iter().max_by_key(toughness).map(|reply| reply.played)
}

/// The attacker's moves, the fastest way to mate first.
pub(crate) fn candidates(game: &Match, stop: &dyn Interrupt) -> Vec<Move> {
    let mut steps = steps(game.position());
    let best = if covers(game.position()) { None } else { engine_move(game, stop) };
    steps.sort_by_cached_key(|step| (Some(step.played) != best, moves_to_mate(&step.after).unwrap_or(u8::MAX)));
    steps.into_iter().map(|step| step.played).collect()
}

fn engine_move(game: &Match, stop: &dyn Interrupt) -> Option<Move> {
    Analyser::new(NODES, None).analyse(game, None, stop).line.first().copied().or(game.legal_moves().pop())
}

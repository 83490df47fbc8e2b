//! What can be gained by force, found by trying every move. Only points count, so the answer is exact and the same
//! in every release, whatever the engine thinks.

use std::cmp::Reverse;

use tabuleiro_rules::{Change, Match, Move, Position, Role, Side};

/// What winning the game is worth: more than all the pieces.
pub(crate) const THE_GAME: i32 = 1000;
/// Conversions can go back and forth for ever.
const EXCHANGE_PLIES: u32 = 8;

/// A legal move, the points that it gains, and the position after it.
pub(crate) struct Step {
    pub(crate) played: Move,
    pub(crate) gain: i32,
    pub(crate) after: Position,
}

pub(crate) fn gain_of(change: &Change) -> i32 {
    let captured = change.captured().and_then(|(_, piece)| piece.role()).map_or(0, Role::points);
    let promoted = change.played().promotion().map_or(0, |role| role.points() - Role::Pawn.points());
    (captured + promoted) as i32 + change.converted().len() as i32
}

/// The greatest gains first.
pub(crate) fn steps(position: &Position) -> Vec<Step> {
    let step =
        |played| position.play(played).ok().map(|(after, change)| Step { played, gain: gain_of(&change), after });
    let mut steps: Vec<_> = position.legal_moves().into_iter().filter_map(step).collect();
    steps.sort_by_key(|step| Reverse(step.gain));
    steps
}

/// `None` while the side to move has a move; otherwise the winner, if there is one.
pub(crate) fn ending(position: &Position) -> Option<Option<Side>> {
    (position.perft(1) == 0).then(|| Match::new(position.clone()).outcome().and_then(|outcome| outcome.winner()))
}

/// A move that wins the game at once.
pub(crate) fn winning_move(position: &Position) -> Option<Move> {
    steps(position).into_iter().find(|step| ending(&step.after) == Some(Some(position.turn()))).map(|step| step.played)
}

/// What the side to move gains once both sides have made the captures that they want to.
pub(crate) fn exchange(position: &Position) -> i32 {
    quiescence(position, -THE_GAME, THE_GAME, EXCHANGE_PLIES)
}

fn quiescence(position: &Position, mut alpha: i32, beta: i32, plies: u32) -> i32 {
    if let Some(winner) = ending(position) {
        return winner.map_or(0, |winner| if winner == position.turn() { THE_GAME } else { -THE_GAME });
    }
    let must_move = plies > 0 && position.checked_king().is_some();
    let mut best = if must_move { -THE_GAME } else { 0 };
    if plies == 0 || best >= beta {
        return best;
    }
    for Step { gain, after, .. } in steps(position).into_iter().filter(|step| must_move || step.gain > 0) {
        alpha = alpha.max(best);
        if alpha >= beta {
            break;
        }
        best = best.max(gain - quiescence(&after, gain - beta, gain - alpha, plies - 1));
    }
    best
}

/// Whether the side that has just moved has the `owed` points in hand, and keeps them.
fn is_secured(after: &Position, owed: i32) -> bool {
    match ending(after) {
        Some(winner) => winner == Some(after.turn().opponent()),
        None => owed <= 0 && exchange(after) <= -owed && winning_move(after).is_none(),
    }
}

/// Whether the side that has just moved, with so many more moves, gains the `owed` points against every defence.
pub(crate) fn is_forced(after: &Position, owed: i32, moves: usize) -> bool {
    is_secured(after, owed) || moves > 0 && ending(after).is_none() && defences(after, owed, moves).next().is_none()
}

/// The replies after which the points cannot be gained in so many moves.
pub(crate) fn defences(after: &Position, owed: i32, moves: usize) -> impl Iterator<Item = Step> {
    steps(after).into_iter().filter(move |reply| ways(&reply.after, owed + reply.gain, moves).next().is_none())
}

/// The moves that gain so many points by force, in so many moves counting themselves.
pub(crate) fn ways(position: &Position, points: i32, moves: usize) -> impl Iterator<Item = Move> + use<> {
    let works = move |step: &Step| moves > 0 && is_forced(&step.after, points - step.gain, moves - 1);
    steps(position).into_iter().filter(works).map(|step| step.played)
}

/// The step that comes out best for its side: a win, or else the most points after the captures.
pub(crate) fn best(steps: impl IntoIterator<Item = Step>) -> Option<Step> {
    steps.into_iter().min_by_key(|step| exchange(&step.after) - step.gain)
}

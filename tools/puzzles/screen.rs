//! A look at a chess position that only counts material. It spares most positions a search by the engine.

use tabuleiro_engine::tactics::material::{gain, lead};
use tabuleiro_rules::internals::{Bitboard, Move, Position};

/// The solver's moves in the longest combination that is seen. All but the last two are checks.
const DEEPEST: u32 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Promise {
    Capture,
    Mate,
    Combination,
}

/// How the side to move, which is not ahead, seems to win, and its first move.
pub(crate) fn promise(position: &Position) -> Option<(Promise, Move)> {
    let goal = Some(lead(position)).filter(|&lead| lead <= 1)?.max(0) + 2;
    let moves = position.moves();
    if let Some(&mate) = moves.iter().find(|&&next| is_mate(&position.after(next))) {
        return Some((Promise::Mate, mate));
    }
    if standing(position) >= goal {
        return moves.into_iter().max_by_key(|&next| -standing(&position.after(next))).map(|it| (Promise::Capture, it));
    }
    moves.into_iter().find(|&next| forces(position, next, goal, DEEPEST)).map(|next| (Promise::Combination, next))
}

/// The lead of the side to move, once it has taken what it can.
pub(crate) fn standing(position: &Position) -> i32 {
    lead(position) + spoils(position, i32::MAX, 3)
}

/// What captures win within so many plies, or at least `enough`. It is rougher and far faster than the review's count.
fn spoils(position: &Position, enough: i32, plies: u32) -> i32 {
    let mut best = 0;
    position.each_move(Bitboard::ALL, position.with_color(!position.turn()), |next| {
        let won = gain(position, next);
        if won > best && best < enough {
            best = best.max(won - if plies > 0 { spoils(&position.after(next), won - best, plies - 1) } else { 0 });
        }
    });
    best
}

fn is_mate(position: &Position) -> bool {
    position.checkers().has_any() && position.moves().is_empty()
}

fn wins_now(position: &Position, goal: i32) -> bool {
    standing(position) >= goal || position.moves().into_iter().any(|next| is_mate(&position.after(next)))
}

/// Whether a move that checks, takes or threatens reaches the goal against every reply.
fn forces(position: &Position, next: Move, goal: i32, moves: u32) -> bool {
    let after = position.after(next);
    let is_check = after.checkers().has_any();
    let threatens = || gain(position, next) > 0 || standing(&after.after_pass()) >= goal;
    if !(is_check || moves == DEEPEST && threatens()) {
        return false;
    }
    let mut replies = after.moves();
    replies.sort_unstable_by_key(|&reply| -gain(&after, reply));
    let goes_on = moves > 2 && is_check && replies.len() <= 3;
    replies.into_iter().all(|reply| {
        let then = after.after(reply);
        wins_now(&then, goal) || goes_on && then.moves().into_iter().any(|next| forces(&then, next, goal, moves - 1))
    })
}

//! Counting chess material, and playing captures out. Only legal moves count, so a pinned piece takes nothing back.

use std::cmp::Reverse;

use tabuleiro_rules::{
    Role,
    internals::{Bitboard, Move, Position, Square},
};

/// Far more than games need. It bounds the work in a composed position full of queens.
const MOST_CAPTURES: u32 = 20_000;

pub(crate) fn points(role: Role) -> i32 {
    role.points() as i32
}

/// For the side to move.
pub fn lead(position: &Position) -> i32 {
    let count = |color, role| position.pieces_of(color, role).len() as i32;
    Role::ALL
        .into_iter()
        .map(|role| points(role) * (count(position.turn(), role) - count(!position.turn(), role)))
        .sum()
}

/// What a move captures, and gains by promoting.
pub fn gain(position: &Position, next: Move) -> i32 {
    position.victim(next).map_or(0, points) + next.promotion().map_or(0, |role| points(role) - 1)
}

/// What the side to move wins if both capture on one square for as long as it pays.
pub fn exchange(position: &Position, square: Square) -> i32 {
    best_captures(position, square.bit(), 0, i32::MAX / 2, &mut { MOST_CAPTURES })
}

/// The same over the whole board.
pub fn all_exchanges(position: &Position) -> i32 {
    best_captures(position, Bitboard::ALL, 0, i32::MAX / 2, &mut { MOST_CAPTURES })
}

fn best_captures(position: &Position, within: Bitboard, alpha: i32, beta: i32, budget: &mut u32) -> i32 {
    let mut best = alpha.max(0);
    let mut captures = Vec::new();
    position.each_move(Bitboard::ALL, within, |next| {
        captures.extend(Some((gain(position, next), next)).filter(|&(gain, _)| gain > best));
    });
    captures.sort_by_key(|&(gain, next)| (Reverse(gain), next.role as u8));
    for (gain, next) in captures {
        if gain <= best || best >= beta || *budget == 0 {
            break;
        }
        *budget -= 1;
        best = best.max(gain - best_captures(&position.after(next), within, gain - beta, gain - best, budget));
    }
    best
}

//! The sums that a player does at a glance: captures, checks and forks, counted in points of material.

use arrayvec::ArrayVec;
use tabuleiro_rules::{
    Role,
    internals::{Bitboard, Color, Move, MoveKind, Position, Square, attacks},
};

use crate::tactics::material::{gain, points};

const MATE: i32 = 100;
/// For each move. Far more than games need, it bounds the work in a composed position full of queens.
const MOST_NODES: u32 = 600;

/// What a move wins, for the side that makes it.
#[derive(Clone, Copy)]
pub(super) struct Reckoned {
    /// If both sides go on capturing on its square.
    pub(super) exchange: i32,
    /// If they capture anywhere.
    pub(super) plain: i32,
    /// If a check or a fork may come into it too.
    pub(super) deep: i32,
    /// What it would win next if the opponent did nothing.
    pub(super) threat: i32,
}

pub(super) fn reckon(position: &Position, next: Move) -> Reckoned {
    let (after, taken) = (position.after(next), gain(position, next));
    let mut search = Search { nodes_left: MOST_NODES };
    let reply = search.best(&after, -MATE, MATE, Turn::free(0));
    let (exchange, plain, is_check) = (exchange(position, next), taken - reply, after.checkers().has_any());
    if exchange < -2 && !is_check {
        return Reckoned { exchange, plain, deep: plain, threat: 0 };
    }
    let threat = search.threat(&after);
    // A check or a threat wins something only if no reply at all holds on to what the opponent has.
    let defence = Turn { is_forced: true, tricks: if is_check || threat > MATE / 2 { 2 } else { 0 } };
    let mut deep_reply = reply;
    if is_check || threat > 0 {
        deep_reply = search.best(&after, -MATE, reply, defence).min(reply);
    }
    if deep_reply == reply && !is_check {
        deep_reply = search.best(&after, reply, MATE, Turn::free(1)).max(reply);
    }
    Reckoned { exchange, plain, deep: taken - deep_reply, threat }
}

/// What the side that has just moved would win if it could move again.
pub(super) fn threat(position: &Position) -> i32 {
    Search { nodes_left: MOST_NODES }.threat(position)
}

/// Static exchange evaluation: each side recaptures with its cheapest piece, or stops.
fn exchange(position: &Position, next: Move) -> i32 {
    if next.kind == MoveKind::Castle {
        return 0;
    }
    let occupied = position.occupied() & !next.from.bit() & !next.victim_square().bit();
    gain(position, next) - spoils(position, next.to, next.promotion().unwrap_or(next.role), !position.turn(), occupied)
}

/// What a side wins by starting to capture on a square, if that pays.
pub(super) fn spoils(position: &Position, square: Square, victim: Role, by: Color, occupied: Bitboard) -> i32 {
    let attackers = position.attackers(square, by, occupied) & occupied;
    match cheapest(position, attackers) {
        None => 0,
        Some(_) if victim == Role::King => MATE,
        Some((role, from)) => (points(victim) - spoils(position, square, role, !by, occupied ^ from.bit())).max(0),
    }
}

pub(super) fn cheapest(position: &Position, among: Bitboard) -> Option<(Role, Square)> {
    among.lowest()?;
    Role::ALL.into_iter().find_map(|role| Some((role, (among & position.with_role(role)).lowest()?)))
}

/// Those of some enemy pieces that this kind of piece would gladly take: the king, the dearer and the undefended.
pub(super) fn prey(position: &Position, hunter: Role, among: Bitboard, owner: Color) -> Bitboard {
    let is_prey = |&square: &Square| {
        position
            .role_at(square)
            .is_some_and(|role| role == Role::King || (hunter != Role::King && points(role) > points(hunter)))
            || position.attackers(square, owner, position.occupied()).is_empty()
    };
    (among & position.with_color(owner)).filter(is_prey).fold(Bitboard::EMPTY, |all, square| all | square.bit())
}

#[derive(Clone, Copy)]
struct Turn {
    /// Whether the player faces a threat, and so cannot settle for things as they are.
    is_forced: bool,
    /// For how many more plies checks and forks are tried, besides captures.
    tricks: u8,
}

impl Turn {
    fn free(tricks: u8) -> Turn {
        Turn { is_forced: false, tricks }
    }
}

struct Search {
    nodes_left: u32,
}

impl Search {
    fn threat(&mut self, position: &Position) -> i32 {
        if position.checkers().has_any() { 0 } else { self.best(&position.after_pass(), 0, MATE, Turn::free(1)) }
    }

    /// An alpha-beta search for the points that the side to move wins from here on.
    fn best(&mut self, position: &Position, alpha: i32, beta: i32, turn: Turn) -> i32 {
        let in_check = position.checkers().has_any();
        let is_forced = in_check || turn.is_forced;
        if self.nodes_left == 0 || (!is_forced && beta <= 0) {
            return 0;
        }
        self.nodes_left -= 1;
        let mut moves = ArrayVec::<(i32, Move, bool), 96>::new();
        let captures = position.with_color(!position.turn()) | Bitboard::rank(position.turn().rank(7));
        let tries_tricks = turn.tricks > 0 && !is_forced;
        position.each_move(Bitboard::ALL, if is_forced || tries_tricks { Bitboard::ALL } else { captures }, |next| {
            let taken = if captures.has(next.to) { gain(position, next) } else { 0 };
            let is_trick = tries_tricks && is_check_or_fork(position, next);
            if is_forced || is_trick || (taken > alpha.max(0) && exchange(position, next) >= 0) {
                let _ = moves.try_push((taken, next, is_trick));
            }
        });
        let mut best = if in_check || (is_forced && !moves.is_empty()) { -MATE } else { 0 };
        moves.sort_by_key(|&(taken, next, _)| (-taken, next.role as u8));
        for &(taken, next, is_trick) in &moves {
            let reply = Turn { is_forced: is_trick, tricks: turn.tricks.saturating_sub(1) };
            best = best.max(taken - self.best(&position.after(next), taken - beta, taken - alpha.max(best), reply));
            if best >= beta {
                break;
            }
        }
        best.clamp(-MATE, MATE)
    }
}

fn is_check_or_fork(position: &Position, next: Move) -> bool {
    let them = !position.turn();
    let hit = attacks::of(next.role, !them, next.to, position.occupied() ^ next.from.bit()) & position.with_color(them);
    let pieces = hit & !position.with_role(Role::Pawn);
    hit.has(position.king(them))
        || (pieces.has_many() && prey(position, next.role, pieces, them).has_many() && exchange(position, next) >= 0)
}

#[cfg(test)]
mod tests {
    use tabuleiro_rules::{Game, Setup};

    use super::*;

    #[test]
    fn sums_come_out_as_a_player_would_do_them() {
        for (fen, text, sums) in [
            ("4k3/8/4p3/3p4/8/8/8/3RK3 w", "d1d5", [-4, -4, -4]),
            // The rook is left hanging.
            ("4k3/8/8/3b4/8/8/P7/4K2R w", "a2a3", [0, -5, -5]),
            // A fork that is made, and one that is allowed.
            ("4k3/8/2n1n3/8/3PP3/8/8/4K3 w", "d4d5", [0, 0, 2]),
            ("4k3/8/8/8/3n4/8/7P/R3K3 w", "h2h3", [0, 0, -5]),
            // The rook leaves the back rank.
            ("4r1k1/5ppp/8/8/8/8/5PPP/R5K1 w", "a1a7", [0, 0, -MATE]),
        ] {
            let position = Position::of(&Setup::new(Game::Chess).position(fen).start().unwrap()).unwrap();
            let found = reckon(&position, position.find(text.parse().unwrap()).unwrap());
            assert_eq!([found.exchange, found.plain, found.deep], sums, "{fen}");
        }
    }
}

//! A chess line played out, with what the detectors ask about it. "Our" side is the one that moves first.

use tabuleiro_rules::{
    Role,
    internals::{Bitboard, Color, Move, MoveKind, Position, Square, attacks},
};

use super::{
    idea::{Gain, Placed},
    material::{self, exchange, points},
};

pub(super) struct Story {
    /// The position before each move, and then the last.
    pub(super) positions: Vec<Position>,
    pub(super) moves: Vec<Move>,
    pub(super) us: Color,
}

/// One of our moves, between its two positions.
pub(super) type Scene<'a> = (&'a Position, Move, &'a Position);

impl Story {
    /// Returns `None` unless the game is chess.
    pub(super) fn new(start: &tabuleiro_rules::Position, line: &[tabuleiro_rules::Move]) -> Option<Story> {
        let mut position = Position::of(start)?;
        let mut story = Story { positions: vec![position], moves: Vec::new(), us: position.turn() };
        for &next in line {
            let Ok(next) = position.find(next) else { break };
            position.make(next);
            story.moves.push(next);
            story.positions.push(position);
        }
        Some(story)
    }

    /// Returns `None` for castling, in which no one piece is the mover.
    pub(super) fn scene(&self, ply: usize) -> Option<Scene<'_>> {
        let next = *self.moves.get(ply).filter(|next| next.kind != MoveKind::Castle)?;
        Some((&self.positions[ply], next, &self.positions[ply + 1]))
    }

    /// The last move, if with it we give mate.
    pub(super) fn mating_ply(&self) -> Option<usize> {
        let end = self.positions.last()?;
        let is_mate = end.turn() != self.us && end.checkers().has_any() && end.moves().is_empty();
        is_mate.then(|| self.moves.len() - 1)
    }

    /// The move that captures the piece which stands on a square before move `ply`, wherever it has gone by then.
    pub(super) fn capture_of(&self, ply: usize, mut square: Square) -> Option<usize> {
        for (at, next) in self.moves.iter().enumerate().skip(ply) {
            if next.kind != MoveKind::Castle && next.victim_square() == square {
                return Some(at);
            } else if next.from == square {
                square = next.to;
            }
        }
        None
    }

    /// The move, one of our next two after `ply`, by which the piece on `from` captures the one on `target`.
    pub(super) fn follow_up(&self, ply: usize, from: Square, target: Square) -> Option<usize> {
        self.capture_of(ply + 1, target).filter(|&at| at <= ply + 4 && self.moves[at].from == from)
    }

    /// What an idea at `ply` wins by our capture at `prize`: no more than that exchange brings, nor than all the moves
    /// between them do. It wins nothing if as much could have been had on that square at once.
    pub(super) fn gain(&self, ply: usize, prize: usize) -> Option<Gain> {
        let square = self.moves[prize].to;
        let (mut net, mut end) = (material::gain(&self.positions[prize], self.moves[prize]), prize + 1);
        while let Some(at) = self.capture_of(end, square).filter(|&at| at <= end + 2 && self.moves[at].to == square) {
            net += sign(at) * material::gain(&self.positions[at], self.moves[at]);
            end = at + 1;
        }
        let left = if end == self.moves.len() { sign(end) * exchange(&self.positions[end], square) } else { 0 };
        let lead = |at: usize| sign(at) * material::lead(&self.positions[at]);
        let won = net.min(lead(end) - lead(ply)) + left;
        let at_once = if prize == ply { 0 } else { exchange(&self.positions[ply], square) };
        (won > at_once).then_some(Gain::Points(won.unsigned_abs()))
    }
}

fn sign(ply: usize) -> i32 {
    if ply.is_multiple_of(2) { 1 } else { -1 }
}

/// The piece on a square that is known to have one.
pub(super) fn placed(position: &Position, square: Square) -> Placed {
    Placed { role: position.role_at(square).unwrap_or(Role::Pawn), square: square.into() }
}

/// The points of the piece on a square, with the king above all.
pub(super) fn value(position: &Position, square: Square) -> i32 {
    position.role_at(square).map_or(0, |role| if role == Role::King { 100 } else { points(role) })
}

/// The squares that the piece on a square attacks, pinned or not.
pub(super) fn reach(position: &Position, from: Square, occupied: Bitboard) -> Bitboard {
    let piece = position.role_at(from).zip(position.color_at(from));
    piece.map_or(Bitboard::EMPTY, |(role, color)| attacks::of(role, color, from, occupied))
}

/// The pieces that could take back on `target`, were these squares vacated.
pub(super) fn defenders(position: &Position, target: Square, vacated: Bitboard) -> Bitboard {
    let occupied = position.occupied() & !vacated;
    position.color_at(target).map_or(Bitboard::EMPTY, |color| position.attackers(target, color, occupied) & occupied)
}

/// What capturing `target` from `from` would win after one recapture, were these squares vacated.
pub(super) fn threat(position: &Position, from: Square, target: Square, vacated: Bitboard) -> i32 {
    let is_guarded =
        position.role_at(target) != Some(Role::King) && defenders(position, target, vacated | from.bit()).has_any();
    value(position, target) - if is_guarded { value(position, from) } else { 0 }
}

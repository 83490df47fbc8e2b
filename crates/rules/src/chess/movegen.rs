//! The legal move generator. It makes no illegal move, so nothing has to be tried and taken back.

use super::{Bitboard, Color, Move, MoveKind, Position, Square, attacks};
use crate::Role;

/// Receives moves a set at a time, so that counting them needs no loop.
pub(super) trait Sink {
    fn piece(&mut self, role: Role, from: Square, targets: Bitboard);
    /// Pawns that reach these squares by adding `step` to their own, without promoting.
    fn pawns(&mut self, targets: Bitboard, step: i8);
    fn one(&mut self, next: Move);
}

impl<F: FnMut(Move)> Sink for F {
    #[inline(always)]
    fn piece(&mut self, role: Role, from: Square, targets: Bitboard) {
        for to in targets {
            self(Move { role, from, to, kind: MoveKind::Plain });
        }
    }

    #[inline(always)]
    fn pawns(&mut self, targets: Bitboard, step: i8) {
        for to in targets {
            self(Move { role: Role::Pawn, from: to.offset(-step), to, kind: MoveKind::Plain });
        }
    }

    #[inline(always)]
    fn one(&mut self, next: Move) {
        self(next);
    }
}

impl Position {
    pub fn moves(&self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(48);
        self.each_move(Bitboard::ALL, Bitboard::ALL, |next| moves.push(next));
        moves
    }

    /// Visits the legal moves that start in one set of squares and end in another. Castling ends on the rook.
    #[inline]
    pub fn each_move(&self, from: Bitboard, to: Bitboard, mut visit: impl FnMut(Move)) {
        self.generate(from, to, &mut visit);
    }

    #[inline(always)]
    pub(super) fn generate(&self, from: Bitboard, to: Bitboard, sink: &mut impl Sink) {
        let us = self.turn();
        let occupied = self.occupied();
        let king = self.king(us);
        let movers = self.with_color(us) & from;
        let free = !self.with_color(us) & to;

        if movers.has(king) {
            self.king_moves(king, free, to, sink);
        }
        // Against one checker another piece may capture or block; against two, only the king can help.
        let targets = match self.checkers().lowest() {
            None => free,
            Some(_) if self.checkers().has_many() => return,
            Some(checker) => free & (attacks::between(king, checker) | checker.bit()),
        };

        let unpinned = movers & !self.shields();
        // Written out, so that each line compiles to its own piece's lookup.
        self.piece_moves(Role::Knight, unpinned, targets, sink);
        self.piece_moves(Role::Bishop, unpinned, targets, sink);
        self.piece_moves(Role::Rook, unpinned, targets, sink);
        self.piece_moves(Role::Queen, unpinned, targets, sink);
        let pawns = self.with_role(Role::Pawn);
        match us {
            Color::White => self.pawn_moves(Color::White, unpinned & pawns, targets, sink),
            Color::Black => self.pawn_moves(Color::Black, unpinned & pawns, targets, sink),
        }

        for pinned in movers & self.shields() {
            let along_pin = targets & attacks::through(king, pinned);
            match self.role_at(pinned) {
                Some(Role::Pawn) => self.pawn_moves(us, pinned.bit(), along_pin, sink),
                Some(role) => sink.piece(role, pinned, attacks::of(role, us, pinned, occupied) & along_pin),
                None => {}
            }
        }
        if let Some(square) = self.en_passant().filter(|&square| to.has(square)) {
            for next in self.en_passant_captures(square).filter(|capture| from.has(capture.from)) {
                sink.one(next);
            }
        }
    }

    #[inline(always)]
    fn king_moves(&self, king: Square, free: Bitboard, to: Bitboard, sink: &mut impl Sink) {
        // Without the king, a slider's attack also covers the squares behind it.
        let us = self.turn();
        let without_king = self.occupied() ^ king.bit();
        let mut safe = Bitboard::EMPTY;
        for square in attacks::king(king) & free {
            if self.attackers(square, !us, without_king).is_empty() {
                safe |= square.bit();
            }
        }
        sink.piece(Role::King, king, safe);
        for rook in self.castling_rooks() & self.with_color(us) & to {
            if let Ok(castle) = self.castle_with(king, rook) {
                sink.one(castle);
            }
        }
    }

    #[inline(always)]
    fn piece_moves(&self, role: Role, movers: Bitboard, targets: Bitboard, sink: &mut impl Sink) {
        for from in movers & self.with_role(role) {
            sink.piece(role, from, attacks::of(role, self.turn(), from, self.occupied()) & targets);
        }
    }

    #[inline(always)]
    fn pawn_moves(&self, us: Color, pawns: Bitboard, targets: Bitboard, sink: &mut impl Sink) {
        let forward = us.forward();
        let empty = !self.occupied();
        let prey = self.with_color(!us) & targets;
        let single = pawns.shift(forward) & empty;
        let double = (single & Bitboard::rank(us.rank(2))).shift(forward) & empty;
        let left = (pawns & !Bitboard::file(0)).shift(forward - 1) & prey;
        let right = (pawns & !Bitboard::file(7)).shift(forward + 1) & prey;
        let single = single & targets;

        sink.pawns(single & !Bitboard::BACK_RANKS, forward);
        sink.pawns(double & targets, 2 * forward);
        sink.pawns(left & !Bitboard::BACK_RANKS, forward - 1);
        sink.pawns(right & !Bitboard::BACK_RANKS, forward + 1);
        if ((single | left | right) & Bitboard::BACK_RANKS).is_empty() {
            return;
        }
        for (reached, step) in [(single, forward), (left, forward - 1), (right, forward + 1)] {
            for to in reached & Bitboard::BACK_RANKS {
                for role in Role::PROMOTIONS {
                    sink.one(Move { role: Role::Pawn, from: to.offset(-step), to, kind: MoveKind::Promotion(role) });
                }
            }
        }
    }
}

//! A chess position, and making a move in it.

use super::{Bitboard, Color, Move, MoveKind, Square, attacks, wing::Castle, zobrist};
use crate::Role;

/// A legal chess position. It is small and has no history, so a search copies it instead of unmaking moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    by_role: [Bitboard; 6],
    by_color: [Bitboard; 2],
    /// The rooks that may still castle.
    castling: Bitboard,
    checkers: Bitboard,
    /// The pieces, of either colour, that stand alone between the king to move and an enemy's line of attack.
    shields: Bitboard,
    key: u64,
    pub(super) move_number: u32,
    /// Plies since the last capture or pawn move.
    pub(super) quiet_plies: u16,
    /// Set only when the capture is legal, as the repetition rule needs.
    en_passant: Option<Square>,
    turn: Color,
    pub(super) chess960: bool,
}

impl Position {
    /// Pieces on a board, with no rights. It is not a legal position until `placement` has checked it.
    pub(super) fn unchecked(pieces: impl IntoIterator<Item = (Square, Color, Role)>, turn: Color) -> Position {
        let mut position = Position {
            by_role: [Bitboard::EMPTY; 6],
            by_color: [Bitboard::EMPTY; 2],
            castling: Bitboard::EMPTY,
            checkers: Bitboard::EMPTY,
            shields: Bitboard::EMPTY,
            key: if turn == Color::Black { zobrist::BLACK_TO_MOVE } else { 0 },
            move_number: 1,
            quiet_plies: 0,
            en_passant: None,
            turn,
            chess960: false,
        };
        for (square, color, role) in pieces {
            position.toggle(color, role, square);
        }
        position.find_checks();
        position
    }

    pub const fn turn(&self) -> Color {
        self.turn
    }

    pub const fn is_chess960(&self) -> bool {
        self.chess960
    }

    pub const fn quiet_plies(&self) -> u16 {
        self.quiet_plies
    }

    /// Equal for positions that are the same under the repetition rule.
    pub const fn key(&self) -> u64 {
        self.key
    }

    pub const fn checkers(&self) -> Bitboard {
        self.checkers
    }

    pub(super) const fn shields(&self) -> Bitboard {
        self.shields
    }

    pub(super) const fn castling_rooks(&self) -> Bitboard {
        self.castling
    }

    pub const fn en_passant(&self) -> Option<Square> {
        self.en_passant
    }

    pub const fn with_role(&self, role: Role) -> Bitboard {
        self.by_role[role as usize]
    }

    pub const fn with_color(&self, color: Color) -> Bitboard {
        self.by_color[color as usize]
    }

    #[inline]
    pub fn pieces_of(&self, color: Color, role: Role) -> Bitboard {
        self.with_color(color) & self.with_role(role)
    }

    #[inline]
    pub fn occupied(&self) -> Bitboard {
        self.by_color[0] | self.by_color[1]
    }

    #[inline]
    pub fn diagonal_sliders(&self) -> Bitboard {
        self.with_role(Role::Bishop) | self.with_role(Role::Queen)
    }

    #[inline]
    pub fn straight_sliders(&self) -> Bitboard {
        self.with_role(Role::Rook) | self.with_role(Role::Queen)
    }

    #[inline]
    pub fn king(&self, color: Color) -> Square {
        Square::from_index(self.pieces_of(color, Role::King).0.trailing_zeros() as u8)
    }

    #[inline]
    pub fn role_at(&self, square: Square) -> Option<Role> {
        if !self.occupied().has(square) {
            return None;
        }
        Role::ALL.into_iter().find(|&role| self.with_role(role).has(square))
    }

    #[inline]
    pub fn color_at(&self, square: Square) -> Option<Color> {
        Color::BOTH.into_iter().find(|&color| self.with_color(color).has(square))
    }

    /// The piece that a move would capture.
    #[inline]
    pub fn victim(&self, next: Move) -> Option<Role> {
        if next.kind == MoveKind::Castle { None } else { self.role_at(next.victim_square()) }
    }

    /// The pieces of a colour that would attack a square, were just these squares occupied.
    #[inline(always)]
    pub fn attackers(&self, square: Square, by: Color, occupied: Bitboard) -> Bitboard {
        let theirs = self.with_color(by);
        let mut found = attacks::pawn(!by, square) & self.with_role(Role::Pawn)
            | attacks::knight(square) & self.with_role(Role::Knight)
            | attacks::king(square) & self.with_role(Role::King);
        found |= attacks::bishop(square, occupied) & self.diagonal_sliders();
        found |= attacks::rook(square, occupied) & self.straight_sliders();
        found & theirs
    }

    /// The position after a legal move.
    #[inline]
    #[must_use]
    pub fn after(&self, next: Move) -> Position {
        let mut position = *self;
        position.make(next);
        position
    }

    /// The position if the player could pass. The player must not be in check.
    #[must_use]
    pub fn after_pass(&self) -> Position {
        let mut position = *self;
        position.quiet_plies = position.quiet_plies.saturating_add(1);
        position.end_turn();
        position
    }

    /// Makes a legal move.
    #[inline(always)]
    pub fn make(&mut self, next: Move) {
        let us = self.turn;
        let Move { role, from, to, kind } = next;
        self.quiet_plies = if role == Role::Pawn { 0 } else { self.quiet_plies.saturating_add(1) };
        if kind == MoveKind::Castle {
            let castle = Castle::new(from, to);
            self.toggle(us, Role::King, from);
            self.toggle(us, Role::Rook, to);
            self.toggle(us, Role::King, castle.king_to);
            self.toggle(us, Role::Rook, castle.rook_to);
        } else {
            if let Some(victim) = self.role_at(next.victim_square()) {
                self.toggle(!us, victim, next.victim_square());
                self.quiet_plies = 0;
            }
            self.toggle(us, role, from);
            self.toggle(us, next.promotion().unwrap_or(role), to);
        }
        let touched = if role == Role::King { Bitboard::rank(us.rank(0)) } else { from.bit() } | to.bit();
        self.toggle_castling(self.castling & touched);
        self.end_turn();
        if role == Role::Pawn && from.index().abs_diff(to.index()) == 16 {
            self.offer_en_passant(from.offset(us.forward()));
        }
    }

    #[inline(always)]
    fn end_turn(&mut self) {
        if let Some(square) = self.en_passant.take() {
            self.key ^= zobrist::en_passant(square);
        }
        self.move_number = self.move_number.saturating_add(self.turn as u32);
        self.turn = !self.turn;
        self.key ^= zobrist::BLACK_TO_MOVE;
        self.find_checks();
    }

    #[inline(always)]
    fn toggle(&mut self, color: Color, role: Role, square: Square) {
        self.by_role[role as usize] ^= square.bit();
        self.by_color[color as usize] ^= square.bit();
        self.key ^= zobrist::piece(color, role, square);
    }

    #[inline(always)]
    pub(super) fn toggle_castling(&mut self, rooks: Bitboard) {
        self.castling ^= rooks;
        self.key ^= zobrist::castling(rooks);
    }

    /// Notes that a pawn has just passed this square, if it can legally be captured there.
    #[inline(always)]
    pub(super) fn offer_en_passant(&mut self, square: Square) {
        if self.en_passant_captures(square).next().is_some() {
            self.en_passant = Some(square);
            self.key ^= zobrist::en_passant(square);
        }
    }

    /// En passant empties two squares at once, so pins do not tell whether it is legal: each capture is tried.
    #[inline(always)]
    pub(super) fn en_passant_captures(&self, to: Square) -> impl Iterator<Item = Move> {
        (attacks::pawn(!self.turn, to) & self.pieces_of(self.turn, Role::Pawn))
            .map(move |from| Move { role: Role::Pawn, from, to, kind: MoveKind::EnPassant })
            .filter(|&capture| self.checkers_after(capture).is_empty())
    }

    /// The pieces that would attack the mover's king after a move that is not castling.
    pub(super) fn checkers_after(&self, next: Move) -> Bitboard {
        let victim = next.victim_square().bit();
        let occupied = self.occupied() & !next.from.bit() & !victim | next.to.bit();
        let king = if next.role == Role::King { next.to } else { self.king(self.turn) };
        self.attackers(king, !self.turn, occupied) & !victim
    }

    #[inline(always)]
    fn find_checks(&mut self) {
        let king = self.king(self.turn);
        let theirs = self.with_color(!self.turn);
        let leapers = attacks::pawn(self.turn, king) & self.with_role(Role::Pawn)
            | attacks::knight(king) & self.with_role(Role::Knight);
        let in_line =
            attacks::diagonals(king) & self.diagonal_sliders() | attacks::straights(king) & self.straight_sliders();
        let mut checkers = leapers & theirs;
        let mut shields = Bitboard::EMPTY;
        for slider in in_line & theirs {
            let blockers = attacks::between(king, slider) & self.occupied();
            if blockers.is_empty() {
                checkers |= slider.bit();
            } else if !blockers.has_many() {
                shields |= blockers;
            }
        }
        self.checkers = checkers;
        self.shields = shields;
    }
}

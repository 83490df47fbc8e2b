//! A board without kings on which only the learner moves. The other side only captures what is left in its reach.

use std::collections::{HashSet, VecDeque};

use tabuleiro_rules::{
    Move, Piece, Role, Side, Square,
    internals::{self, Bitboard, Color},
};

use crate::reach::{bit, bits, reach};

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    /// In the order of their squares, so that equal boards compare equal.
    pub(crate) pieces: Vec<(Square, Piece)>,
    /// The squares that are still to be visited.
    pub(crate) targets: Vec<Square>,
    pub(crate) side: Side,
    rocks: u64,
    size: u8,
}

impl Board {
    pub(crate) fn new(size: u8, side: Side, pieces: &[(Square, Piece)], targets: &[Square], rocks: &[Square]) -> Board {
        let mut pieces = pieces.to_vec();
        pieces.sort_by_key(|&(square, _)| square);
        Board { pieces, targets: targets.to_vec(), side, rocks: bits(rocks.iter().copied()).0, size }
    }

    pub(crate) fn piece_at(&self, square: Square) -> Option<Piece> {
        self.pieces.iter().find(|&&(at, _)| at == square).map(|&(_, piece)| piece)
    }

    pub(crate) fn rocks(&self) -> Bitboard {
        Bitboard(self.rocks)
    }

    pub(crate) fn occupied(&self) -> Bitboard {
        bits(self.pieces.iter().map(|&(square, _)| square)) | self.rocks()
    }

    fn of(&self, side: Side) -> impl Iterator<Item = (Square, Piece)> {
        self.pieces.iter().copied().filter(move |(_, piece)| piece.side() == side)
    }

    /// Where a piece can go if these squares are occupied.
    pub(crate) fn destinations(&self, from: Square, piece: Piece, occupied: Bitboard) -> Bitboard {
        let enemies = bits(self.of(self.side.opponent()).map(|(square, _)| square));
        let reach = reach(piece, from, occupied);
        match piece.role() {
            Some(Role::Pawn) => {
                let color = Color::of(self.side);
                let single = bit(from).shift(color.forward()) & !occupied;
                let double = (single & Bitboard::rank(color.rank(2))).shift(color.forward()) & !occupied;
                single | double | reach & enemies
            }
            Some(_) => reach & (!occupied | enemies),
            None => reach & !occupied,
        }
    }

    /// Every move, with a king's steps into danger.
    pub(crate) fn moves(&self) -> Vec<Move> {
        let (mut moves, occupied) = (Vec::new(), self.occupied());
        for (from, piece) in self.of(self.side) {
            let on_board = |to: &internals::Square| to.file().max(to.rank()) < self.size;
            for to in self.destinations(from, piece, occupied).filter(on_board) {
                let plain = Move::new(from, to.into());
                if piece.role() == Some(Role::Pawn) && Bitboard::BACK_RANKS.has(to) {
                    moves.extend(Role::PROMOTIONS.map(|role| plain.promoting_to(role)));
                } else {
                    moves.push(plain);
                }
            }
        }
        moves
    }

    /// Makes a move of either side, which must be possible.
    pub(crate) fn after(&self, next: Move) -> Board {
        let mut after = self.clone();
        let Some(moved) = self.piece_at(next.from()) else { return after };
        let promoted = next.promotion().and_then(|role| format!("{}-{role}", moved.side()).parse().ok());
        after.pieces.retain(|&(square, _)| square != next.from() && square != next.to());
        after.pieces.push((next.to(), promoted.unwrap_or(moved)));
        after.pieces.sort_by_key(|&(square, _)| square);
        after.targets.retain(|&target| target != next.to());
        after
    }

    /// A capture that the other side can make.
    pub(crate) fn capture(&self) -> Option<Move> {
        let (ours, occupied) = (bits(self.of(self.side).map(|(square, _)| square)), self.occupied());
        let capture = |(from, piece)| Some(Move::new(from, (reach(piece, from, occupied) & ours).lowest()?.into()));
        self.of(self.side.opponent()).find_map(capture)
    }

    /// A shortest way to visit every target without being captured, by breadth-first search.
    pub(crate) fn shortest_way(&self, may_promote: bool) -> Option<Vec<Move>> {
        let mut seen = HashSet::from([self.clone()]);
        let mut waiting = VecDeque::from([(self.clone(), Vec::new())]);
        while let Some((board, way)) = waiting.pop_front() {
            if board.targets.is_empty() {
                return Some(way);
            }
            for next in board.moves().into_iter().filter(|next| may_promote || next.promotion().is_none()) {
                let after = board.after(next);
                if after.capture().is_none() && seen.insert(after.clone()) {
                    waiting.push_back((after, [&way[..], &[next]].concat()));
                }
            }
        }
        None
    }
}

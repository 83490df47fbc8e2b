//! Exercises in which only the learner moves: collecting stars, and capturing everything.

mod board;

use tabuleiro_engine::Interrupt;
use tabuleiro_host::protocol::LastMove;
use tabuleiro_rules::{
    Draft, Match, Move, MoveError, Piece, Role, Square,
    internals::{self, Bitboard, attacks},
};

pub(crate) use board::Board;

use crate::{
    exercise::{Exercise, Goal},
    fault::Fault,
    frame::{Frame, danger, guide},
    reach::bit,
    task::Task,
};

pub(crate) struct Solo<'a> {
    exercise: &'a Exercise,
    board: Board,
    last: Option<LastMove>,
}

impl<'a> Solo<'a> {
    pub(crate) fn new(exercise: &'a Exercise) -> Solo<'a> {
        let start = exercise.start();
        let (pieces, side) = (start.pieces(), start.turn());
        let enemies = pieces.iter().filter(|(_, piece)| piece.side() != side).map(|&(square, _)| square);
        let targets = if exercise.goal == Goal::Clear { enemies.collect() } else { exercise.targets() };
        Solo { exercise, board: Board::new(start.size(), side, &pieces, &targets, &exercise.rocks()), last: None }
    }

    fn after(&self, next: Move, piece: Piece) -> Solo<'a> {
        let last = LastMove {
            played: next,
            notation: next.to_string(),
            piece,
            slides: vec![[next.from(), next.to()]],
            captured: self.board.piece_at(next.to()),
            converted: Vec::new(),
        };
        Solo { exercise: self.exercise, board: self.board.after(next), last: Some(last) }
    }

    /// A pawn that has missed its star could come back as a queen, but only where the exercise is about that.
    fn shortest_way(&self) -> Option<Vec<Move>> {
        let needs_promotion = || Solo::new(self.exercise).board.shortest_way(false).is_none();
        self.board.shortest_way(false).or_else(|| self.board.shortest_way(needs_promotion()))
    }

    /// The capture that makes a king's step illegal.
    fn check_after(&self, next: Move) -> Option<Move> {
        self.board.piece_at(next.from()).filter(|piece| piece.role() == Some(Role::King))?;
        self.board.after(next).capture().filter(|capture| capture.to() == next.to())
    }

    /// Why a piece cannot make a move: a ring on what is in its way, or else arrows to where it can go.
    fn refuse(&self, next: Move, piece: Piece) -> (Fault, Vec<Frame>) {
        let (from, to, moves) = (next.from(), next.to(), self.frame().view.legal);
        let is_on_board = to.file().max(to.rank()) < self.exercise.start().size();
        if is_on_board && (self.board.destinations(from, piece, Bitboard::EMPTY) & bit(to)).has_any() {
            let ends = [from, to].map(|square| internals::Square::new(square.file(), square.rank()));
            let in_the_way = (attacks::between(ends[0], ends[1]) | bit(to)) & self.board.occupied();
            if let Some(nearest) = if ends[0] < ends[1] { in_the_way.lowest() } else { in_the_way.highest() } {
                let square = Square::from(nearest);
                let is_rock = self.board.rocks().has(nearest);
                let fault = if is_rock { Fault::Rock } else { Fault::Illegal(MoveError::Blocked(square)) };
                return (fault, vec![self.frame().with([danger(square, square)])]);
            }
        }
        let ways = moves.iter().filter(|way| way.from() == from).map(|way| guide(way.to(), way.to()));
        (Fault::Illegal(MoveError::WrongWay(piece, next)), vec![self.frame().with(ways)])
    }
}

impl Task for Solo<'_> {
    fn frame(&self) -> Frame {
        let start = self.exercise.start();
        let mut frame = Frame::of(&Match::new(start.clone()));
        frame.view.position =
            Draft::of(start.game(), start.size(), self.board.pieces.clone(), start.turn()).to_string();
        frame.view.board = self.board.pieces.iter().copied().collect();
        frame.view.legal = self.board.moves().into_iter().filter(|&next| self.check_after(next).is_none()).collect();
        frame.view.last = self.last.clone();
        frame.rocks = self.exercise.rocks();
        if self.exercise.goal == Goal::Stars {
            frame.stars = self.board.targets.clone();
        }
        frame
    }

    fn is_solved(&self) -> bool {
        self.board.targets.is_empty()
    }

    fn advance(&mut self, next: Move) -> Result<Move, (Fault, Vec<Frame>)> {
        let piece = match self.board.piece_at(next.from()) {
            Some(piece) if piece.side() == self.board.side => piece,
            Some(_) => return Err((Fault::Illegal(MoveError::NotYourPiece(next.from())), vec![self.frame()])),
            None => return Err((Fault::Illegal(MoveError::NoPiece(next.from())), vec![self.frame()])),
        };
        if !self.board.moves().contains(&next) {
            return Err(self.refuse(next, piece));
        }
        let after = self.after(next, piece);
        if let Some(capture) = after.board.capture()
            && let (Some(by), Some(victim)) = (after.board.piece_at(capture.from()), after.board.piece_at(capture.to()))
        {
            let arrow = [danger(capture.from(), capture.to())];
            if self.check_after(next).is_some() {
                return Err((
                    Fault::Illegal(MoveError::KingInCheck(capture.from(), by)),
                    vec![self.frame().with(arrow)],
                ));
            }
            let taken = Frame { stars: after.frame().stars, ..after.after(capture, by).frame() };
            return Err((Fault::Captured { by, victim }, vec![after.frame().with(arrow), taken]));
        }
        // Any other move can be undone, or only clears the way.
        if piece.role() == Some(Role::Pawn) && after.shortest_way().is_none() {
            return Err((Fault::OutOfReach, vec![after.frame().with([danger(next.to(), next.to())])]));
        }
        *self = after;
        Ok(next)
    }

    fn hint(&self, _: &dyn Interrupt) -> Option<Move> {
        self.shortest_way()?.first().copied()
    }
}

//! Exercises that are answered by touching squares.

use tabuleiro_engine::Interrupt;
use tabuleiro_rules::{Match, Move, MoveError, Square};

use crate::{
    exercise::{Clue, Exercise},
    fault::Fault,
    frame::{Frame, danger, guide},
    task::Task,
};

pub(crate) struct Squares {
    board: Frame,
    clue: Clue,
    left: Vec<Square>,
    found: Vec<Square>,
}

impl Squares {
    pub(crate) fn new(exercise: &Exercise, clue: Clue) -> Squares {
        let mut board = Frame::of(&Match::new(exercise.start().clone()));
        // The arrow of a check could be the answer.
        board.shapes.clear();
        Squares { board, clue, left: exercise.targets(), found: Vec::new() }
    }

    /// Squares that are asked for by name come one at a time.
    fn wanted(&self) -> Option<Square> {
        self.left.first().copied().filter(|_| self.clue == Clue::Names)
    }
}

impl Task for Squares {
    fn frame(&self) -> Frame {
        let stars = if self.clue == Clue::Stars { self.left.clone() } else { Vec::new() };
        let rings = self.found.iter().map(|&square| guide(square, square));
        Frame { stars, wanted: self.wanted(), ..self.board.clone() }.with(rings)
    }

    fn is_solved(&self) -> bool {
        self.left.is_empty()
    }

    fn advance(&mut self, next: Move) -> Result<Move, (Fault, Vec<Frame>)> {
        let square = next.to();
        if next != Move::new(square, square) || square.file().max(square.rank()) >= self.board.view.size {
            return Err((Fault::Illegal(MoveError::Unreadable), vec![self.frame()]));
        }
        if self.found.contains(&square) {
            return Err((Fault::Illegal(MoveError::Taken(square)), vec![self.frame()]));
        }
        if !self.left.contains(&square) || self.wanted().is_some_and(|wanted| wanted != square) {
            // From the letter and from the number, to where they meet.
            let from_edges = self.wanted().into_iter().flat_map(|wanted| {
                [Square::new(wanted.file(), 0), Square::new(0, wanted.rank())].map(|edge| guide(edge, wanted))
            });
            return Err((
                Fault::OtherSquare(square),
                vec![self.frame().with(from_edges).with([danger(square, square)])],
            ));
        }
        self.left.retain(|&other| other != square);
        self.found.push(square);
        Ok(next)
    }

    fn hint(&self, _: &dyn Interrupt) -> Option<Move> {
        self.left.first().map(|&square| Move::new(square, square))
    }
}

//! What the kinds of exercise have in common.

use tabuleiro_engine::Interrupt;
use tabuleiro_rules::Move;

use crate::{fault::Fault, frame::Frame};

#[derive(Clone, Debug)]
pub enum Verdict {
    /// The board after the move, and after the other side's reply if there is one.
    Right(Vec<Frame>),
    /// The boards that show why. The move is not kept.
    Wrong(Fault, Vec<Frame>),
}

/// An exercise part of the way through.
pub(crate) trait Task {
    fn frame(&self) -> Frame;

    fn is_solved(&self) -> bool;

    /// Makes a move of whichever side is to move, unless it is illegal or a wrong one of the learner's.
    fn advance(&mut self, next: Move) -> Result<Move, (Fault, Vec<Frame>)>;

    /// The other side's move, if it is to move.
    fn reply(&self, _: &dyn Interrupt) -> Option<Move> {
        None
    }

    /// A right move on a shortest way.
    fn hint(&self, stop: &dyn Interrupt) -> Option<Move>;
}

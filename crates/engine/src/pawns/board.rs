//! A position of pawn wars in three bitboards. It is turned round after each move, so the side to move always goes up.

use arrayvec::ArrayVec;
use tabuleiro_rules::{Move, Position, Square};

const FILE_A: u64 = 0x0101_0101_0101_0101;
const FILE_H: u64 = FILE_A << 7;

pub(super) const fn rank(rank: u32) -> u64 {
    0xff << (8 * rank)
}

/// The squares to the left and right of these.
pub(super) const fn beside(squares: u64) -> u64 {
    (squares & !FILE_A) >> 1 | (squares & !FILE_H) << 1
}

/// Squares count from 0 at the left of the mover's first rank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Step {
    pub(super) from: u8,
    pub(super) to: u8,
}

impl Step {
    pub(super) fn captures(self) -> bool {
        self.from % 8 != self.to % 8
    }

    /// For the side of this [index](tabuleiro_rules::Side::index).
    pub(super) fn coordinates(self, side: usize) -> Move {
        let square = |index: u8| Square::new(index % 8, if side == 0 { index / 8 } else { 7 - index / 8 });
        Move::new(square(self.from), square(self.to))
    }
}

/// Eight pawns have at most four moves each.
pub(super) type Steps = ArrayVec<Step, 32>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Board {
    pub(super) ours: u64,
    pub(super) theirs: u64,
    /// The square on which we may capture en passant.
    pub(super) passed: u64,
}

impl Board {
    pub(super) fn new(position: &Position) -> Board {
        let turn = position.turn();
        let bit = |square: Square| {
            let upright = 1_u64 << (8 * square.rank() + square.file());
            if turn.index() == 0 { upright } else { upright.swap_bytes() }
        };
        let mut board = Board { ours: 0, theirs: 0, passed: position.draft().en_passant().map_or(0, bit) };
        for (square, piece) in position.pieces() {
            *(if piece.side() == turn { &mut board.ours } else { &mut board.theirs }) |= bit(square);
        }
        board
    }

    /// The same pawns, as the other side sees them.
    pub(super) fn turned(&self) -> Board {
        Board { ours: self.theirs.swap_bytes(), theirs: self.ours.swap_bytes(), passed: 0 }
    }

    pub(super) fn empty(&self) -> u64 {
        !(self.ours | self.theirs)
    }

    /// Whether they have arrived, or we have no move.
    pub(super) fn is_lost(&self) -> bool {
        let targets = (self.ours << 8) & self.empty() | beside(self.ours << 8) & (self.theirs | self.passed);
        self.theirs & rank(0) != 0 || targets == 0
    }

    pub(super) fn steps(&self, only_captures: bool) -> Steps {
        let prey = self.theirs | self.passed;
        let singles = if only_captures { 0 } else { (self.ours << 8) & self.empty() };
        let doubles = (singles & rank(2)) << 8 & self.empty();
        let (left, right) = ((self.ours & !FILE_A) << 7 & prey, (self.ours & !FILE_H) << 9 & prey);
        let mut steps = Steps::new();
        for (mut targets, length) in [(left, 7), (right, 9), (doubles, 16), (singles, 8)] {
            while targets != 0 {
                let to = targets.trailing_zeros() as u8;
                steps.push(Step { from: to - length, to });
                targets &= targets - 1;
            }
        }
        steps
    }

    pub(super) fn after(&self, Step { from, to }: Step) -> Board {
        let target = 1 << to;
        let victim = if target == self.passed { target >> 8 } else { target };
        let moved = Board { ours: self.ours ^ (1 << from | target), theirs: self.theirs & !victim, passed: 0 };
        let may_be_taken = to - from == 16 && beside(target) & self.theirs != 0;
        Board { passed: if may_be_taken { (target >> 8).swap_bytes() } else { 0 }, ..moved.turned() }
    }
}

#[cfg(test)]
mod tests {
    use tabuleiro_rules::{Game, Match, Setup};

    use super::*;

    #[test]
    fn it_plays_as_the_rules_do() {
        let mut dice = fastrand::Rng::with_seed(8);
        for _ in 0..300 {
            let mut game = Match::new(Setup::new(Game::Pawns).start().unwrap());
            let mut board = Board::new(game.position());
            while !board.is_lost() {
                let (steps, side) = (board.steps(false), game.position().turn().index());
                assert_eq!(steps.len(), game.legal_moves().len(), "{}", game.position());
                let step = dice.choice(steps).unwrap();
                assert_eq!(game.play(step.coordinates(side)).unwrap().captured().is_some(), step.captures());
                board = board.after(step);
                assert_eq!(board, Board::new(game.position()));
            }
            assert_eq!(game.outcome().unwrap().winner(), Some(game.position().turn().opponent()));
        }
    }
}

//! A square of the chess board as a bit's index.

use crate::MoveError;

/// From 0 for a1, along each rank, to 63 for h8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Square(u8);

impl Square {
    pub const fn new(file: u8, rank: u8) -> Square {
        Square(rank * 8 + file)
    }

    pub const fn from_index(index: u8) -> Square {
        Square(index)
    }

    /// The remainder changes nothing, but lets the compiler drop the bounds check on tables of 64.
    pub const fn index(self) -> usize {
        self.0 as usize % 64
    }

    pub const fn file(self) -> u8 {
        self.0 % 8
    }

    pub const fn rank(self) -> u8 {
        self.0 / 8
    }

    /// The square so many indices on. The caller knows that it is on the board.
    pub const fn offset(self, by: i8) -> Square {
        Square(self.0.wrapping_add_signed(by))
    }

    pub(crate) fn within_board(square: crate::Square) -> Result<Square, MoveError> {
        MoveError::unless_on_board(square, 8).map(|square| Square::new(square.file(), square.rank()))
    }
}

impl From<Square> for crate::Square {
    #[inline]
    fn from(square: Square) -> crate::Square {
        crate::Square::new(square.file(), square.rank())
    }
}

//! White and black.

use std::ops::Not;

use crate::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Color {
    White,
    Black,
}

impl Color {
    pub const BOTH: [Color; 2] = [Color::White, Color::Black];

    /// What one step forward adds to a square's index.
    pub const fn forward(self) -> i8 {
        match self {
            Color::White => 8,
            Color::Black => -8,
        }
    }

    /// A rank counted from this colour's side of the board: `rank(0)` is where its king starts.
    pub const fn rank(self, rank: u8) -> u8 {
        match self {
            Color::White => rank,
            Color::Black => 7 - rank,
        }
    }

    pub const fn side(self) -> Side {
        match self {
            Color::White => Side::White,
            Color::Black => Side::Black,
        }
    }

    pub const fn of(side: Side) -> Color {
        Color::BOTH[side.index()]
    }
}

impl Not for Color {
    type Output = Color;

    #[inline]
    fn not(self) -> Color {
        match self {
            Color::White => Color::Black,
            Color::Black => Color::White,
        }
    }
}

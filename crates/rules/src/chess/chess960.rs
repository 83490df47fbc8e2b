//! The 960 start arrays, in Scharnagl's numbering.

use super::{Bitboard, Color, Position, Square};
use crate::Role;

/// The number of the ordinary array.
pub(super) const USUAL: u64 = 518;

impl Position {
    /// The start position of this number, modulo 960.
    pub(super) fn array(number: u64) -> Position {
        let row = back_rank((number % 960) as usize);
        let pieces = Color::BOTH.into_iter().flat_map(|color| {
            (0..8).flat_map(move |file| {
                [(0, row[usize::from(file)]), (1, Role::Pawn)]
                    .map(|(rank, role)| (Square::new(file, color.rank(rank)), color, role))
            })
        });
        let mut position = Position::unchecked(pieces, Color::White);
        position.toggle_castling(position.with_role(Role::Rook));
        position
    }

    /// Whether every piece stands as in one of the arrays.
    pub(super) fn is_an_array(&self) -> bool {
        let same = |other: Position| {
            self.with_color(Color::White) == other.with_color(Color::White)
                && Role::ALL.into_iter().all(|role| self.with_role(role) == other.with_role(role))
        };
        self.with_role(Role::Pawn) == Bitboard::rank(1) | Bitboard::rank(6) && (0..960).map(Position::array).any(same)
    }
}

fn back_rank(number: usize) -> [Role; 8] {
    const KNIGHTS: [(usize, usize); 10] =
        [(0, 1), (0, 2), (0, 3), (0, 4), (1, 2), (1, 3), (1, 4), (2, 3), (2, 4), (3, 4)];
    // Each piece is inserted among those already placed, so the king stays between the rooks.
    let mut row = vec![Role::Rook, Role::King, Role::Rook];
    let (left, right) = KNIGHTS[number / 96];
    row.insert(left, Role::Knight);
    row.insert(right, Role::Knight);
    row.insert(number / 16 % 6, Role::Queen);
    let (light, dark) = (number % 4 * 2 + 1, number / 4 % 4 * 2);
    row.insert(light.min(dark), Role::Bishop);
    row.insert(light.max(dark), Role::Bishop);
    std::array::from_fn(|file| row[file])
}

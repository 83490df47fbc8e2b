//! Which squares a piece bears on, on any board: also one without kings, which the rules do not play.

use tabuleiro_rules::{
    Piece, Side, Square,
    internals::{self, Bitboard, Color, attacks},
};

pub(crate) fn bit(square: Square) -> Bitboard {
    internals::Square::new(square.file(), square.rank()).bit()
}

pub(crate) fn bits(squares: impl IntoIterator<Item = Square>) -> Bitboard {
    squares.into_iter().fold(Bitboard::EMPTY, |all, square| all | bit(square))
}

/// The squares that a chess piece attacks, or that a piece of Cruzes steps to and converts on.
pub(crate) fn reach(piece: Piece, from: Square, occupied: Bitboard) -> Bitboard {
    let from = internals::Square::new(from.file(), from.rank());
    match piece.role() {
        Some(role) => attacks::of(role, Color::of(piece.side()), from, occupied),
        None if piece.side() == Side::Plus => attacks::king(from) & attacks::straights(from),
        None => attacks::king(from) & attacks::diagonals(from),
    }
}

/// The pieces of one side that bear on a square.
pub(crate) fn attackers(pieces: &[(Square, Piece)], target: Square, side: Side) -> Vec<Square> {
    let occupied = bits(pieces.iter().map(|&(square, _)| square));
    let bears = |&&(from, piece): &&(Square, Piece)| {
        piece.side() == side && (reach(piece, from, occupied) & bit(target)).has_any()
    };
    pieces.iter().filter(bears).map(|&(square, _)| square).collect()
}

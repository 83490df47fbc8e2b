//! The first position of a chess game.

use super::{Color, Position, chess960, fen, matrix};
use crate::{SetupError, Side};

/// The usual array, or the Chess960 array that the lot chooses.
pub(crate) fn start(chess960: bool, lot: Option<u64>) -> Position {
    let mut position = Position::array(lot.filter(|_| chess960).unwrap_or(chess960::USUAL));
    position.chess960 = chess960;
    position
}

/// The position in a FEN or a numeric board, and the first castling right that it had to go without.
pub(crate) fn read(
    text: &str,
    first: Option<Side>,
    chess960: bool,
) -> Result<(Position, Option<SetupError>), SetupError> {
    let first = first.map(Color::of);
    if matrix::looks_numeric(text) {
        matrix::read(text, first, chess960).map(|position| (position, None))
    } else {
        fen::read(text, first, chess960)
    }
}

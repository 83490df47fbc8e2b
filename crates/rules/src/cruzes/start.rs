//! The first position of a Cruzes game: the usual one, or one read from text.

use super::Position;
use crate::{Draft, Game, Piece, SetupError, Side, Square, board_text, setup_error::excerpt};

pub(crate) const MIN_SIZE: u8 = 5;
pub(crate) const MAX_SIZE: u8 = 99;

/// The usual start. Unless `first` is given, the lot decides who moves first.
pub(crate) fn start(size: Option<u64>, first: Option<Side>, lot: Option<u64>) -> Result<Position, SetupError> {
    let size = checked_size(size.unwrap_or(MIN_SIZE.into()))?;
    let row = |rank, team| (0..size).step_by(2).map(move |file| (Square::new(file, rank), team));
    let by_lot = Game::Cruzes.sides()[(lot.unwrap_or(0) % 2) as usize];
    let pieces = row(0, Side::Plus).chain(row(size - 1, Side::Cross)).collect();
    Ok(Position::new(size, pieces, first.unwrap_or(by_lot)))
}

fn checked_size(size: u64) -> Result<u8, SetupError> {
    if size < MIN_SIZE.into() {
        Err(SetupError::TooSmall(size))
    } else if size > MAX_SIZE.into() {
        Err(SetupError::TooLarge(size))
    } else if size.is_multiple_of(2) {
        Err(SetupError::EvenSize(size))
    } else {
        Ok(size as u8)
    }
}

fn team(letter: char) -> Option<Side> {
    match letter {
        '+' => Some(Side::Plus),
        'x' | 'X' | '×' => Some(Side::Cross),
        _ => None,
    }
}

pub(crate) fn read(text: &str, first: Option<Side>) -> Result<Position, SetupError> {
    let Draft { size, pieces, turn, .. } = read_diagram(text, first)?;
    let wanted = usize::from(size) + 1;
    if pieces.len() != wanted {
        return Err(SetupError::PieceCount { found: pieces.len(), wanted });
    }
    Ok(Position::new(size, pieces.into_iter().map(|(square, piece)| (square, piece.side())).collect(), turn))
}

/// Reads a board with any number of pieces.
pub(crate) fn read_diagram(text: &str, first: Option<Side>) -> Result<Draft, SetupError> {
    let mut fields = text.split_whitespace();
    let board = fields.next().ok_or(SetupError::Empty)?;
    if let Some(stray) = board.chars().find(|&c| team(c).is_none() && !c.is_ascii_digit() && c != '/') {
        return Err(SetupError::UnknownPiece(stray.to_string()));
    }
    let size = checked_size(board.split('/').count() as u64)?;
    let pieces = board_text::read(board, size, |letter| Some(Piece::new(team(letter)?, None)))?;
    let turn = match fields.next() {
        Some(field) => {
            field.parse().ok().and_then(team).ok_or_else(|| SetupError::BadTurn(Game::Cruzes, excerpt(field)))?
        }
        None => first.ok_or(SetupError::NoTurn(Game::Cruzes))?,
    };
    match fields.next() {
        Some(extra) => Err(SetupError::ExtraText(excerpt(extra))),
        None => Ok(Draft::of(Game::Cruzes, size, pieces, turn)),
    }
}

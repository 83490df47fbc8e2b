//! The first position of a Cruzes game: the usual one, or one read from text.

use super::Position;
use crate::{Game, Setup, SetupError, Side, Square, board_text, setup_error::excerpt};

pub(crate) fn start(setup: &Setup) -> Result<Position, SetupError> {
    if setup.chess960 {
        return Err(SetupError::NoSuchOption(Game::Cruzes, "chess960"));
    }
    if let Some(text) = &setup.position {
        return read(text, setup.first);
    }
    let size = checked_size(setup.size.unwrap_or(Setup::MIN_SIZE.into()))?;
    let row = |rank, team| (0..size).step_by(2).map(move |file| (Square::new(file, rank), team));
    let by_lot = Game::Cruzes.sides()[(setup.lot.unwrap_or(0) % 2) as usize];
    let pieces = row(0, Side::Plus).chain(row(size - 1, Side::Cross)).collect();
    Ok(Position::new(size, pieces, setup.first.unwrap_or(by_lot)))
}

fn checked_size(size: u64) -> Result<u8, SetupError> {
    if size < Setup::MIN_SIZE.into() {
        Err(SetupError::TooSmall(size))
    } else if size > Setup::MAX_SIZE.into() {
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

fn read(text: &str, first: Option<Side>) -> Result<Position, SetupError> {
    let mut fields = text.split_whitespace();
    let board = fields.next().ok_or(SetupError::Empty)?;
    if let Some(stray) = board.chars().find(|&c| team(c).is_none() && !c.is_ascii_digit() && c != '/') {
        return Err(SetupError::UnknownPiece(stray.to_string()));
    }
    let size = checked_size(board.split('/').count() as u64)?;
    let pieces = board_text::read(board, size, team)?;
    let wanted = usize::from(size) + 1;
    if pieces.len() != wanted {
        return Err(SetupError::PieceCount { found: pieces.len(), wanted });
    }
    let turn = match fields.next() {
        Some(field) => {
            field.parse().ok().and_then(team).ok_or_else(|| SetupError::BadTurn(Game::Cruzes, excerpt(field)))?
        }
        None => first.ok_or(SetupError::NoTurn(Game::Cruzes))?,
    };
    match fields.next() {
        Some(extra) => Err(SetupError::ExtraText(excerpt(extra))),
        None => Ok(Position::new(size, pieces, turn)),
    }
}

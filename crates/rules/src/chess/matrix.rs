//! The numeric board: 8 × 8 numbers, rank 8 first. The tens give the kind of piece; the units are 1 for white and
//! 2 for black.

use super::{Bitboard, Color, Position, Square, placement, wing::Wing};
use crate::{Role, SetupError, rules::Rules, setup_error::excerpt};

fn number(color: Color, role: Role) -> u8 {
    role.traits().number * 10 + color as u8 + 1
}

/// People paste these from spreadsheets and from source code, so brackets and quotes count as separators.
fn fields(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || ",;|/[]{}()\"\u{feff}".contains(c)).filter(|field| !field.is_empty())
}

/// A FEN has at most ten fields that are numbers, apart from EPD operations, which follow a board with letters.
pub(crate) fn looks_numeric(text: &str) -> bool {
    if text.split_whitespace().next().is_some_and(|board| board.contains('/') && board.contains(['k', 'K'])) {
        return false;
    }
    let is_number = |field: &&str| field.bytes().all(|c| c.is_ascii_digit());
    let numbers = fields(text).filter(is_number).count();
    numbers > 10 || (numbers > 1 && !text.contains('/') && fields(text).all(|field| is_number(&field)))
}

/// A piece on its square.
type Placed = (Square, Color, Role);

/// The pieces, and the side to move if a last field of `w` or `b` names it.
pub(crate) fn read_numbers(text: &str) -> Result<(Vec<Placed>, Option<Color>), SetupError> {
    let mut numbers: Vec<_> = fields(text).collect();
    let told = numbers.pop_if(|last| last.chars().all(char::is_alphabetic)).map(placement::read_turn).transpose()?;
    let rows: Vec<_> = text
        .lines()
        .map(|row| fields(row).filter(|field| field.parse::<u8>().is_ok()).count())
        .filter(|&n| n > 0)
        .collect();

    let mut pieces = Vec::new();
    for (index, field) in numbers.iter().enumerate() {
        let unknown = || SetupError::UnknownPiece(excerpt(field));
        let value: u8 = field.parse().map_err(|_| unknown())?;
        if value != 0 && index < 64 {
            let mut all = Color::BOTH.into_iter().flat_map(|color| Role::ALL.map(|role| (color, role)));
            let (color, role) = all.find(|&(color, role)| number(color, role) == value).ok_or_else(unknown)?;
            pieces.push((Square::new(index as u8 % 8, 7 - index as u8 / 8), color, role));
        }
    }
    if let Some(row) = rows.iter().position(|&found| found != 8).filter(|_| rows.len() == 8) {
        return Err(SetupError::RankLength { rank: 8 - row, found: rows[row], wanted: 8 });
    }
    if numbers.len() != 64 {
        return Err(SetupError::NumberCount(numbers.len()));
    }
    Ok((pieces, told))
}

pub(super) fn read(text: &str, first: Option<Color>, chess960: bool) -> Result<Position, SetupError> {
    let (pieces, told) = read_numbers(text)?;
    let mut position = placement::place(pieces, told.or(first).unwrap_or(Color::White))?;
    position.chess960 = chess960;
    for color in Color::BOTH {
        let king = position.king(color);
        let rooks = position.pieces_of(color, Role::Rook);
        let rights = if chess960 && king.rank() == color.rank(0) {
            let outermost = [Wing::King, Wing::Queen].into_iter().filter_map(|wing| wing.outermost(rooks, king));
            outermost.fold(Bitboard::EMPTY, |all, rook| all | rook.bit())
        } else {
            position.rooks_at_home(color)
        };
        position.toggle_castling(rights);
    }
    Ok(position)
}

pub(crate) fn matrix(position: &dyn Rules) -> [[u8; 8]; 8] {
    let at = |square: Square| {
        let piece = position.piece_at(square.into())?;
        Some(number(Color::of(piece.side()), piece.role()?))
    };
    std::array::from_fn(|row| std::array::from_fn(|file| at(Square::new(file as u8, 7 - row as u8)).unwrap_or(0)))
}

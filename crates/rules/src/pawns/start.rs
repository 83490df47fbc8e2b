//! The first position of pawn wars: the usual one, or one read from a FEN or a numeric board.

use super::Position;
use crate::{
    Game, Letters, Role, SetupError, Side,
    chess::{self, Bitboard, Color, Square},
    setup_error::excerpt,
};

pub(crate) fn start() -> Position {
    Position { pawns: [Bitboard::rank(1), Bitboard::rank(6)], turn: Color::White, en_passant: None, move_number: 1 }
}

pub(crate) fn read(text: &str, first: Option<Side>) -> Result<Position, SetupError> {
    let first = first.map(Color::of);
    if chess::looks_numeric(text) {
        let (pieces, told) = chess::read_numbers(text)?;
        return place(pieces, told.or(first).unwrap_or(Color::White));
    }
    let mut fields = chess::split_operations(text).0.split_whitespace();
    let pieces = chess::read_board(fields.next().ok_or(SetupError::Empty)?)?;
    let turn = fields.next().map_or(first.ok_or(SetupError::NoTurn(Game::Pawns)), chess::read_turn)?;
    let mut position = place(pieces, turn)?;
    // Position editors leave `KQkq` on whatever the board holds.
    if let Some(rights) = fields.next().filter(|rights| !rights.chars().all(|letter| "KQkq-".contains(letter))) {
        return Err(SetupError::BadCastling(excerpt(rights)));
    }
    if let Some(field) = fields.next().filter(|&field| field != "-") {
        position.offer_en_passant(passed(&position, field).ok_or_else(|| SetupError::BadEnPassant(excerpt(field)))?);
    }
    let counter = |field: &str| field.parse::<u32>().map_err(|_| SetupError::BadCounter(excerpt(field)));
    fields.next().map(counter).transpose()?;
    position.move_number = fields.next().map_or(Ok(1), counter)?.max(1);
    fields.next().map_or(Ok(position), |extra| Err(SetupError::ExtraText(excerpt(extra))))
}

/// A position with these pieces, if they are pawns that could stand so.
fn place(pieces: Vec<(Square, Color, Role)>, turn: Color) -> Result<Position, SetupError> {
    let mut position = Position { pawns: [Bitboard::EMPTY; 2], turn, ..start() };
    for (square, color, role) in pieces {
        if role != Role::Pawn {
            let letter = Letters::English.letter(role);
            let written = if color == Color::White { letter } else { letter.to_ascii_lowercase() };
            return Err(SetupError::UnknownPiece(written.to_string()));
        }
        // One pawn on its far rank is the end of a game.
        let is_second_there = (position.occupied() & Bitboard::BACK_RANKS).has_any();
        if Bitboard::BACK_RANKS.has(square) && (square.rank() == color.rank(0) || is_second_there) {
            return Err(SetupError::PawnOnEdge(square.into()));
        }
        position.pawns[color as usize] |= square.bit();
    }
    let crowded = Color::BOTH.into_iter().find(|&color| position.pawns_of(color).len() > 8);
    crowded.map_or(Ok(position), |color| Err(SetupError::TooManyPieces(color.side())))
}

/// The square of this name, if a pawn of the waiting side can have just stepped over it.
fn passed(position: &Position, name: &str) -> Option<Square> {
    let (square, us) = (Square::within_board(name.parse().ok()?).ok()?, position.turn);
    let was_passed = square.rank() == us.rank(5)
        && position.pawns_of(!us).has(square.offset(-us.forward()))
        && (position.occupied() & (square.bit() | square.offset(us.forward()).bit())).is_empty();
    was_passed.then_some(square)
}

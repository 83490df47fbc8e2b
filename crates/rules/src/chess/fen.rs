//! Forsyth-Edwards Notation. We read X-FEN and Shredder-FEN castling and EPD operations, and write X-FEN.

use std::fmt::{self, Write};

use super::{Bitboard, Color, Position, Square, placement, wing::Wing};
use crate::{Draft, Game, Letters, Piece, Role, SetupError, board_text, setup_error::excerpt};

/// Position editors leave `KQkq` on whatever the board holds, so a right that cannot be used is dropped. The first
/// such right comes back with the position.
pub(super) fn read(
    text: &str,
    first: Option<Color>,
    chess960: bool,
) -> Result<(Position, Option<SetupError>), SetupError> {
    let (fields, operations) = split_operations(text);
    let mut fields = fields.split_whitespace();
    let pieces = read_board(fields.next().ok_or(SetupError::Empty)?)?;
    let turn = fields.next().map_or(first.ok_or(SetupError::NoTurn(Game::Chess)), placement::read_turn)?;

    let mut position = placement::place(pieces, turn)?;
    position.chess960 = chess960;
    let dropped = read_castling(&mut position, fields.next().unwrap_or("-"))?;
    read_en_passant(&mut position, fields.next().unwrap_or("-"))?;
    if let Some(field) = fields.next().or_else(|| operand(operations, "hmvc")) {
        position.quiet_plies = field.parse().map_err(|_| SetupError::BadCounter(excerpt(field)))?;
    }
    if let Some(field) = fields.next().or_else(|| operand(operations, "fmvn")) {
        // Some programs number the first move 0.
        position.move_number = field.parse::<u32>().map_err(|_| SetupError::BadCounter(excerpt(field)))?.max(1);
    }
    fields.next().map_or(Ok((position, dropped)), |extra| Err(SetupError::ExtraText(excerpt(extra))))
}

/// Reads only the board and the side to move.
pub(crate) fn read_diagram(game: Game, text: &str) -> Result<Draft, SetupError> {
    let mut fields = text.split_whitespace();
    let board = read_board(fields.next().ok_or(SetupError::Empty)?)?;
    let pieces = board.into_iter().map(|(at, color, role)| (at.into(), Piece::new(color.side(), Some(role))));
    Ok(Draft::of(game, 8, pieces, fields.next().map_or(Ok(Color::White), placement::read_turn)?.side()))
}

pub(crate) fn read_board(board: &str) -> Result<Vec<(Square, Color, Role)>, SetupError> {
    let ranks = board.split('/').count();
    if ranks != 8 {
        return Err(SetupError::RankCount(ranks));
    }
    let pieces = board_text::read(board, 8, |c| Some((color_of(c), Letters::English.role(c.to_ascii_uppercase())?)))?;
    Ok(pieces.into_iter().map(|(at, (color, role))| (Square::new(at.file(), at.rank()), color, role)).collect())
}

/// Splits the fields of a position from the EPD operations after them, such as `bm Nf3; id "1";`.
pub(crate) fn split_operations(text: &str) -> (&str, &str) {
    let end = text.find(';').unwrap_or(text.len());
    // A last operation often lacks its semicolon. UCI's `moves` is no operation: skipping it would be another position.
    let is_opcode = |word: &&str| {
        let is_name = word.starts_with(|c: char| c.is_ascii_alphabetic()) && *word != "moves";
        is_name && end < text.len() || ["am", "bm", "dm", "id", "c0", "hmvc", "fmvn"].contains(word)
    };
    let opcode = text[..end].split_whitespace().skip(4).find(|word| word.parse::<u32>().is_err()).filter(is_opcode);
    text.split_at(opcode.map_or(end, |word| word.as_ptr().addr() - text.as_ptr().addr()))
}

/// The operand of an EPD operation. Text in quotes is passed over.
fn operand<'a>(operations: &'a str, opcode: &str) -> Option<&'a str> {
    let unquoted = operations.split('"').step_by(2).flat_map(|part| part.split(';'));
    unquoted.map(str::split_whitespace).find_map(|mut words| (words.next()? == opcode).then(|| words.next())?)
}

fn color_of(letter: char) -> Color {
    if letter.is_ascii_uppercase() { Color::White } else { Color::Black }
}

fn in_case_of(color: Color, letter: char) -> char {
    if color == Color::White { letter.to_ascii_uppercase() } else { letter.to_ascii_lowercase() }
}

fn read_castling(position: &mut Position, field: &str) -> Result<Option<SetupError>, SetupError> {
    let mut dropped = None;
    let malformed = || SetupError::BadCastling(excerpt(field));
    for letter in field.chars().filter(|_| field != "-") {
        let color = color_of(letter);
        let king = position.king(color);
        let home = Bitboard::rank(color.rank(0));
        let rooks = position.pieces_of(color, Role::Rook) & home;
        let (rook, names_file) = match letter.to_ascii_lowercase() {
            'k' => (Wing::King.outermost(rooks, king), false),
            'q' => (Wing::Queen.outermost(rooks, king), false),
            file @ 'a'..='h' => ((rooks & Bitboard::file(file as u8 - b'a')).lowest(), true),
            _ => return Err(malformed()),
        };
        let is_at_home = |rook| position.rooks_at_home(color).has(rook);
        // `KQkq` beside a displaced king is more often a slip than Chess960, so it needs a clear sign.
        let may_castle = |&rook: &Square| position.chess960 || is_at_home(rook) || names_file || position.is_an_array();
        let Some(rook) = rook.filter(|_| home.has(king)).filter(may_castle) else {
            dropped.get_or_insert(SetupError::CastlingPieces(letter));
            continue;
        };
        position.chess960 |= !is_at_home(rook);
        if Wing::of(rook, king).outermost(position.castling_rooks() & home, king).is_some() {
            return Err(malformed());
        }
        position.toggle_castling(rook.bit());
    }
    Ok(dropped)
}

fn read_en_passant(position: &mut Position, field: &str) -> Result<(), SetupError> {
    if field == "-" {
        return Ok(());
    }
    let us = position.turn();
    let was_just_passed = |square: &Square| {
        square.rank() == us.rank(5)
            && position.pieces_of(!us, Role::Pawn).has(square.offset(-us.forward()))
            && (position.occupied() & (square.bit() | square.offset(us.forward()).bit())).is_empty()
    };
    let square = field.parse().ok().and_then(|square| Square::within_board(square).ok()).filter(was_just_passed);
    position.offer_en_passant(square.ok_or_else(|| SetupError::BadEnPassant(excerpt(field)))?);
    Ok(())
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |square| Some(in_case_of(self.color_at(square)?, Letters::English.letter(self.role_at(square)?)));
        let mut letters = Vec::with_capacity(32);
        letters.extend(self.occupied().filter_map(|square| Some((square.into(), letter(square)?))));
        let mut text = String::with_capacity(96);
        board_text::write(&mut text, 8, &letters)?;
        text.push_str(if self.turn() == Color::White { " w " } else { " b " });

        for (color, wing) in Color::BOTH.into_iter().flat_map(|color| [(color, Wing::King), (color, Wing::Queen)]) {
            let king = self.king(color);
            let rooks = self.pieces_of(color, Role::Rook);
            let Some(rook) = wing.outermost(rooks & self.castling_rooks(), king) else { continue };
            let letter = match wing {
                _ if wing.outermost(rooks, king) != Some(rook) => char::from(b'a' + rook.file()),
                Wing::King => 'k',
                Wing::Queen => 'q',
            };
            text.push(in_case_of(color, letter));
        }
        if self.castling_rooks().is_empty() {
            text.push('-');
        }
        match self.en_passant() {
            Some(square) => write!(text, " {}", crate::Square::from(square))?,
            None => text.push_str(" -"),
        }
        write!(text, " {} {}", self.quiet_plies, self.move_number)?;
        f.write_str(&text)
    }
}

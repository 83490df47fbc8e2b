//! A chess board that can be shown but not played from, such as a lesson's pawn structure without kings.

use std::fmt;

use super::{Color, fen, placement};
use crate::{
    Change, Letters, Move, MoveError, Outcome, Piece, Reason, SetupError, Side, Square, board_text, rules::Rules,
};

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Diagram {
    /// Sorted by square.
    pieces: Vec<(Square, Piece)>,
    turn: Color,
}

impl Diagram {
    /// Reads the board and the side to move of a FEN. The other fields mean nothing here.
    pub(crate) fn read(text: &str) -> Result<Diagram, SetupError> {
        let mut fields = text.split_whitespace();
        let board = fen::read_board(fields.next().ok_or(SetupError::Empty)?)?;
        let pieces = board.into_iter().map(|(at, color, role)| (at.into(), Piece::new(color.side(), Some(role))));
        let mut pieces: Vec<(Square, Piece)> = pieces.collect();
        pieces.sort_unstable_by_key(|&(at, _)| at);
        Ok(Diagram { pieces, turn: fields.next().map_or(Ok(Color::White), placement::read_turn)? })
    }
}

impl Rules for Diagram {
    fn size(&self) -> u8 {
        8
    }

    fn turn(&self) -> Side {
        self.turn.side()
    }

    fn move_number(&self) -> u32 {
        1
    }

    fn pieces(&self) -> Vec<(Square, Piece)> {
        self.pieces.clone()
    }

    fn piece_at(&self, square: Square) -> Option<Piece> {
        self.pieces.iter().find(|&&(at, _)| at == square).map(|&(_, piece)| piece)
    }

    fn checked_king(&self) -> Option<Square> {
        None
    }

    fn legal_moves(&self) -> Vec<Move> {
        Vec::new()
    }

    fn play(&self, _: Move) -> Result<(Diagram, Change), MoveError> {
        Err(MoveError::GameOver)
    }

    fn perft(&self, depth: u32) -> u64 {
        u64::from(depth == 0)
    }

    fn read_move(&self, _: &str, _: Letters) -> Result<Move, MoveError> {
        Err(MoveError::GameOver)
    }

    fn write_move(&self, _: Move) -> Result<String, MoveError> {
        Err(MoveError::GameOver)
    }

    fn key(&self) -> u64 {
        0
    }

    fn outcome(&self, _: usize) -> Option<Outcome> {
        None
    }

    fn claim(&self, _: usize) -> Option<Reason> {
        None
    }

    fn can_win(&self, _: Side) -> bool {
        false
    }

    fn points(&self, _: Side, _: &[Piece]) -> u32 {
        0
    }
}

impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter =
            |piece: Piece| Some(fen::in_case_of(Color::of(piece.side()), Letters::English.letter(piece.role()?)));
        let letters: Vec<_> = self.pieces.iter().filter_map(|&(at, piece)| Some((at, letter(piece)?))).collect();
        board_text::write(f, 8, &letters)?;
        write!(f, " {} - - 0 1", if self.turn == Color::White { 'w' } else { 'b' })
    }
}

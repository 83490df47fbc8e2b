//! A board that can be shown but not played from, such as a lesson's pawn structure without kings.

use crate::{Change, Draft, Game, Letters, Move, MoveError, Outcome, Piece, Reason, Side, Square, rules::Rules};

impl Rules for Draft {
    fn game(&self) -> Game {
        self.game
    }

    fn size(&self) -> u8 {
        self.size
    }

    fn turn(&self) -> Side {
        self.turn
    }

    fn move_number(&self) -> u32 {
        1
    }

    fn pieces(&self) -> Vec<(Square, Piece)> {
        self.pieces.clone().into_iter().collect()
    }

    fn piece_at(&self, square: Square) -> Option<Piece> {
        self.pieces.get(&square).copied()
    }

    fn checked_king(&self) -> Option<Square> {
        None
    }

    fn legal_moves(&self) -> Vec<Move> {
        Vec::new()
    }

    fn play(&self, _: Move) -> Result<(Draft, Change), MoveError> {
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

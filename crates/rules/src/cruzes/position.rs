//! A Cruzes position, and the rules that lead from one to the next.

use std::{cmp::Ordering, fmt};

use crate::{
    Change, Game, Letters, Move, MoveError, Outcome, Piece, Reason, Side, Square, board_text,
    rules::{Rules, own_piece},
    scramble::scramble,
};

/// A draw may be claimed after this many moves by each team, times the board's size, with no conversion.
const QUIET_MOVES_PER_RANK: u32 = 10;

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Position {
    size: u8,
    /// Sorted by square. A list, because the largest board has 9,801 squares and only 100 pieces.
    pieces: Vec<(Square, Side)>,
    turn: Side,
    move_number: u32,
    plies_since_conversion: u32,
}

/// A team moves, and converts, in its own four directions.
fn directions(team: Side) -> [(i8, i8); 4] {
    if team == Side::Plus { [(0, 1), (1, 0), (0, -1), (-1, 0)] } else { [(1, 1), (1, -1), (-1, -1), (-1, 1)] }
}

fn letter(team: Side) -> char {
    if team == Side::Plus { '+' } else { 'x' }
}

impl Position {
    pub(crate) fn after_pass(&self) -> Position {
        Position::new(self.size, self.pieces.to_vec(), self.turn.opponent())
    }

    pub(super) fn new(size: u8, mut pieces: Vec<(Square, Side)>, turn: Side) -> Position {
        pieces.sort_unstable();
        Position { size, pieces, turn, move_number: 1, plies_since_conversion: 0 }
    }

    fn team_at(&self, square: Square) -> Option<Side> {
        self.pieces.binary_search_by_key(&square, |&(at, _)| at).ok().map(|index| self.pieces[index].1)
    }

    fn count(&self, team: Side) -> usize {
        self.pieces.iter().filter(|&&(_, owner)| owner == team).count()
    }

    fn is_all_converted(&self) -> bool {
        self.pieces.iter().all(|&(_, team)| team == self.pieces[0].1)
    }

    /// The squares next to this one, in the directions of the team to move.
    fn neighbours(&self, square: Square) -> impl Iterator<Item = Square> {
        directions(self.turn).into_iter().filter_map(move |direction| square.step(direction, self.size))
    }

    fn moves(&self) -> impl Iterator<Item = Move> {
        let live = !self.is_all_converted();
        let own = self.pieces.iter().filter(move |&&(_, team)| live && team == self.turn);
        own.flat_map(|&(from, _)| {
            self.neighbours(from).filter(|&to| self.team_at(to).is_none()).map(move |to| Move::new(from, to))
        })
    }

    fn check(&self, next: Move) -> Result<Piece, MoveError> {
        let piece = own_piece(self, next.from())?;
        let to = MoveError::unless_on_board(next.to(), self.size)?;
        if self.is_all_converted() {
            Err(MoveError::GameOver)
        } else if !self.neighbours(next.from()).any(|square| square == to) {
            Err(MoveError::WrongWay(piece, next))
        } else if self.team_at(to).is_some() {
            Err(MoveError::Taken(to))
        } else if next.promotion().is_some() {
            Err(MoveError::BadPromotion)
        } else {
            Ok(piece)
        }
    }

    /// The position after a legal move, and the squares that it converted.
    fn after(&self, next: Move) -> (Position, Vec<Square>) {
        let enemy = self.turn.opponent();
        let mut converted: Vec<_> = self.neighbours(next.to()).filter(|&at| self.team_at(at) == Some(enemy)).collect();
        converted.sort_unstable();
        let pieces = self.pieces.iter().map(|&(square, team)| match square {
            _ if square == next.from() => (next.to(), team),
            _ if converted.contains(&square) => (square, self.turn),
            _ => (square, team),
        });
        let position = Position {
            move_number: self.move_number.saturating_add(self.turn.index() as u32),
            plies_since_conversion: if converted.is_empty() {
                self.plies_since_conversion.saturating_add(1)
            } else {
                0
            },
            ..Position::new(self.size, pieces.collect(), enemy)
        };
        (position, converted)
    }
}

impl Rules for Position {
    fn game(&self) -> Game {
        Game::Cruzes
    }

    fn size(&self) -> u8 {
        self.size
    }

    fn turn(&self) -> Side {
        self.turn
    }

    fn move_number(&self) -> u32 {
        self.move_number
    }

    fn pieces(&self) -> Vec<(Square, Piece)> {
        self.pieces.iter().map(|&(square, team)| (square, Piece::new(team, None))).collect()
    }

    fn piece_at(&self, square: Square) -> Option<Piece> {
        self.team_at(square).map(|team| Piece::new(team, None))
    }

    fn checked_king(&self) -> Option<Square> {
        None
    }

    fn legal_moves(&self) -> Vec<Move> {
        self.moves().collect()
    }

    fn play(&self, next: Move) -> Result<(Position, Change), MoveError> {
        let piece = self.check(next)?;
        let (position, converted) = self.after(next);
        Ok((position, Change { played: next, piece, castled: None, captured: None, converted }))
    }

    fn perft(&self, depth: u32) -> u64 {
        match depth {
            0 => 1,
            1 => self.moves().count() as u64,
            _ => self.moves().map(|next| self.after(next).0.perft(depth - 1)).sum(),
        }
    }

    fn read_move(&self, text: &str, _: Letters) -> Result<Move, MoveError> {
        if let Ok((alone, "")) = Square::split(text) {
            return Err(own_piece(self, alone).err().unwrap_or(MoveError::Unreadable));
        }
        let (next, "") = Move::split(text).map_err(MoveError::of_square)? else { return Err(MoveError::Unreadable) };
        self.check(next).map(|_| next)
    }

    fn write_move(&self, next: Move) -> Result<String, MoveError> {
        self.check(next).map(|_| next.to_string())
    }

    fn key(&self) -> u64 {
        let number =
            |at: Square, team: Side| u64::from_le_bytes([team.index() as u8, at.file(), at.rank(), 0, 0, 0, 0, 0]);
        self.pieces.iter().fold(self.turn.index() as u64, |key, &(at, team)| key ^ scramble(number(at, team)))
    }

    fn outcome(&self, _: usize) -> Option<Outcome> {
        if self.moves().next().is_some() {
            return None;
        }
        let winner = match self.count(Side::Plus).cmp(&self.count(Side::Cross)) {
            Ordering::Greater => Some(Side::Plus),
            Ordering::Less => Some(Side::Cross),
            Ordering::Equal => None,
        };
        Some(Outcome::new(winner, if self.is_all_converted() { Reason::AllConverted } else { Reason::NoMoves }))
    }

    fn claim(&self, occurrences: usize) -> Option<Reason> {
        if occurrences >= 3 {
            Some(Reason::Repetition)
        } else {
            (self.plies_since_conversion >= 2 * QUIET_MOVES_PER_RANK * u32::from(self.size))
                .then_some(Reason::NoProgress)
        }
    }

    fn can_win(&self, side: Side) -> bool {
        self.count(side) > 0
    }

    fn points(&self, side: Side, _: &[Piece]) -> u32 {
        self.count(side) as u32
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters: Vec<_> = self.pieces.iter().map(|&(square, team)| (square, letter(team))).collect();
        board_text::write(f, self.size, &letters)?;
        write!(f, " {}", letter(self.turn))
    }
}

//! A legal position of any game.

use std::fmt;

use crate::{
    Change, Draft, Game, Letters, Move, MoveError, Piece, Side, Square, chess, cruzes, pawns,
    rules::{Rules, own_piece},
};

/// A position that the rules accept, without its history. Make one with [`Setup`](crate::Setup).
///
/// `Display` writes a FEN or a Cruzes position.
///
/// ```
/// use tabuleiro_rules::{Game, MoveError, Setup};
///
/// let start = Setup::new(Game::Chess).start()?;
/// let (after, _) = start.play("e2e4".parse()?)?;
/// assert_eq!(after.to_string(), "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1");
/// assert_eq!(start.play("a1a3".parse()?), Err(MoveError::Blocked("a2".parse()?)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Position(pub(crate) AnyPosition);

/// Picks the game at run time.
#[derive(Clone, PartialEq, Eq)]
pub(crate) enum AnyPosition {
    Chess(chess::Position),
    Cruzes(cruzes::Position),
    Pawns(pawns::Position),
    Diagram(Draft),
}

impl Position {
    pub(crate) fn rules(&self) -> &dyn Rules {
        match &self.0 {
            AnyPosition::Chess(position) => position,
            AnyPosition::Cruzes(position) => position,
            AnyPosition::Pawns(position) => position,
            AnyPosition::Diagram(diagram) => diagram,
        }
    }

    pub(crate) fn chess(&self) -> Option<&chess::Position> {
        match &self.0 {
            AnyPosition::Chess(position) => Some(position),
            _ => None,
        }
    }

    /// The game that is being played.
    pub fn game(&self) -> Game {
        self.rules().game()
    }

    /// Whether this is chess with Chess960's castling.
    pub fn is_chess960(&self) -> bool {
        self.chess().is_some_and(chess::Position::is_chess960)
    }

    /// Whether this board can only be shown: it came from [`Setup::diagram`](crate::Setup::diagram), and has no moves.
    pub fn is_diagram(&self) -> bool {
        matches!(self.0, AnyPosition::Diagram(_))
    }

    /// How many ranks, and files, the board has.
    pub fn size(&self) -> u8 {
        self.rules().size()
    }

    /// The side to move.
    pub fn turn(&self) -> Side {
        self.rules().turn()
    }

    /// The number that the next move has on a scoresheet. It rises after black or cross has moved.
    pub fn move_number(&self) -> u32 {
        self.rules().move_number()
    }

    /// Every piece, rank by rank from `a1`.
    pub fn pieces(&self) -> Vec<(Square, Piece)> {
        self.rules().pieces()
    }

    /// The piece on a square, if any.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.rules().piece_at(square)
    }

    /// The square of the king to move, if it is in check.
    pub fn checked_king(&self) -> Option<Square> {
        self.rules().checked_king()
    }

    /// False only if this side can never win, whatever both sides play.
    pub fn can_win(&self, side: Side) -> bool {
        self.game().has_side(side) && self.rules().can_win(side)
    }

    /// Every legal move. Draw rules play no part here; see [`Match`](crate::Match).
    pub fn legal_moves(&self) -> Vec<Move> {
        self.rules().legal_moves()
    }

    /// The legal moves of the piece on a square, or why there are none.
    pub fn moves_from(&self, square: Square) -> Result<Vec<Move>, MoveError> {
        let piece = own_piece(self.rules(), square)?;
        let mut moves = self.legal_moves();
        moves.retain(|next| next.from() == square);
        if moves.is_empty() { Err(MoveError::Stuck(square, piece)) } else { Ok(moves) }
    }

    /// The position after a move, and what the move changed.
    pub fn play(&self, next: Move) -> Result<(Position, Change), MoveError> {
        let (after, change) = match &self.0 {
            AnyPosition::Chess(position) => {
                position.play(next).map(|(after, change)| (AnyPosition::Chess(after), change))
            }
            AnyPosition::Cruzes(position) => {
                position.play(next).map(|(after, change)| (AnyPosition::Cruzes(after), change))
            }
            AnyPosition::Pawns(position) => {
                position.play(next).map(|(after, change)| (AnyPosition::Pawns(after), change))
            }
            AnyPosition::Diagram(_) => Err(MoveError::GameOver),
        }?;
        Ok((Position(after), change))
    }

    /// The same board with the other side to move. Returns `None` in check, and for a diagram.
    pub fn after_pass(&self) -> Option<Position> {
        match &self.0 {
            _ if self.checked_king().is_some() => None,
            AnyPosition::Chess(position) => Some(Position(AnyPosition::Chess(position.after_pass()))),
            AnyPosition::Cruzes(position) => Some(Position(AnyPosition::Cruzes(position.after_pass()))),
            AnyPosition::Pawns(position) => Some(Position(AnyPosition::Pawns(position.after_pass()))),
            AnyPosition::Diagram(_) => None,
        }
    }

    /// The pieces, the side to move and the rights to castle and to capture en passant, in order to change them.
    pub fn draft(&self) -> Draft {
        let castling = self.chess().map(chess::Position::castling_rights).unwrap_or_default();
        let draft = Draft::of(self.game(), self.size(), self.pieces(), self.turn());
        draft.with_castling(castling).with_en_passant(self.rules().passed_square())
    }

    /// The legal move that a person means by a text: `Nf3`, `g1f3`, `g1-f3`, `g1 f3`, `0-0`, `e8=Q`.
    ///
    /// The text is read exactly as typed first. Letter case, and another language's letters, are forgiven only
    /// when that fails and one reading is left. `R` always follows `letters`.
    pub fn read_move(&self, text: &str, letters: Letters) -> Result<Move, MoveError> {
        self.rules().read_move(without_number(text.trim()), letters)
    }

    /// A legal move as a scoresheet has it: SAN in chess and pawn wars, two squares in Cruzes.
    pub fn write_move(&self, next: Move, letters: Letters) -> Result<String, MoveError> {
        Ok(letters.translate(&self.rules().write_move(next)?))
    }

    /// A chess board as numbers, rank 8 first: 11 is a white pawn, 62 the black king and 0 an empty square.
    pub fn matrix(&self) -> Option<[[u8; 8]; 8]> {
        (self.game().description().has_figures() && !self.is_diagram()).then(|| chess::matrix(self.rules()))
    }

    /// Counts the sequences of exactly `depth` legal moves. The stack grows with the depth.
    ///
    /// ```
    /// # use tabuleiro_rules::{Game, Setup};
    /// assert_eq!(Setup::new(Game::Chess).start()?.perft(3), 8902);
    /// # Ok::<(), tabuleiro_rules::SetupError>(())
    /// ```
    pub fn perft(&self, depth: u32) -> u64 {
        self.rules().perft(depth)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rules().fmt(f)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}

/// People type moves as a book prints them: `1. e4`, `1...e5`.
fn without_number(text: &str) -> &str {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_numbered = rest.len() < text.len() && rest.starts_with(['.', '…']);
    if is_numbered { rest.trim_start_matches(['.', '…', ' ']) } else { text }
}

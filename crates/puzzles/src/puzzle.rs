//! A position to solve, with its solution.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use tabuleiro_rules::{Game, Match, Move, MoveError, Position, Setup};
use tabuleiro_words::{Language, say};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Written", try_from = "Written")]
pub struct Puzzle {
    /// Letters and digits.
    pub id: String,
    /// The solver is to move.
    pub position: Position,
    pub lead_in: Option<LeadIn>,
    /// Both sides' moves. The first and the last are the solver's.
    pub solution: Vec<Move>,
    /// Other whole lines that the author of an exercise accepts.
    pub alternatives: Vec<Vec<Move>>,
    /// 0 until it is known.
    pub rating: u16,
    /// By lichess's names. An imported puzzle may have some that are no [`Theme`](crate::Theme).
    pub themes: Vec<String>,
}

/// The opponent's move that led to a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LeadIn {
    pub before: Position,
    pub played: Move,
}

/// Why some moves are no solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadLine {
    Empty,
    Illegal(Move, MoveError),
}

impl BadLine {
    pub fn explain(&self, language: Language) -> String {
        match self {
            BadLine::Empty => say!(language, "puzzle-no-moves"),
            BadLine::Illegal(next, error) => {
                say!(language, "puzzle-bad-move", written = next.to_string(), why = language.move_error(error))
            }
        }
    }
}

impl Puzzle {
    /// A puzzle with no rating or themes yet. A last move by the opponent is left off the line.
    pub fn new(position: Position, line: &[Move]) -> Result<Puzzle, BadLine> {
        let solution = solution_in(&position, line)?;
        let (id, lead_in) = (id_of(&position, &solution), None);
        Ok(Puzzle { id, position, lead_in, solution, alternatives: Vec::new(), rating: 0, themes: Vec::new() })
    }

    /// The same from moves of which the last is the solver's. If they are even, as lichess's are, the first is not.
    pub fn of_moves(start: Position, moves: &[Move]) -> Result<Puzzle, BadLine> {
        let Some((&first, line)) = moves.split_first().filter(|_| moves.len().is_multiple_of(2)) else {
            return Puzzle::new(start, moves);
        };
        let (position, change) = start.play(first).map_err(|error| BadLine::Illegal(first, error))?;
        Ok(Puzzle { lead_in: Some(LeadIn { before: start, played: change.played() }), ..Puzzle::new(position, line)? })
    }

    pub fn game(&self) -> Game {
        self.position.game()
    }

    pub fn has_theme(&self, code: &str) -> bool {
        self.themes.iter().any(|theme| theme == code)
    }

    /// What is left to play after both sides' moves so far. `None` if they are no part of a solution.
    pub fn rest(&self, so_far: &[Move]) -> Option<&[Move]> {
        self.lines().find_map(|line| line.strip_prefix(so_far))
    }

    pub(crate) fn lines(&self) -> impl Iterator<Item = &[Move]> {
        [&self.solution].into_iter().chain(&self.alternatives).map(Vec::as_slice)
    }

    /// The board after some moves, as far as they are legal.
    pub fn after(&self, moves: &[Move]) -> Match {
        let mut game = Match::new(self.position.clone());
        let _ = moves.iter().try_for_each(|&next| game.replay(next).map(drop));
        game
    }

    /// Whether these moves win the game for the solver.
    pub(crate) fn is_won_by(&self, moves: &[Move]) -> bool {
        self.after(moves).outcome().is_some_and(|outcome| outcome.winner() == Some(self.position.turn()))
    }
}

/// The moves as the rules spell them, up to the solver's last.
fn solution_in(start: &Position, line: &[Move]) -> Result<Vec<Move>, BadLine> {
    let mut position = start.clone();
    let mut solution = Vec::with_capacity(line.len());
    for &next in line {
        let (after, change) = position.play(next).map_err(|error| BadLine::Illegal(next, error))?;
        solution.push(change.played());
        position = after;
    }
    if solution.len().is_multiple_of(2) {
        solution.pop().ok_or(BadLine::Empty)?;
    }
    Ok(solution)
}

/// The same for the same board and solution, wherever they come from and whatever the move counters say.
pub(crate) fn id_of(position: &Position, solution: &[Move]) -> String {
    let board = position.to_string().split(' ').take(4).collect::<Vec<_>>().join(" ");
    let digest = Sha256::digest(format!("{board} {}", spaced(solution)));
    format!("{:012x}", digest[..6].iter().fold(0, |number, &byte| number << 8 | u64::from(byte)))
}

pub(crate) fn spaced(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

pub(crate) fn unspaced(text: &str) -> Option<Vec<Move>> {
    text.split_whitespace().map(|next| next.parse().ok()).collect()
}

/// A puzzle as JSON has it.
#[derive(Serialize, Deserialize)]
struct Written {
    id: String,
    game: Game,
    position: String,
    solution: Vec<Move>,
    rating: u16,
    themes: Vec<String>,
    before: Option<String>,
    last_move: Option<Move>,
    alternatives: Vec<Vec<Move>>,
    chess960: bool,
}

impl From<Puzzle> for Written {
    fn from(Puzzle { id, position, lead_in, solution, alternatives, rating, themes }: Puzzle) -> Written {
        let (before, last_move) = lead_in.map(|lead_in| (lead_in.before.to_string(), lead_in.played)).unzip();
        let (game, chess960, position) = (position.game(), position.is_chess960(), position.to_string());
        Written { id, game, position, solution, rating, themes, before, last_move, alternatives, chess960 }
    }
}

impl TryFrom<Written> for Puzzle {
    type Error = String;

    fn try_from(written: Written) -> Result<Puzzle, String> {
        let Written { id, game, position, solution, rating, themes, before, last_move, alternatives, chess960 } =
            written;
        let read = |text: &str| {
            Setup::new(game).chess960(chess960).position(text).start().map_err(|error| format!("{text}: {error:?}"))
        };
        let lead_in = before.as_deref().map(read).transpose()?.zip(last_move);
        let lead_in = lead_in.map(|(before, played)| LeadIn { before, played });
        Ok(Puzzle { id, position: read(&position)?, lead_in, solution, alternatives, rating, themes })
    }
}

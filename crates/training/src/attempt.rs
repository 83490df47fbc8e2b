//! One learner's go at one puzzle.

use serde::{Deserialize, Serialize};
use tabuleiro_puzzles::Puzzle;
use tabuleiro_rules::Move;
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub id: i64,
    pub puzzle: Puzzle,
    /// The code of the [`Topic`](crate::Topic) that was asked for.
    pub topic: String,
    pub kind: Kind,
    pub work: Work,
    /// It is settled by the first wrong move, and never changes. The learner may go on to finish the puzzle.
    pub result: Option<Verdict>,
    /// What the result did to the learner's rating, if it counted.
    pub change: Option<i32>,
    pub is_over: bool,
    /// Milliseconds since 1970.
    pub started: i64,
    /// When it got its result.
    pub decided: Option<i64>,
}

/// Only a new puzzle counts for the rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "PuzzleKind")]
pub enum Kind {
    New,
    /// The learner has met it before.
    Again,
    /// It comes from one of the learner's games.
    Own,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "PuzzleResult")]
pub enum Verdict {
    Solved,
    /// Solved after being told the idea or the piece.
    Helped,
    /// The learner made a wrong move, or was shown the right one.
    Missed,
}

/// What has been done on the board.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Work {
    /// Both sides' moves of the solution so far.
    pub moves: Vec<Move>,
    /// Each once, in the order in which they were tried.
    pub wrong: Vec<WrongMove>,
    /// The step of the hint for the move that is now wanted, or 0.
    pub hint: u8,
    pub was_helped: bool,
    /// The move of the learner's own game that missed the solution.
    pub played_in_game: Option<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WrongMove {
    /// How many of [`Work::moves`] came before it.
    pub ply: usize,
    pub played: Move,
    /// Milliseconds since 1970.
    pub at: i64,
}

impl Attempt {
    /// Whether a move is wanted after so many plies. It is not, for a request that comes late or twice.
    pub fn waits_at(&self, ply: usize) -> bool {
        !self.is_over && self.work.moves.len() == ply
    }

    /// The moves that were played, and then those that were left.
    pub fn whole_line(&self) -> Vec<Move> {
        [&self.work.moves, self.puzzle.rest(&self.work.moves).unwrap_or_default()].concat()
    }

    pub(crate) fn is_untouched(&self) -> bool {
        self.result.is_none() && self.work.moves.is_empty() && !self.work.was_helped
    }
}

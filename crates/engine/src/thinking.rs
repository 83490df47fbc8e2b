//! What a computer player is asked, and why it may fail to answer.

use std::time::Duration;

use tabuleiro_rules::Match;

use crate::{Interrupt, ProgramError};

/// Levels are limited by nodes. This only keeps a very slow machine from thinking on and on.
const LONGEST: Duration = Duration::from_secs(10);

/// What is left on both clocks, by side.
#[derive(Clone, Copy, Debug)]
pub struct TimeLeft {
    pub clocks: [Duration; 2],
    pub increments: [Duration; 2],
}

/// What a computer is given to think about.
#[derive(Clone, Copy)]
pub struct Thinking<'a> {
    pub game: &'a Match,
    pub time: Option<TimeLeft>,
    pub stop: &'a dyn Interrupt,
}

impl Thinking<'_> {
    /// The most that this move should take.
    pub(crate) fn allowance(&self) -> Duration {
        let side = self.game.position().turn().index();
        let share =
            |time: TimeLeft| (time.clocks[side] / 25 + time.increments[side] * 3 / 4).min(time.clocks[side] / 3);
        self.time.map_or(LONGEST, share).min(LONGEST)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ComputerError {
    /// It was asked to move where there is no move.
    NoMove,
    /// A fault of ours.
    Failed,
    /// Only 5 × 5 Cruzes is solved.
    NotSolved,
    /// UCI engines play only chess.
    OnlyChess,
    /// The engine does not have the `UCI_Chess960` option.
    NoChess960,
    /// The engine of this name is missing, has died or has hung.
    Program(String, ProgramError),
    /// The engine of this name answered with this text, which is no legal move.
    IllegalMove(String, String),
}

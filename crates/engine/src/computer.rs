//! A computer player for one game.

use std::{path::Path, sync::atomic::AtomicBool, time::Duration};

use tabuleiro_rules::{Match, Move, Position, Role, Side};

use crate::Strength;

/// What is left on both clocks, by [`Side::index`].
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
    /// Once this is set, the answer is no longer wanted.
    pub stop: &'a AtomicBool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Move(Move),
    ClaimDraw,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ComputerError {
    /// It was asked to move where there is no move.
    NoMove,
}

pub struct Computer {
    strength: Strength,
    seed: u64,
}

impl Computer {
    /// Cheap: anything slow waits until the first move.
    pub fn new(
        strength: Strength,
        _start: &Position,
        seed: u64,
        _cache: Option<&Path>,
    ) -> Result<Computer, ComputerError> {
        Ok(Computer { strength, seed })
    }

    /// Claims a draw if it can and stands no better; otherwise moves.
    pub fn choose(&mut self, thinking: Thinking<'_>) -> Result<Choice, ComputerError> {
        let game = thinking.game;
        if game.claim().is_some() && !self.stands_better(thinking, game.position().turn())? {
            return Ok(Choice::ClaimDraw);
        }
        // Seeded by the ply, so that a resumed game goes on as it would have.
        let mut dice = fastrand::Rng::with_seed(fastrand::Rng::with_seed(self.seed).u64(..) ^ game.plies() as u64);
        match self.strength {
            Strength::Random => {
                dice.choice(game.position().legal_moves()).map(Choice::Move).ok_or(ComputerError::NoMove)
            }
        }
    }

    /// A computer refuses a draw only when this is so.
    pub fn stands_better(&mut self, thinking: Thinking<'_>, side: Side) -> Result<bool, ComputerError> {
        let pieces = thinking.game.position().pieces();
        let material = |side| -> u32 {
            pieces
                .iter()
                .filter(|(_, piece)| piece.side() == side)
                .map(|(_, piece)| piece.role().map_or(1, Role::points))
                .sum()
        };
        Ok(material(side) > material(side.opponent()))
    }
}

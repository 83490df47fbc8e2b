//! A computer player for one game.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use tabuleiro_rules::{Ability, Move, Position, Role, Side};

use crate::{
    Analyser, ComputerError, Interrupt, ProgramError, Solution, Strength, Thinking,
    chess::{
        Control, Engine, Limits, Root,
        levels::{Style, TOP_NODES, Turn},
    },
    human::Scene,
    request::Request,
    searches,
    uci::Client,
};

/// A lead smaller than this, in centipawns, is no reason to refuse a draw.
const BETTER: i32 = 50;
/// What a computer spends on deciding about a draw.
const DRAW_NODES: u64 = 30_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Move(Move),
    ClaimDraw,
}

pub struct Computer {
    strength: Strength,
    seed: u64,
    cache: Option<PathBuf>,
    /// One process for the whole game.
    engine: Option<Client>,
    chess960: bool,
    /// Whether it plays from the solution.
    is_exact: bool,
}

impl Computer {
    /// Cheap: anything slow waits for [`Computer::prepare`] or the first move. `cache` is a folder for the solution of Cruzes.
    pub fn new(
        strength: Strength,
        start: &Position,
        seed: u64,
        cache: Option<&Path>,
    ) -> Result<Computer, ComputerError> {
        let is_exact =
            matches!(strength, Strength::Perfect | Strength::Level(Strength::TOP_LEVEL)) && Solution::covers(start);
        match &strength {
            Strength::Perfect if !Solution::covers(start) => Err(ComputerError::NotSolved),
            Strength::Uci(_) if !start.game().description().has(Ability::Uci) => Err(ComputerError::OnlyChess),
            Strength::Uci(command) if !command.exists() => {
                Err(ComputerError::Program(command.name(), ProgramError::Missing))
            }
            _ => Ok(Computer {
                strength,
                seed,
                cache: cache.map(Path::to_owned),
                engine: None,
                chess960: start.is_chess960(),
                is_exact,
            }),
        }
    }

    /// Roughly how long one move takes, for serving cheap work first. `None` for a program that runs by itself.
    pub fn cost(&self) -> Option<Duration> {
        match self.strength {
            Strength::Random => Some(Duration::ZERO),
            Strength::Uci(_) => None,
            Strength::Level(Strength::TOP_LEVEL) if !self.is_exact => Some(Duration::from_secs(1)),
            Strength::Level(_) | Strength::Rated(_) | Strength::Perfect => {
                let nodes = self.strength.rating().map_or(0, |rating| Style::of(rating).nodes as u64);
                Some(Duration::from_micros(1000 + nodes))
            }
        }
    }

    /// Whether [`Computer::prepare`] has anything to do.
    pub fn needs_preparing(&self) -> bool {
        self.is_exact || matches!(self.strength, Strength::Uci(_))
    }

    /// Loads another engine or the solution of Cruzes, so that this need not happen on a clock.
    pub fn prepare(&mut self, stop: &dyn Interrupt) -> Result<(), ComputerError> {
        if let (Strength::Uci(command), None) = (&self.strength, &self.engine) {
            self.engine = Some(Client::start(command, self.chess960, stop)?);
        } else if self.is_exact {
            Solution::get(self.cache.as_deref());
        }
        Ok(())
    }

    /// Claims a draw if it can and stands no better; otherwise moves.
    pub fn choose(&mut self, thinking: Thinking<'_>) -> Result<Choice, ComputerError> {
        self.prepare(thinking.stop)?;
        if thinking.game.claim().is_some() && !self.stands_better(thinking, thinking.game.position().turn()) {
            return Ok(Choice::ClaimDraw);
        }
        self.play(thinking).map(Choice::Move)
    }

    /// Moves, even if it could claim a draw.
    pub fn play(&mut self, thinking: Thinking<'_>) -> Result<Move, ComputerError> {
        self.prepare(thinking.stop)?;
        let (game, position) = (thinking.game, thinking.game.position());
        // Seeded by the ply, so that a resumed game goes on as it would have.
        let mut dice = fastrand::Rng::with_seed(fastrand::Rng::with_seed(self.seed).u64(..) ^ game.plies() as u64);
        let chosen = match self.strength {
            Strength::Random => dice.choice(position.legal_moves()),
            _ if self.is_exact => dice.choice(Solution::get(self.cache.as_deref()).best_moves(position)),
            Strength::Perfect => return Err(ComputerError::NotSolved),
            Strength::Level(_) | Strength::Rated(_) if Root::of(game).is_some() => {
                chess_move(self.strength.rating(), thinking, &mut dice)
            }
            Strength::Level(level) => level_move(level, thinking, &mut dice),
            Strength::Rated(rating) => level_move(Strength::level_for(rating, &mut dice.clone()), thinking, &mut dice),
            Strength::Uci(_) => self.engine.as_mut().map(|engine| engine.best_move(thinking)).transpose()?,
        };
        chosen.ok_or(ComputerError::NoMove)
    }

    /// A computer refuses a draw only when this is so. The random player just counts the pieces.
    pub fn stands_better(&self, thinking: Thinking<'_>, side: Side) -> bool {
        let position = thinking.game.position();
        if self.strength == Strength::Random {
            let worth = |(_, piece): &(_, tabuleiro_rules::Piece)| {
                piece.role().map_or(1, Role::points) as i32 * if piece.side() == side { 1 } else { -1 }
            };
            return position.pieces().iter().map(worth).sum::<i32>() > 0;
        }
        let analyser = Analyser::new(DRAW_NODES, self.cache.as_deref());
        let score = if self.is_exact { analyser } else { analyser.without_solution() }
            .analyse(thinking.game, None, thinking.stop)
            .score;
        (if side == position.turn() { score } else { -score }).rank() > BETTER
    }
}

/// With no rating, at full strength.
fn chess_move(rating: Option<u16>, thinking: Thinking<'_>, dice: &mut fastrand::Rng) -> Option<Move> {
    let (root, scene) = (&Root::of(thinking.game)?, &Scene::of(thinking.game)?);
    let (deadline, control) = (Some(thinking.allowance()), Control::until(thinking.stop));
    let report = if let Some(style) = rating.map(Style::of).or_else(|| Style::of_top_level(thinking.game)) {
        let engine = &mut Engine::for_nodes(style.most_nodes());
        style.play(Turn { engine, root, scene, control }, &Limits { deadline, ..Limits::default() }, dice)
    } else {
        let limits = Limits { deadline, ..Limits::nodes(TOP_NODES) };
        Engine::for_nodes(TOP_NODES).search(root, &limits, control, |_| {})
    };
    report.best().map(|best| root.position.coordinates(best))
}

/// In a game with no model of people's moves.
fn level_move(level: u8, thinking: Thinking<'_>, dice: &mut fastrand::Rng) -> Option<Move> {
    let request = Request::level(level, dice.u64(..), thinking.allowance());
    searches::search(thinking.game, &request, thinking.stop).0.line.first().copied()
}

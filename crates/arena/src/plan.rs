//! Who plays whom, from where, and in what order.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tabuleiro_engine::Strength;
use tabuleiro_host::protocol::Create;
use tabuleiro_rules::{Match, SetupError};
use tabuleiro_words::values::{self, Expected};

/// A player that runs on this machine, as `--player` names it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub who: String,
    pub(crate) kind: Kind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Computer(Strength),
    /// A program and its arguments. No shell sees them.
    Bot(Vec<String>),
}

impl Player {
    pub fn parse(who: &str) -> Result<Player, Expected> {
        let kind = match who.strip_prefix("run:") {
            Some(command) => {
                let command = if cfg!(windows) { command.replace('\\', "\\\\") } else { command.to_owned() };
                shlex::split(&command).filter(|words| !words.is_empty()).map(Kind::Bot)
            }
            None => values::opponent(who).ok().and_then(|name| name.to_string().parse().ok()).map(Kind::Computer),
        };
        Ok(Player { who: who.to_owned(), kind: kind.ok_or(Expected::Like("expected-player"))? })
    }

    pub fn strength(&self) -> Option<&Strength> {
        match &self.kind {
            Kind::Computer(strength) => Some(strength),
            Kind::Bot(_) => None,
        }
    }
}

/// All that the command line fixes. The same rules again mean the same event, which is how one is resumed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rules {
    /// The game, its start and its clock.
    pub table: Create,
    pub players: Vec<String>,
    pub games_per_pair: usize,
    pub openings: Vec<String>,
    pub random_moves: usize,
    /// How long a bot may take over a move in a game without clocks.
    pub move_time: Duration,
    pub is_open: bool,
}

/// The rules, with what was left to chance or to the day.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub rules: Rules,
    pub seed: u64,
    pub code: String,
    /// The names of those who entered over the network. They come after the local players.
    pub entrants: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pairing {
    /// From 1.
    pub(crate) number: usize,
    pub(crate) round: usize,
    /// By side.
    pub(crate) players: [usize; 2],
}

impl Plan {
    /// Each player's name in the standings. A second copy of a player gets a number.
    pub fn names(&self) -> Vec<String> {
        let all: Vec<_> = self.rules.players.iter().chain(&self.entrants).collect();
        let name =
            |(index, name): (usize, &&String)| match all[..index].iter().filter(|earlier| *earlier == name).count() {
                0 => (*name).clone(),
                copies => format!("{name} ({})", copies + 1),
            };
        all.iter().enumerate().map(name).collect()
    }

    pub fn game_count(&self) -> usize {
        let players = self.rules.players.len() + self.entrants.len();
        players * players.saturating_sub(1) / 2 * self.rules.games_per_pair
    }

    /// Round by round, so that standings are fair at any moment. Sides swap from one round to the next.
    pub(crate) fn pairings(&self) -> Vec<Pairing> {
        let count = self.names().len();
        let pairs = || (1..count).flat_map(|gap| (0..count - gap).map(move |first| [first, first + gap]));
        let games = (0..self.rules.games_per_pair)
            .flat_map(|round| pairs().map(move |pair| (round, [pair[round % 2], pair[1 - round % 2]])));
        games.zip(1..).map(|((round, players), number)| Pairing { number, round, players }).collect()
    }

    /// Every pair gets the same start in a round, and again in the next with sides swapped.
    pub fn start(&self, round: usize) -> Result<Create, SetupError> {
        let rules = &self.rules;
        let mut dice = fastrand::Rng::with_seed(self.seed.wrapping_add((round / 2) as u64 * 0x9e37_79b9));
        let opening = rules.openings.iter().cycle().nth(round / 2).cloned();
        let table = Create { position: opening.or(rules.table.position.clone()), ..rules.table.clone() };
        let start = table.setup().lot(dice.u64(..)).start()?;
        let mut game = Match::new(start.clone());
        for _ in 0..rules.random_moves {
            let mut moves = game.legal_moves();
            moves.retain(|&next| game.outcome_after(next) == Ok(None) && game.claim_after(next) == Ok(None));
            let _ = dice.choice(moves).map(|next| game.play(next));
        }
        let moves = game.changes().iter().map(|change| change.played()).collect();
        Ok(Create {
            position: Some(start.to_string()),
            chess960: Some(start.is_chess960()),
            moves: Some(moves),
            ..table
        })
    }
}

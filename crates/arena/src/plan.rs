//! Who plays whom, from where, and in what order.

use std::{net::IpAddr, time::Duration};

use serde::{Deserialize, Serialize};
use tabuleiro_engine::{CommandLine, Strength};
use tabuleiro_host::protocol::Create;
use tabuleiro_rules::{Match, SetupError};
use tabuleiro_tournament::all_play_all::{self, Pairing};
use tabuleiro_words::{
    Language,
    values::{self, Expected},
};

/// Games in one event. Each is kept in memory until the end.
pub const MAX_GAMES: usize = 200_000;

/// A player that runs on this machine, as `--player` names it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub who: String,
    pub(crate) kind: Kind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Computer(Strength),
    Bot(CommandLine),
}

impl Player {
    pub fn parse(who: &str) -> Result<Player, Expected> {
        let kind = match who.strip_prefix("run:") {
            Some(command) => CommandLine::new(command).map(Kind::Bot),
            None => values::opponent(who).ok().and_then(|name| name.to_string().parse().ok()).map(Kind::Computer),
        };
        Ok(Player { who: who.to_owned(), kind: kind.ok_or(Expected::Like("expected-player"))? })
    }
}

/// All that the command line fixes. The same conditions again mean the same event, which is how one is resumed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Conditions {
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

/// The conditions, with what was left to chance or to the day.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    #[serde(rename = "rules")]
    pub conditions: Conditions,
    pub seed: u64,
    pub code: String,
    /// The names of those who entered over the network. They come after the local players.
    pub entrants: Vec<String>,
    /// One for each entrant. A journal of the first release has none.
    #[serde(default)]
    pub(crate) identities: Vec<Identity>,
}

/// What tells an entrant from another that asked for the same name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Identity {
    pub(crate) asked_for: String,
    pub(crate) address: Option<IpAddr>,
    pub(crate) token_hash: Option<String>,
}

impl Plan {
    /// Each player as given or entered. A second copy of a player gets a number.
    pub(crate) fn names(&self) -> Vec<String> {
        self.names_by(str::to_owned)
    }

    /// The same for people, with a level called by its title.
    pub(crate) fn titles(&self, language: Language) -> Vec<String> {
        self.names_by(|who| match values::opponent(who) {
            Ok(level) if level.program().is_none() => language.computer(&level),
            _ => who.to_owned(),
        })
    }

    pub(crate) fn names_by(&self, name: impl Fn(&str) -> String) -> Vec<String> {
        let all: Vec<_> = self.conditions.players.iter().map(|who| name(who)).chain(self.entrants.clone()).collect();
        let numbered =
            |(index, name): (usize, &String)| match all[..index].iter().filter(|earlier| *earlier == name).count() {
                0 => name.clone(),
                copies => format!("{name} ({})", copies + 1),
            };
        all.iter().enumerate().map(numbered).collect()
    }

    pub(crate) fn player_count(&self) -> usize {
        self.conditions.players.len() + self.entrants.len()
    }

    pub fn game_count(&self) -> usize {
        let players = self.player_count();
        players * players.saturating_sub(1) / 2 * self.conditions.games_per_pair
    }

    pub(crate) fn pairings(&self) -> Vec<Pairing> {
        all_play_all::pairings(self.player_count(), self.conditions.games_per_pair)
    }

    /// Every pair gets the same start in a round, and again in the next with sides swapped.
    pub(crate) fn start(&self, round: usize) -> Result<Create, SetupError> {
        let conditions = &self.conditions;
        let mut dice = fastrand::Rng::with_seed(self.seed.wrapping_add((round / 2) as u64 * 0x9e37_79b9));
        let opening = conditions.openings.iter().cycle().nth(round / 2).cloned();
        let table = Create { position: opening.or(conditions.table.position.clone()), ..conditions.table.clone() };
        let start = table.setup().lot(dice.u64(..)).start()?;
        let mut game = Match::new(start.clone());
        for _ in 0..conditions.random_moves {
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

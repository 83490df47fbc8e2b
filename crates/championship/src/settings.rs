//! What the teacher chooses about an event.

use serde::{Deserialize, Serialize};
use tabuleiro_host::{
    is_invisible,
    protocol::{Create, TimeControl},
};
use tabuleiro_rules::{Ability, Game};
use tabuleiro_tournament::{DrawRule, MAX_ROUNDS, System, TieBreak};
use ts_rs::TS;

use crate::fault::{Fault, ensure};

const MAX_NAME: usize = 100;
/// A day.
pub(crate) const MAX_MINUTES: usize = 24 * 60;

/// Where a board's games are played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "BoardPlace")]
pub enum Place {
    Wood,
    Screen,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "EventSettings")]
pub struct Settings {
    pub name: String,
    #[ts(type = "Game")]
    pub game: Game,
    /// The board's ranks.
    pub size: u8,
    #[ts(type = "PairingSystem")]
    pub system: System,
    /// Only a Swiss chooses its number of rounds.
    pub rounds: usize,
    pub games_per_pairing: usize,
    /// For the games on a screen.
    pub clock: Option<TimeControl>,
    /// Where the boards of a new round are.
    pub place: Place,
    /// What the round's clock starts from.
    pub round_minutes: Option<usize>,
    pub rated: bool,
    #[ts(type = "string[]")]
    pub tie_breaks: Vec<TieBreak>,
    #[ts(type = "string")]
    pub draw_rule: DrawRule,
    /// Whether a Swiss keeps the members of one group from meeting.
    pub groups_apart: bool,
    /// The categories: under each of these ages, for girls, and for each group.
    pub ages: Vec<u8>,
    pub by_sex: bool,
    pub by_group: bool,
}

impl Settings {
    /// What a school would choose for so many players.
    pub fn suggested(name: &str, game: Game, players: usize) -> Settings {
        // Where a lot says who starts, the sides differ in more than that, and each player should have both.
        let games_per_pairing = if game.description().has(Ability::FirstByLot) { 2 } else { 1 };
        let system = match System::suggested(players).0 {
            System::DoubleRoundRobin if games_per_pairing > 1 => System::RoundRobin,
            system => system,
        };
        Settings {
            name: name.to_owned(),
            game,
            size: game.description().usual_size(),
            system,
            rounds: System::Swiss.rounds_for(players),
            games_per_pairing,
            clock: None,
            place: Place::Wood,
            round_minutes: None,
            rated: true,
            tie_breaks: TieBreak::usual(system),
            draw_rule: DrawRule::PlayOff,
            groups_apart: false,
            ages: Vec::new(),
            by_sex: false,
            by_group: false,
        }
    }

    /// Tidied, or refused. A Swiss cannot have fewer rounds than are `paired`.
    pub(crate) fn checked(mut self, paired: usize) -> Result<Settings, Fault> {
        self.name = self.name.split_whitespace().collect::<Vec<_>>().join(" ").replace(is_invisible, "");
        ensure(!self.name.trim().is_empty(), Fault::NoName)?;
        let within = |setting, value, least, most| {
            ensure((least..=most).contains(&value), Fault::OutOfRange(setting, least, most))
        };
        within("name-length", self.name.chars().count(), 1, MAX_NAME)?;
        if self.system == System::Swiss {
            within("rounds", self.rounds, paired.max(1), MAX_ROUNDS)?;
        }
        within("games-per-pairing", self.games_per_pairing, 1, 2)?;
        within("round-minutes", self.round_minutes.unwrap_or(1), 1, MAX_MINUTES)?;
        self.ages.iter().try_for_each(|&age| within("ages", age.into(), 4, 30))?;
        let sizes: Vec<_> = self.game.description().sizes().collect();
        ensure(sizes.contains(&self.size), Fault::OutOfRange("size", sizes[0].into(), sizes[sizes.len() - 1].into()))?;
        ensure(self.clock.is_none_or(TimeControl::is_within_limits), Fault::BadClock)?;
        self.ages.sort_unstable();
        self.ages.dedup();
        for tie_break in std::mem::take(&mut self.tie_breaks) {
            if tie_break.suits(self.system) && !self.tie_breaks.contains(&tie_break) {
                self.tie_breaks.push(tie_break);
            }
        }
        Ok(self)
    }

    /// How a game on a screen starts. The seed draws any lot.
    pub(crate) fn start(&self, seed: u64) -> Create {
        let size = (self.game.description().sizes().len() > 1).then_some(self.size.into());
        Create { size, clock: self.clock, seed: Some(seed), ..Create::new(self.game) }
    }
}

//! A tournament as plain data: its settings, and who met whom in each round.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

pub const MAX_PLAYERS: usize = 2000;
pub const MAX_ROUNDS: usize = 200;

/// A pairing number, from 1. In a Swiss or a knock-out, 1 is the top seed.
pub type Number = usize;

/// The side that moves first is White, whatever the game calls it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Colour {
    White,
    Black,
}

impl Colour {
    pub fn other(self) -> Colour {
        if self == Colour::White { Colour::Black } else { Colour::White }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum System {
    Swiss,
    RoundRobin,
    DoubleRoundRobin,
    KnockOut,
}

impl System {
    pub fn is_round_robin(self) -> bool {
        matches!(self, System::RoundRobin | System::DoubleRoundRobin)
    }

    /// The rounds that so many players need. Only a Swiss may have another number.
    pub fn rounds_for(self, players: usize) -> usize {
        let cycle = players.max(2).next_multiple_of(2) - 1;
        let halvings = players.max(2).next_power_of_two().ilog2() as usize;
        match self {
            // Beyond half the field, a Swiss often runs out of legal pairings.
            System::Swiss => (halvings + 1).clamp(5, 11).min(players.div_ceil(2).max(1)),
            System::RoundRobin => cycle,
            System::DoubleRoundRobin => 2 * cycle,
            System::KnockOut => halvings,
        }
    }

    /// A system and its rounds, as schools choose them.
    pub fn suggested(players: usize) -> (System, usize) {
        let system = match players {
            0..=4 => System::DoubleRoundRobin,
            5..=8 => System::RoundRobin,
            _ => System::Swiss,
        };
        (system, system.rounds_for(players))
    }
}

/// Who goes through a drawn match of a knock-out, unless the board has a `decider`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DrawRule {
    /// Nobody, until a play-off or a lot names the `decider`.
    PlayOff,
    HigherSeed,
    /// Whoever had Black in the first game.
    Black,
}

/// A game's result. `White` and `Black` are the *board's*, also in a second game, where the two swap colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    WhiteWins,
    Draw,
    BlackWins,
    WhiteWinsByForfeit,
    BlackWinsByForfeit,
    BothForfeit,
    /// Played, with a penalty: 0-0, ½-0 and 0-½.
    BothLose,
    OnlyWhiteDraws,
    OnlyBlackDraws,
    /// A draw for pairing, and nothing yet in the standings.
    Adjourned,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub white: Number,
    pub black: Number,
    /// One for each game of the pairing, `None` until it is known.
    pub games: Vec<Option<Outcome>>,
    /// Who goes through if this match of a knock-out ends level.
    pub decider: Option<Number>,
}

impl Board {
    pub fn new(white: Number, black: Number, games: usize) -> Board {
        Board { white, black, games: vec![None; games], decider: None }
    }

    pub fn players(&self) -> [Number; 2] {
        [self.white, self.black]
    }

    /// Whether no game of it was played.
    pub fn is_forfeited(&self) -> bool {
        use Outcome::*;
        self.games.iter().all(|game| matches!(game, Some(WhiteWinsByForfeit | BlackWinsByForfeit | BothForfeit)))
    }

    pub fn is_finished(&self) -> bool {
        self.games.iter().all(Option::is_some)
    }
}

/// A round without an opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Bye {
    /// Left over in a Swiss, or straight through in a knock-out.
    Pairing,
    Full,
    Half,
    /// Absent, withdrawn, or not yet entered.
    Zero,
    /// One's turn to sit out in a round robin.
    Rest,
}

/// Whoever a round does not name has a zero bye in it, so late entries and withdrawals need no record.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Round {
    pub boards: Vec<Board>,
    pub byes: Vec<(Number, Bye)>,
}

impl Round {
    pub fn players(&self) -> impl Iterator<Item = Number> {
        self.boards.iter().flat_map(Board::players).chain(self.byes.iter().map(|&(player, _)| player))
    }

    /// A player who is named twice, or who does not exist.
    pub fn misplaced(&self, players: usize) -> Option<Number> {
        let mut seen = vec![false; players];
        self.players()
            .find(|player| seen.get_mut(player.wrapping_sub(1)).is_none_or(|seen| std::mem::replace(seen, true)))
    }

    /// Those who were left out before the round was paired.
    pub fn away(&self, players: usize) -> Vec<(Number, Bye)> {
        let mut byes = vec![Some(Bye::Zero); players];
        let paired = self.boards.iter().flat_map(Board::players).map(|player| (player, Bye::Pairing));
        for (player, bye) in paired.chain(self.byes.iter().copied()) {
            if let Some(slot) = byes.get_mut(player.wrapping_sub(1)) {
                *slot = Some(bye).filter(|bye| !matches!(bye, Bye::Pairing | Bye::Rest));
            }
        }
        (1..).zip(byes).filter_map(|(player, bye)| Some((player, bye?))).collect()
    }
}

/// What each game is worth, in half points. Absences and forfeits lost are worth nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scoring {
    pub win: u16,
    pub draw: u16,
    pub loss: u16,
    pub pairing_bye: u16,
}

impl Default for Scoring {
    fn default() -> Scoring {
        Scoring { win: 2, draw: 1, loss: 0, pairing_bye: 2 }
    }
}

/// No two of these players meet in these rounds of a Swiss.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Apart {
    pub players: Vec<Number>,
    pub rounds: RangeInclusive<usize>,
}

impl Apart {
    pub fn always(players: Vec<Number>) -> Apart {
        Apart { players, rounds: 1..=MAX_ROUNDS }
    }
}

/// Half points that count for pairing only.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Acceleration {
    pub players: RangeInclusive<Number>,
    pub rounds: RangeInclusive<usize>,
    pub halves: u16,
}

/// Rounds are numbered from 1 wherever a function takes or names one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    pub system: System,
    pub players: usize,
    pub planned_rounds: usize,
    /// 1, or 2 with colours swapped. Each game scores, and a bye is worth them all.
    pub games_per_pairing: usize,
    /// The top seed's colour in the first round of a Swiss or a knock-out.
    pub initial_colour: Colour,
    pub scoring: Scoring,
    pub draw_rule: DrawRule,
    pub apart: Vec<Apart>,
    pub acceleration: Vec<Acceleration>,
    /// They are paired no more.
    pub withdrawn: Vec<Number>,
    /// Fixes the drawing of lots.
    pub seed: u64,
    pub rounds: Vec<Round>,
}

impl Tournament {
    pub fn new(system: System, players: usize) -> Tournament {
        Tournament {
            system,
            players,
            planned_rounds: system.rounds_for(players),
            games_per_pairing: 1,
            initial_colour: Colour::White,
            scoring: Scoring::default(),
            draw_rule: DrawRule::PlayOff,
            apart: Vec::new(),
            acceleration: Vec::new(),
            withdrawn: Vec::new(),
            seed: 0,
            rounds: Vec::new(),
        }
    }

    /// As it stood before a round was paired.
    pub fn before(&self, round: usize) -> Tournament {
        let mut earlier = self.clone();
        earlier.rounds.truncate(round.saturating_sub(1));
        if round <= self.rounds.len() {
            // The round itself says who was away.
            earlier.withdrawn.clear();
        }
        earlier
    }
}

//! All that the teacher and the pupils can do to an event.
//!
//! Each change says how things should be, so making it twice does no more than making it once. One that replaces
//! something also says what its sender saw there, and is refused as stale if that has changed meanwhile.

mod by_hand;
mod entries;
mod results;
mod rounds;

use serde::Deserialize;
use tabuleiro_club::Club;
use tabuleiro_host::Code;
use tabuleiro_tournament::{Bye, Leeway, Outcome};
use ts_rs::TS;

pub use by_hand::Wish;
pub use results::Entry;

use crate::{
    entrant::Id,
    event::Event,
    fault::{Fault, ensure},
    settings::{Place, Settings},
};

/// A `round` is a round's id, and a `number` is that of a round still to be paired.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[ts(rename = "EventChange")]
pub enum Change {
    Settle {
        was: Box<Settings>,
        settings: Box<Settings>,
    },
    Enter {
        members: Vec<i64>,
    },
    EnterComputer {
        level: String,
    },
    TakeBots {
        on: bool,
    },
    /// For someone who was never paired.
    Remove {
        entrant: Id,
    },
    Withdraw {
        entrant: Id,
        on: bool,
    },
    /// Says that they will miss a round, and what it is worth, or that they will not.
    Attend {
        entrants: Vec<Id>,
        number: usize,
        #[ts(type = "Bye | null")]
        away: Option<Bye>,
    },
    /// Marks every person absent until they, or the teacher, say that they are here.
    CallRoll {
        number: usize,
    },
    KeepApart {
        entrants: Vec<Id>,
        on: bool,
    },
    /// With `postpone`, games without a result are left for later, and count as draws for this pairing.
    Pair {
        number: usize,
        #[ts(type = "string")]
        leeway: Leeway,
        postpone: bool,
    },
    /// Takes back the last round, with the `results` that it was seen to have.
    Undo {
        round: Id,
        results: usize,
    },
    Arrange {
        round: Id,
        revision: u32,
        wish: Wish,
    },
    Start {
        round: Id,
    },
    SetClock {
        round: Id,
        left_ms: u32,
        running: bool,
    },
    SwitchHelpOff {
        round: Id,
        on: bool,
    },
    Move {
        boards: Vec<Id>,
        place: Place,
    },
    Results {
        entries: Vec<Entry>,
    },
    /// Gives a level match of a knock-out one game more than the `games` that it had.
    PlayOff {
        board: Id,
        games: usize,
    },
    Decide {
        board: Id,
        was: Option<Id>,
        entrant: Option<Id>,
    },
    Finish {
        on: bool,
    },
}

/// What a member may say about themselves.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum PupilChange {
    CheckIn,
    Report {
        board: Id,
        game: usize,
        #[ts(type = "BoardOutcome")]
        outcome: Outcome,
    },
}

impl Event {
    /// After a refusal the event may be half changed, and must be dropped.
    pub fn apply(&mut self, change: &Change, club: Club<'_>, now: i64) -> Result<(), Fault> {
        match *change {
            Change::Settle { ref was, ref settings } => self.settle(was, settings)?,
            Change::Enter { ref members } => self.enter_members(members, club)?,
            Change::EnterComputer { ref level } => self.enter_computer(level)?,
            Change::TakeBots { on } => {
                self.takes_bots = on;
                self.bot_code = self.bot_code.take().or_else(|| on.then(|| Code::random().to_string()));
            }
            Change::Remove { entrant } => self.remove(entrant)?,
            Change::Withdraw { entrant, on } => self.entrant_mut(entrant)?.withdrawn = on,
            Change::Attend { ref entrants, number, away } => self.attend(entrants, number, away)?,
            Change::CallRoll { number } => self.call_roll(number)?,
            Change::KeepApart { ref entrants, on } => self.keep_apart(entrants, on)?,
            Change::Pair { number, leeway, postpone } => self.pair(number, leeway, postpone, club, now)?,
            Change::Undo { round, results } => self.undo(round, results)?,
            Change::Arrange { round, revision, wish } => self.arrange(round, revision, wish)?,
            Change::Start { round } => self.start(round, now)?,
            Change::SetClock { round, left_ms, running } => self.set_clock(round, left_ms, running, now)?,
            Change::SwitchHelpOff { round, on } => self.round_mut(round)?.help_off = on,
            Change::Move { ref boards, place } => self.move_boards(boards, place)?,
            Change::Results { ref entries } => self.enter_results(entries, now)?,
            Change::PlayOff { board, games } => self.play_off(board, games)?,
            Change::Decide { board, was, entrant } => self.decide(board, was, entrant)?,
            Change::Finish { on } => self.finished = on,
        }
        Ok(())
    }

    pub fn hear_pupil(&mut self, member: i64, change: PupilChange) -> Result<(), Fault> {
        let entrant = self.entry_of(member).ok_or(Fault::NotYours)?.id;
        ensure(!self.finished, Fault::Finished)?;
        match change {
            PupilChange::CheckIn => self.check_in(entrant),
            PupilChange::Report { board, game, outcome } => self.report(entrant, board, game, outcome),
        }
    }

    fn settle(&mut self, was: &Settings, settings: &Settings) -> Result<(), Fault> {
        let settings = settings.clone().checked(self.rounds.len())?;
        ensure(self.settings == *was || self.settings == settings, Fault::Stale)?;
        let fixed = |each: &Settings| (each.game, each.size, each.system, each.games_per_pairing);
        ensure(self.rounds.is_empty() || fixed(&settings) == fixed(&self.settings), Fault::Begun)?;
        self.settings = settings;
        Ok(())
    }
}

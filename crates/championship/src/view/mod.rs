//! What the page is shown of an event. None of it holds a birth date, a sex or a bot's secret.

mod card;
mod lists;
mod round;
mod standings;

use std::collections::BTreeMap;

use serde::Serialize;
use tabuleiro_tournament::{Bye, PairingError, System};
use tabuleiro_words::Language;
use ts_rs::TS;

pub use card::{Card, CardRound, Reasons, TieBreakWorking};
pub use lists::{Advice, Listed, Participation, SystemAdvice};
pub use round::{BoardView, GameView, RoundView};
pub use standings::{Category, GroupRow, Row, Standings};

use crate::{
    entrant::{Entrant, Id, Kind},
    event::Event,
    round::{Round, Table},
    settings::Settings,
};

/// Who is looking.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub language: Language,
    pub is_teacher: bool,
    pub member: Option<i64>,
    /// Makes the key that opens a saved game.
    pub key_of: &'a dyn Fn(Table) -> String,
}

#[derive(Debug, Serialize, TS)]
pub struct EventView {
    pub id: i64,
    /// Rises with each change that is saved.
    pub version: i64,
    pub settings: Settings,
    pub finished: bool,
    pub planned_rounds: usize,
    /// Whether there is a round left to pair.
    pub has_next: bool,
    /// In the order of their pairing numbers.
    pub entrants: Vec<EntrantView>,
    pub rounds: Vec<RoundSummary>,
    /// The one that was asked for, or else the last.
    pub round: Option<RoundView>,
    pub standings: Standings,
    /// The round for which pupils may say that they are here.
    pub roll_call: Option<usize>,
    /// The reader's own entry.
    pub me: Option<Id>,
    /// These three are for the teacher alone.
    pub apart: Vec<Vec<Id>>,
    pub bot_code: Option<String>,
    pub takes_bots: bool,
}

#[derive(Debug, Serialize, TS)]
pub struct EntrantView {
    pub id: Id,
    pub name: String,
    pub group: Option<String>,
    #[ts(type = "'member' | 'guest' | 'computer' | 'bot'")]
    pub kind: &'static str,
    pub member: Option<i64>,
    pub rating: i32,
    pub withdrawn: bool,
    /// Archived, erased or merged.
    pub has_left: bool,
    /// Whether they can be taken off the list, as opposed to withdrawn.
    pub removable: bool,
    /// A bot that is not connected.
    pub offline: bool,
    /// By round.
    #[ts(type = "Record<number, Bye>")]
    pub away: BTreeMap<usize, Bye>,
}

#[derive(Debug, Serialize, TS)]
pub struct RoundSummary {
    pub id: Id,
    /// Boards that lack a result.
    pub missing: usize,
    /// Games that have one.
    pub results: usize,
}

impl EventView {
    /// `round` counts from 1. `bots` are those that are connected.
    pub fn of(event: &Event, round: Option<usize>, bots: &[Id], reader: Reader<'_>) -> EventView {
        let (tournament, on_record) = (event.tournament(), event.on_record());
        let entrant = |entrant: &Entrant| EntrantView {
            id: entrant.id,
            name: entrant.name(reader.language),
            group: entrant.person.group.clone(),
            kind: match entrant.kind {
                Kind::Member => "member",
                Kind::Guest => "guest",
                Kind::Computer(_) => "computer",
                Kind::Bot { .. } => "bot",
            },
            member: entrant.member,
            rating: entrant.rating,
            withdrawn: entrant.withdrawn,
            has_left: entrant.has_left,
            removable: !on_record.contains(&entrant.id),
            offline: matches!(entrant.kind, Kind::Bot { .. }) && !bots.contains(&entrant.id),
            away: entrant.away.clone(),
        };
        let summary = |round: &Round| RoundSummary { id: round.id, missing: round.missing(), results: round.results() };
        let paired = event.rounds.len();
        let shown = round.filter(|number| (1..=paired).contains(number)).unwrap_or(paired);
        // Forfeits can end a knock-out early.
        let is_decided = event.settings.system == System::KnockOut
            && tournament.pair(&[], Default::default()) == Err(PairingError::Over);
        EventView {
            id: event.id,
            version: event.version,
            settings: event.settings.clone(),
            finished: event.finished,
            planned_rounds: tournament.last_round(),
            has_next: !event.finished && paired < tournament.last_round() && !is_decided,
            entrants: event.entrants.iter().map(entrant).collect(),
            rounds: event.rounds.iter().map(summary).collect(),
            round: (shown > 0).then(|| RoundView::of(event, &tournament, shown, reader)),
            standings: Standings::of(event, &tournament, reader.language),
            roll_call: event.roll_call,
            me: reader.member.and_then(|member| event.entry_of(member)).map(|entrant| entrant.id),
            apart: event.apart.iter().filter(|_| reader.is_teacher).map(|(ids, _)| ids.clone()).collect(),
            bot_code: event.bot_code.clone().filter(|_| reader.is_teacher),
            takes_bots: event.takes_bots,
        }
    }
}

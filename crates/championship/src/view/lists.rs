//! The list of events, a member's part in them, and advice for a new one.

use serde::Serialize;
use tabuleiro_host::store::Store;
use tabuleiro_rules::Game;
use tabuleiro_tournament::{DrawRule, System, TieBreak};
use tabuleiro_words::Language;
use ts_rs::TS;

use super::standings::Standings;
use crate::{event::Event, fault::Fault, settings::Settings, store};

#[derive(Debug, Serialize, TS)]
#[ts(rename = "ListedEvent")]
pub struct Listed {
    pub id: i64,
    pub settings: Settings,
    pub created: i64,
    pub finished: bool,
    pub players: usize,
    /// Those that have been paired.
    pub rounds: usize,
}

impl Listed {
    /// The latest first.
    pub fn all(store: &Store) -> Result<Vec<Listed>, Fault> {
        Ok(store::headings(store)?
            .into_iter()
            .map(|(event, players, rounds)| Listed::of(&event, players, rounds))
            .collect())
    }

    fn of(event: &Event, players: usize, rounds: usize) -> Listed {
        let Event { id, created, finished, .. } = *event;
        Listed { id, settings: event.settings.clone(), created, finished, players, rounds }
    }
}

/// How a member did, or is doing, in an event.
#[derive(Debug, Serialize, TS)]
pub struct Participation {
    pub event: Listed,
    pub place: usize,
    pub points: f64,
    /// Their categories, and their place in each.
    pub categories: Vec<(String, usize)>,
}

impl Participation {
    /// The latest first.
    pub fn all(store: &Store, member: i64, language: Language) -> Result<Vec<Participation>, Fault> {
        let events = store::entered_by(store, member)?.into_iter().map(|id| store::load(store, id));
        events.filter_map(|event| event.map(|event| Participation::of(&event, member, language)).transpose()).collect()
    }

    fn of(event: &Event, member: i64, language: Language) -> Option<Participation> {
        let (id, standings) = (event.entry_of(member)?.id, Standings::of(event, &event.tournament(), language));
        let row = standings.rows.iter().find(|row| row.entrant == id)?;
        let categories = standings.categories.into_iter().filter_map(|category| {
            Some((category.name, category.places.iter().find(|(entrant, _)| *entrant == id)?.1))
        });
        Some(Participation {
            event: Listed::of(event, event.entrants.len(), event.rounds.len()),
            place: row.place,
            points: row.points,
            categories: categories.collect(),
        })
    }
}

/// What the form of an event needs to know for a game and a number of players.
#[derive(Debug, Serialize, TS)]
#[ts(rename = "EventAdvice")]
pub struct Advice {
    pub suggested: Settings,
    pub systems: Vec<SystemAdvice>,
    /// Each tie-break's code, name and meaning.
    pub tie_breaks: Vec<(String, String, String)>,
    #[ts(type = "string[]")]
    pub draw_rules: [DrawRule; 3],
}

#[derive(Debug, Serialize, TS)]
pub struct SystemAdvice {
    #[ts(type = "PairingSystem")]
    pub system: System,
    pub rounds: usize,
    /// Codes of tie-breaks: the usual order, and all that mean something in this system.
    pub usual: Vec<String>,
    pub suitable: Vec<String>,
}

impl Advice {
    pub fn of(game: Game, players: usize, language: Language) -> Advice {
        let code = |tie_break: TieBreak| tie_break.code().to_owned();
        let advise = |system: System| SystemAdvice {
            system,
            rounds: system.rounds_for(players),
            usual: TieBreak::usual(system).into_iter().map(code).collect(),
            suitable: TieBreak::all().filter(|each| each.suits(system)).map(code).collect(),
        };
        let describe = |each| (code(each), language.tie_break_name(each), language.tie_break_about(each));
        Advice {
            suggested: Settings::suggested("", game, players),
            systems: [System::Swiss, System::RoundRobin, System::DoubleRoundRobin, System::KnockOut].map(advise).into(),
            tie_breaks: TieBreak::all().map(describe).collect(),
            draw_rules: [DrawRule::PlayOff, DrawRule::HigherSeed, DrawRule::Black],
        }
    }
}

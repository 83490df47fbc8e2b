//! What the line console and the full screen have in common.

mod marks;
mod texts;
mod word;

use std::sync::{Mutex, PoisonError};

pub(crate) use marks::{Mark, bottom, files_and_ranks};
use tabuleiro_host::protocol::{Request, State};
use tabuleiro_rules::Role;
pub(crate) use texts::{half_points, legal_moves, open_table, points, score, scoresheet, turn};
pub(crate) use word::Word;

use crate::{
    remote::Seats,
    words::{Language, say},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    /// The host is in this process.
    Home,
    /// The console runs on the server, for someone with `nc` or `telnet`.
    Server,
    /// The front end runs here, and the host elsewhere.
    Joined,
}

impl Place {
    /// How to come back, if there is a game to come back to.
    pub(crate) fn way_back(self, state: &State, language: Language) -> Option<String> {
        (state.result.is_none() && !state.seats.is_empty()).then(|| match self {
            Place::Home => say!(language, "console-saved", id = state.id),
            Place::Server => say!(language, "console-seat-kept"),
            Place::Joined => say!(language, "console-seat-remembered"),
        })
    }
}

/// The first request to a server. A seat that this machine already holds comes before a new one.
pub(crate) fn way_in(seats: &mut Seats, code: Option<String>, watches: bool, name: Option<String>) -> Option<Request> {
    match code {
        Some(code) if watches => Some(Request::Watch { code }),
        Some(code) => seats.recall(Some(&code)).or(Some(Request::Join { code, name })),
        None => seats.recall(None),
    }
}

/// What a pawn becomes, from a letter or a word.
pub(crate) fn promotion(typed: &str, language: Language) -> Option<Role> {
    let letter = typed.to_uppercase().parse().ok().and_then(|letter| language.letters().role(letter));
    let is_meant = |role: &Role| {
        letter.map_or_else(|| Language::any_calls(&format!("word-{role}"), typed), |typed| typed == *role)
    };
    Role::PROMOTIONS.into_iter().find(is_meant)
}

/// Says who hears Ctrl-C, SIGTERM and SIGHUP from now on. The handler itself can be set only once.
pub(crate) fn on_signal(hear: impl Fn() + Send + 'static) {
    static HEARER: Mutex<Option<Box<dyn Fn() + Send>>> = Mutex::new(None);
    let hearer = || HEARER.lock().unwrap_or_else(PoisonError::into_inner);
    if hearer().replace(Box::new(hear)).is_none() {
        let _ = ctrlc::set_handler(move || hearer().iter().for_each(|hear| hear()));
    }
}

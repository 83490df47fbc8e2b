//! Where a front end runs, and how its player comes to a table from there.

use tabuleiro_host::protocol::{Request, State};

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
        Some(code) => seats.recall(Some(&code), name.as_deref()).or(Some(Request::Join { code, name })),
        None => seats.recall(None, name.as_deref()),
    }
}

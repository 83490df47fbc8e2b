//! Where a front end runs, and how its player comes to a table from there.

use tabuleiro_host::protocol::State;
use tabuleiro_words::{Language, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// The host is in this process.
    Home,
    /// The console runs on the server, for someone with `nc` or `telnet`.
    Server,
    /// The front end runs here, and the host elsewhere.
    Joined,
}

impl Place {
    /// How to come back, if there is a game to come back to.
    pub fn way_back(self, state: &State, language: Language) -> Option<String> {
        (state.result.is_none() && !state.seats.is_empty()).then(|| match self {
            Place::Home => say!(language, "console-saved", id = state.id),
            Place::Server => say!(language, "console-seat-kept"),
            Place::Joined => say!(language, "console-seat-remembered"),
        })
    }
}

//! What reaches the full screen, and what its pages ask of it.

use tabuleiro_console::front::Look;
use tabuleiro_host::protocol::{Create, Request, Update};
use tabuleiro_words::Failure;

use super::input::Input;
use crate::remote::{Address, Remote};

/// What the command line asked for.
pub(crate) struct Launch {
    /// Goes straight to a table.
    pub(crate) first: Option<Request>,
    /// What the menu starts with.
    pub(crate) choices: Create,
    pub(crate) look: Look,
    pub(crate) shows_values: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Exit {
    Quit,
    /// The player would rather have the line console.
    Console,
}

pub(super) enum Event {
    Input(Input),
    /// From the link of this number. An earlier link may still have something to say.
    Update(u64, Update),
    /// A server has answered, or has not. The request is the first to send it.
    Dialled(u64, Result<(Remote, Option<Request>), Failure>),
    /// Something that is on show has changed.
    Redraw,
    End,
}

/// What a page asks of the rest of the program.
pub(super) enum Effect {
    Send(Request),
    /// Sends a request that leads to a table.
    Sit(Request),
    /// Looks through the saved game with this id.
    View(i64),
    Read(String),
    Dial {
        address: Address,
        code: Option<String>,
        watches: bool,
        name: Option<String>,
    },
    GoHome,
    Menu,
    Exit(Exit),
}

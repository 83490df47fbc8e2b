//! `play` and `join`: a game in this terminal, on a host in this process or on another machine.

use std::io::{self, IsTerminal};

use tabuleiro_console::{
    Console,
    front::{Form, Look, Pieces, Place, default_side},
};
use tabuleiro_files::Context;
use tabuleiro_host::protocol::{Create, Request};
use tabuleiro_rules::{Game, Match};
use tabuleiro_words::{Failure, Language, say};

use crate::{
    link, prompt,
    remote::{Address, Remote, Seats},
    screen::{self, Exit, Launch},
};

/// How the player wants a game shown.
#[derive(Clone, Copy)]
pub struct Display {
    /// Asks for the line console, even where the full screen would work.
    pub plain: bool,
    pub pieces: Option<Pieces>,
}

pub struct Play {
    /// Goes straight to a table. Without it, the player fills in the form.
    pub first: Option<Request>,
    /// What the form starts with.
    pub choices: Create,
    pub shows_values: bool,
    pub display: Display,
}

pub struct Join {
    pub address: Address,
    pub code: Option<String>,
    pub name: Option<String>,
    pub watches: bool,
    pub display: Display,
}

impl Display {
    pub(super) fn is_full_screen(self) -> bool {
        !self.plain && screen::is_possible()
    }
}

pub fn play(Play { mut first, choices, shows_values, display }: Play, context: &Context) -> Result<(), Failure> {
    let language = context.language;
    let is_person = io::stdin().is_terminal();
    if let Some(Request::Create(create)) = &mut first {
        create.side = create.side.take().or_else(|| Some(default_side(create).to_string()));
    }
    // A script is told the result instead, as for any finished game.
    if is_person {
        match &first {
            Some(Request::Create(create)) => refuse_finished(create, language)?,
            Some(_) => {}
            None => Form::new(choices.clone(), Place::Home, language)
                .create()
                .iter()
                .try_for_each(|create| refuse_finished(create, language))?,
        }
    }
    let look = Look::of_terminal(display.pieces);
    let start_host = || context.host(context.config()?);
    if display.is_full_screen() {
        let launch = Launch { first: first.clone(), choices: choices.clone(), look, shows_values };
        if screen::at_home(start_host()?, launch, context)? == Exit::Quit {
            return Ok(());
        }
    }
    let mut console = Console::new(language, look, Place::Home, is_person);
    console.show_values(shows_values);
    match first {
        Some(request) => console.begin(request),
        None => console.set_up(choices),
    }
    let host = start_host()?;
    prompt::run(console, |listener| Ok(link::at_keyboard(&host, language, is_person, listener)))
}

/// Fails if the game would be over before its first move. Any other fault is left for the host to explain.
fn refuse_finished(create: &Create, language: Language) -> Result<(), Failure> {
    let Ok(start) = create.setup().start() else { return Ok(()) };
    let turn = start.turn();
    let Some(outcome) = Match::new(start).outcome() else { return Ok(()) };
    let ending = language.ending(outcome, turn, |side| language.who(side, None));
    Err(Failure::Because(say!(language, "position-finished", ending = ending)))
}

pub fn join(Join { address, code, name, watches, display }: Join, context: &Context) -> Result<(), Failure> {
    let language = context.language;
    let look = Look::of_terminal(display.pieces);
    let mut seats = Seats::new(context.folder().ok(), &address);
    let first = seats.first_request(code.or(address.code.clone()), watches, name.clone());
    if display.is_full_screen() {
        let choices = Create { name, ..Create::new(Game::ALL[0]) };
        return screen::on_server(address, seats, Launch { first, choices, look, shows_values: false }, context);
    }
    let mut console = Console::new(language, look, Place::Joined, io::stdin().is_terminal());
    console.set_name(name);
    match first {
        Some(request) => console.begin(request),
        None => console.show_lobby(),
    }
    prompt::run(console, |listener| Ok(Box::new(Remote::connect(address, seats, language, listener)?)))
}

/// The request that opens a saved game again: the one with this id, or else the latest unfinished one.
pub fn resume(id: Option<i64>, game: Option<Game>, context: &Context) -> Result<Request, Failure> {
    let store = context.store()?;
    let language = context.language;
    let found = id.map_or_else(|| store.latest_unfinished(game), |id| store.summary(id).map(Some));
    let saved = found.map_err(|error| context.store_failure(&error))?;
    match saved.ok_or_else(|| Failure::Because(say!(language, "resume-nothing")))? {
        saved if id.is_some() && saved.result.is_some() => {
            Err(Failure::Because(say!(language, "resume-finished", id = saved.id)))
        }
        saved => match saved.code {
            Some(code) => Ok(Request::Open { code }),
            None => Err(Failure::Because(say!(language, "resume-imported", id = saved.id))),
        },
    }
}

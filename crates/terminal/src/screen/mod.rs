//! The full screen: a start menu and a board, for mouse and keyboard. It is one more front end, with no rules.

mod app;
mod art;
mod board;
mod canvas;
mod input;
mod menu;
mod reading;
mod replay;
mod table;
mod terminal;
mod theme;

use std::{
    io::{self, IsTerminal, Write},
    sync::mpsc::{self, Receiver, Sender},
    time::Duration,
};

use app::App;
use input::Input;
use tabuleiro_console::front::Look;
use tabuleiro_files::Context;
use tabuleiro_host::{
    Host,
    protocol::{Create, Request, Update},
};
use tabuleiro_words::Failure;
use terminal::Terminal;

use crate::remote::{Address, Remote, Seats};

/// What the command line asked for.
pub struct Opening {
    /// Goes straight to a table.
    pub first: Option<Request>,
    /// What the menu starts with.
    pub wishes: Create,
    pub look: Look,
    pub shows_values: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Quit,
    /// The player would rather have the line console.
    Console,
}

enum Event {
    Input(Input),
    /// From the link of this number. An earlier link may still have something to say.
    Update(u64, Update),
    /// A server has answered, or has not. The request is the first to send it.
    Dialled(u64, Result<(Remote, Option<Request>), Failure>),
    /// Something that is on show has changed.
    Redraw,
    End,
}

pub fn is_possible() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal() && std::env::var("TERM").as_deref() != Ok("dumb")
}

pub fn at_home(host: Host, opening: Opening, context: &Context) -> Result<Exit, Failure> {
    let (events, inbox) = mpsc::channel();
    run(App::at_home(host, opening, context, events.clone()), events, &inbox)
}

pub fn on_server(address: Address, seats: Seats, opening: Opening, context: &Context) -> Result<(), Failure> {
    let (events, inbox) = mpsc::channel();
    run(App::on_server(address, seats, opening, context, events.clone())?, events, &inbox).map(drop)
}

fn run(mut app: App<'_>, events: Sender<Event>, inbox: &Receiver<Event>) -> Result<Exit, Failure> {
    let signals = events.clone();
    crate::signal::on_signal(move || drop(signals.send(Event::End)));
    let mut terminal = Terminal::open(events)?;
    let exit = loop {
        // The panic's message must stay in view.
        if terminal.is_lost() {
            return Err(Failure::AlreadySaid);
        }
        if let Some(exit) = app.take_exit() {
            break exit;
        }
        terminal.draw(|frame| app.draw(frame))?;
        if app.wants_input() {
            terminal.want_input();
        }
        // With no clock running, this sleeps until something happens.
        if let Ok(event) = inbox.recv_timeout(app.next_tick().unwrap_or(Duration::MAX)) {
            if let Event::Input(input) = &event {
                terminal.took(input)?;
            }
            app.handle(event);
        }
    };
    drop(terminal);
    if let Some(farewell) = app.farewell() {
        writeln!(io::stdout(), "{farewell}")?;
    }
    exit
}

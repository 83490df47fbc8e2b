//! The full screen's loop: draw, wait for an event, handle it.

use std::{
    io::{self, IsTerminal, Write},
    sync::mpsc::{self, Receiver, Sender},
    time::Duration,
};

use tabuleiro_console::front::Look;
use tabuleiro_files::Context;
use tabuleiro_host::Host;
use tabuleiro_words::Failure;

use super::{
    app::App,
    event::{Event, Exit, Launch},
    saved::Saved,
    terminal::Terminal,
};
use crate::remote::{Address, Seats};

pub(crate) fn is_possible() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal() && std::env::var("TERM").as_deref() != Ok("dumb")
}

pub(crate) fn at_home(host: Host, launch: Launch, context: &Context) -> Result<Exit, Failure> {
    let (events, inbox) = mpsc::channel();
    run(App::at_home(host, launch, context, events.clone()), events, &inbox)
}

pub(crate) fn on_server(address: Address, seats: Seats, launch: Launch, context: &Context) -> Result<(), Failure> {
    let (events, inbox) = mpsc::channel();
    run(App::on_server(address, seats, launch, context, events.clone())?, events, &inbox).map(drop)
}

pub(crate) fn look_through(saved: Saved, look: Look, context: &Context) -> Result<(), Failure> {
    let (events, inbox) = mpsc::channel();
    run(App::looking_through(saved, look, context, events.clone()), events, &inbox).map(drop)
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

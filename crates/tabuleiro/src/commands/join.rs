//! `join`: plays in this terminal on another machine's server.

use std::io::{self, IsTerminal};

use clap::Args;
use tabuleiro_console::{Console, front::Place};
use tabuleiro_files::Context;
use tabuleiro_host::protocol::Create;
use tabuleiro_rules::Game;
use tabuleiro_terminal::{
    remote::{Address, Remote, Seats},
    screen::{self, Opening},
};
use tabuleiro_words::Failure;

use super::display::Display;

#[derive(Args)]
pub(crate) struct Flags {
    #[arg(value_name = "ADDRESS", value_parser = Address::parse)]
    address: Address,
    #[arg(value_name = "CODE")]
    code: Option<String>,
    #[arg(long, value_name = "NAME")]
    name: Option<String>,
    #[arg(long)]
    watch: bool,
    #[command(flatten)]
    display: Display,
}

pub(super) fn run(flags: Flags, context: &Context) -> Result<(), Failure> {
    let language = context.language;
    let is_person = io::stdin().is_terminal();
    let mut seats = Seats::new(context.folder().ok(), &flags.address);
    let code = flags.code.or(flags.address.code.clone());
    let first = tabuleiro_terminal::remote::way_in(&mut seats, code, flags.watch, flags.name.clone());
    let look = flags.display.look();
    if flags.display.is_full_screen() {
        let wishes = Create { name: flags.name, ..Create::new(Game::ALL[0]) };
        return screen::on_server(flags.address, seats, Opening { first, wishes, look, shows_values: false }, context);
    }
    let mut console = Console::new(language, look, Place::Joined, is_person);
    console.set_name(flags.name);
    match first {
        Some(request) => console.begin(request),
        None => console.show_lobby(),
    }
    tabuleiro_terminal::prompt::run(console, |listener| {
        Ok(Box::new(Remote::connect(flags.address, seats, language, listener)?))
    })
}

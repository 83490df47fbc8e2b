//! `join`: plays in this terminal on another machine's server.

use std::io::{self, IsTerminal};

use clap::Args;
use tabuleiro_host::protocol::Request;

use crate::{
    console::{self, Console, Look, Pieces, Place},
    context::Context,
    failure::Failure,
    remote::{Address, Remote, Seats},
};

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
    #[arg(long)]
    plain: bool,
    #[arg(long, value_name = "unicode|letters")]
    pieces: Option<Pieces>,
}

pub(super) fn run(flags: Flags, context: &Context) -> Result<(), Failure> {
    let (language, is_person) = (context.language, io::stdin().is_terminal());
    let mut seats = Seats::new(context.folder().ok(), &flags.address);
    let first = match flags.code.or(flags.address.code.clone()) {
        Some(code) if flags.watch => Some(Request::Watch { code }),
        Some(code) => seats.recall(Some(&code)).or(Some(Request::Join { code, name: flags.name.clone() })),
        None => seats.recall(None),
    };
    let mut console = Console::new(language, Look::of_terminal(flags.pieces), Place::Joined, is_person);
    console.set_name(flags.name);
    match first {
        Some(request) => console.begin(request),
        None => console.show_lobby(),
    }
    console::run(console, |listener| Ok(Box::new(Remote::connect(flags.address, seats, language, listener)?)))
}

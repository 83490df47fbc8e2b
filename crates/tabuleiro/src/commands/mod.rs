//! One file for each command, with its flags.

mod inspect;
mod perft;
mod play;
mod start;

use clap::Subcommand;

use crate::{cli::Call, context::Context, failure::Failure, words::Language};

#[derive(Subcommand)]
pub(crate) enum Command {
    Play(Box<play::Flags>),
    Inspect(inspect::Flags),
    Perft(perft::Flags),
}

pub(crate) fn run(call: Option<Call>, language: Language) -> Result<(), Failure> {
    let Some(call) = call else { return Ok(()) };
    let context = &Context::new(language, call.data);
    match call.command {
        None => Ok(crate::cli::described(language).print_help()?),
        Some(Command::Play(flags)) => play::run(*flags, context),
        Some(Command::Inspect(flags)) => inspect::run(&flags, context),
        Some(Command::Perft(flags)) => perft::run(&flags, context),
    }
}

//! One file for each command, with its flags.

mod arena;
mod check;
mod club;
mod convert;
mod display;
mod from_file;
mod games;
mod inspect;
mod join;
mod manual;
mod pair;
mod perft;
mod play;
mod predict;
mod puzzles;
mod review;
mod serve;
mod solve;
mod standings;
mod start;
mod uci;

use std::io::{self, Write};

use clap::Subcommand;
use tabuleiro_files::Context;
use tabuleiro_words::Failure;

#[derive(Subcommand)]
pub(crate) enum Command {
    Play(Box<play::Flags>),
    Games(games::Flags),
    Check(check::Flags),
    Convert(convert::Flags),
    Serve(serve::Flags),
    Join(join::Flags),
    Review(review::Flags),
    Puzzles(puzzles::Flags),
    Arena(Box<arena::Flags>),
    Pair(pair::Flags),
    Standings(standings::Flags),
    Club(club::Flags),
    Inspect(inspect::Flags),
    Perft(perft::Flags),
    Solve(solve::Flags),
    Predict(predict::Flags),
    Uci,
    Bench,
    Completions(manual::Completions),
    Manual,
}

/// `described` makes the whole command line with its help, for the commands that print it.
pub(crate) fn run(
    command: Option<Command>,
    context: &Context,
    described: impl Fn() -> clap::Command,
) -> Result<(), Failure> {
    match command {
        None => {
            uci::answer_pipe();
            tabuleiro_server::browse(context)
        }
        Some(Command::Play(flags)) => play::run(&flags, context),
        Some(Command::Games(flags)) => games::run(flags, context),
        Some(Command::Club(flags)) => club::run(flags, context),
        Some(Command::Check(flags)) => check::run(&flags, context),
        Some(Command::Convert(flags)) => convert::run(&flags, context),
        Some(Command::Serve(flags)) => serve::run(&flags, context),
        Some(Command::Review(flags)) => review::run(flags, context),
        Some(Command::Puzzles(flags)) => puzzles::run(flags, context),
        Some(Command::Arena(flags)) => arena::run(&flags, context),
        Some(Command::Join(flags)) => join::run(flags, context),
        Some(Command::Inspect(flags)) => inspect::run(&flags, context),
        Some(Command::Pair(flags)) => pair::run(&flags, context),
        Some(Command::Standings(flags)) => standings::run(&flags, context),
        Some(Command::Solve(flags)) => solve::run(&flags, context),
        Some(Command::Predict(flags)) => predict::run(flags, context),
        Some(Command::Uci) => {
            uci::run();
            Ok(())
        }
        Some(Command::Bench) => Ok(writeln!(io::stdout(), "{}", tabuleiro_engine::uci::bench())?),
        Some(Command::Completions(flags)) => manual::completions(&flags, described()),
        Some(Command::Manual) => manual::man_page(described(), context.language),
        Some(Command::Perft(flags)) => perft::run(&flags, context),
    }
}

//! `perft`: counts move sequences, to compare one move generator with another.

use std::io::{self, Write};

use clap::Args;
use tabuleiro_files::Context;
use tabuleiro_rules::Game;
use tabuleiro_words::{Failure, values};

use super::start::Start;

/// Far beyond what any computer could finish from a position with choices.
const MAX_DEPTH: u64 = 64;

#[derive(Args)]
pub(crate) struct Flags {
    #[arg(value_name = "GAME", value_parser = values::game)]
    game: Game,
    #[arg(value_name = "DEPTH", value_parser = values::number::<u32>(0, MAX_DEPTH), allow_negative_numbers = true)]
    depth: u32,
    #[command(flatten)]
    start: Start,
}

/// A line for each first move, then the total alone.
pub(super) fn run(flags: &Flags, context: &Context) -> Result<(), Failure> {
    let position =
        flags.start.position(flags.game).map_err(|error| Failure::Because(context.language.setup_error(&error)))?;
    let mut out = io::stdout().lock();
    let Some(rest) = flags.depth.checked_sub(1) else { return Ok(writeln!(out, "1")?) };
    let mut total = 0;
    for next in position.legal_moves() {
        let count = position.play(next).map_or(0, |(after, _)| after.perft(rest));
        writeln!(out, "{next}: {count}")?;
        total += count;
    }
    Ok(writeln!(out, "{total}")?)
}

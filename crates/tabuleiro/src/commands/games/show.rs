//! `games show`: looking through a saved game, a move at a time.

use clap::Args;
use tabuleiro_files::Context;
use tabuleiro_words::{Failure, values};

use crate::commands::display::Display;

#[derive(Args)]
pub(super) struct Flags {
    #[arg(value_name = "ID", value_parser = values::number::<i64>(1, i64::MAX as u64))]
    id: Option<i64>,
    #[arg(long, value_name = "N", value_parser = values::number::<usize>(0, u32::MAX.into()))]
    ply: Option<usize>,
    #[arg(long)]
    step: bool,
    #[command(flatten)]
    display: Display,
}

pub(super) fn run(flags: &Flags, context: &Context) -> Result<(), Failure> {
    tabuleiro_terminal::show(flags.id, flags.ply, flags.step, flags.display.chosen(), context)
}

//! `check`: replays the games in files and reports each fault.

use clap::Args;
use tabuleiro_files::{Context, Input, commands};
use tabuleiro_words::Failure;

#[derive(Args)]
pub(crate) struct Flags {
    #[command(flatten)]
    input: Input,
    #[arg(long)]
    json: bool,
}

pub(super) fn run(flags: &Flags, context: &Context) -> Result<(), Failure> {
    commands::check(&flags.input, flags.json, context.language)
}

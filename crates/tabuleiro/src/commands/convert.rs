//! `convert`: writes the games in files as export-format PGN.

use clap::Args;
use tabuleiro_files::{Context, Input, Output, commands};
use tabuleiro_words::Failure;

#[derive(Args)]
pub(crate) struct Flags {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    output: Output,
}

pub(super) fn run(flags: &Flags, context: &Context) -> Result<(), Failure> {
    commands::convert(&flags.input, &flags.output, context.language)
}

//! `standings`: the table of a TRF file.

use std::path::PathBuf;

use clap::Args;
use tabuleiro_files::{Context, commands};
use tabuleiro_words::Failure;

#[derive(Args)]
pub(crate) struct Flags {
    #[arg(value_name = "FILE")]
    file: PathBuf,
    #[arg(long, value_name = "CODES")]
    tiebreaks: Vec<String>,
    #[arg(long)]
    json: bool,
}

pub(super) fn run(flags: &Flags, context: &Context) -> Result<(), Failure> {
    commands::standings(&flags.file, &flags.tiebreaks, flags.json, context.language)
}

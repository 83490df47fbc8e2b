//! `pair`: the next round of a TRF file.

use std::path::PathBuf;

use clap::Args;
use tabuleiro_files::{
    Context,
    commands::{self, LEEWAYS},
};
use tabuleiro_words::Failure;

#[derive(Args)]
pub(crate) struct Flags {
    #[arg(value_name = "FILE")]
    file: PathBuf,
    #[arg(long)]
    check: bool,
    #[arg(long, value_name = "apart|colours|anything", value_parser = LEEWAYS.map(|(name, _)| name))]
    allow: Option<String>,
    #[arg(long, conflicts_with = "check")]
    explain: bool,
}

pub(super) fn run(flags: &Flags, context: &Context) -> Result<(), Failure> {
    let allowed = LEEWAYS.into_iter().find(|&(name, _)| flags.allow.as_deref() == Some(name));
    let leeway = allowed.map(|(_, leeway)| leeway).unwrap_or_default();
    if flags.check {
        commands::check_pairings(&flags.file, leeway, context.language)
    } else {
        commands::pair(&flags.file, leeway, flags.explain, context.language)
    }
}

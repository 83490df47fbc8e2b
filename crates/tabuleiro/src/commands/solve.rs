//! `solve`: exact values of 5 × 5 Cruzes positions.

use clap::Args;
use tabuleiro_files::Context;
use tabuleiro_words::Failure;

#[derive(Args)]
pub(crate) struct Flags {
    #[arg(value_name = "POSITION")]
    positions: Vec<String>,
    #[arg(long)]
    json: bool,
    #[arg(long, conflicts_with = "positions")]
    totals: bool,
}

pub(super) fn run(flags: &Flags, context: &Context) -> Result<(), Failure> {
    if flags.totals {
        tabuleiro_terminal::solve_totals(flags.json, context)
    } else {
        tabuleiro_terminal::solve(&flags.positions, flags.json, context)
    }
}

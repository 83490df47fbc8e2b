//! `join`: plays in this terminal on another machine's server.

use clap::Args;
use tabuleiro_files::Context;
use tabuleiro_terminal::{Address, Join};
use tabuleiro_words::Failure;

use super::display::Display;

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
    #[command(flatten)]
    display: Display,
}

pub(super) fn run(flags: Flags, context: &Context) -> Result<(), Failure> {
    let Flags { address, code, name, watch, display } = flags;
    tabuleiro_terminal::join(Join { address, code, name, watches: watch, display: display.chosen() }, context)
}

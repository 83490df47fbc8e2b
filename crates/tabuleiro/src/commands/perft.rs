//! `perft`: counts move sequences, to compare one move generator with another.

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

pub(super) fn run(flags: &Flags, context: &Context) -> Result<(), Failure> {
    tabuleiro_terminal::perft(&flags.start.create(flags.game).setup(), flags.depth, context.language)
}

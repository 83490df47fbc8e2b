//! `inspect`: shows a position after some moves.

use clap::Args;
use tabuleiro_files::Context;
use tabuleiro_rules::Game;
use tabuleiro_words::{Failure, values};

use super::start::Start;

#[derive(Args)]
pub(crate) struct Flags {
    #[arg(value_name = "GAME", value_parser = values::game)]
    game: Game,
    #[arg(long, value_name = "MOVES", default_value = "", allow_hyphen_values = true)]
    moves: String,
    #[command(flatten)]
    start: Start,
    #[arg(long)]
    json: bool,
}

pub(super) fn run(flags: &Flags, context: &Context) -> Result<(), Failure> {
    tabuleiro_terminal::inspect(&flags.start.create(flags.game).setup(), &flags.moves, flags.json, context.language)
}

//! `predict`: what a person of some rating would play.

use clap::Args;
use tabuleiro_files::Context;
use tabuleiro_terminal::Predict;
use tabuleiro_words::{Failure, values};

#[derive(Args)]
pub(crate) struct Flags {
    #[arg(long, value_name = "MOVES", allow_hyphen_values = true)]
    moves: Option<String>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    position: Option<String>,
    #[arg(long)]
    chess960: bool,
    #[arg(long, value_name = "N", value_parser = values::number::<u16>(0, Predict::HIGHEST_RATING.into()))]
    rating: Option<u16>,
    #[arg(long)]
    json: bool,
}

pub(super) fn run(flags: Flags, context: &Context) -> Result<(), Failure> {
    let asked = Predict {
        position: flags.position,
        chess960: flags.chess960.then_some(true),
        moves: flags.moves.map(|moves| vec![moves]),
        rating: flags.rating.map(f64::from),
    };
    tabuleiro_terminal::predict(&asked, flags.json, context.language)
}

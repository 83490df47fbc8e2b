//! `review`: explains the mistakes of games in files, or of a saved game.

use std::path::PathBuf;

use clap::Args;
use tabuleiro_engine::review::USUAL_NODES;
use tabuleiro_files::{Context, Output, Reading};
use tabuleiro_terminal::{Predict, Review};
use tabuleiro_words::{Failure, values};

use super::display::Display;

#[derive(Args)]
pub(crate) struct Flags {
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[arg(long, value_name = "ID", value_parser = values::number::<i64>(1, i64::MAX as u64), conflicts_with = "files")]
    game: Option<i64>,
    #[arg(long, value_name = "N", default_value_t = USUAL_NODES, value_parser = values::number::<u64>(1000, 1_000_000_000))]
    nodes: u64,
    #[arg(long, value_name = "N", value_parser = values::number::<u16>(0, Predict::HIGHEST_RATING.into()))]
    rating: Option<u16>,
    #[arg(long)]
    json: bool,
    #[arg(long, conflicts_with = "json")]
    pgn: bool,
    #[arg(long, conflicts_with_all = ["json", "pgn"])]
    step: bool,
    #[command(flatten)]
    display: Display,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    reading: Reading,
}

pub(super) fn run(flags: Flags, context: &Context) -> Result<(), Failure> {
    let Flags { files, game, nodes, rating, json, pgn, step, display, output, reading } = flags;
    let display = display.chosen();
    tabuleiro_terminal::review(
        &Review { files, game, nodes, rating, json, pgn, step, display, output, reading },
        context,
    )
}

//! `games`: the saved games as a collection.

mod show;

use clap::{Args, Subcommand};
use tabuleiro_files::{Context, Input, Output, commands};
use tabuleiro_words::{Failure, values};

#[derive(Args)]
pub(crate) struct Flags {
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(Subcommand)]
enum Action {
    List(List),
    Show(show::Flags),
    Export(Export),
    Import(Input),
    Delete {
        #[arg(value_name = "ID", required = true, value_parser = values::number::<i64>(1, i64::MAX as u64))]
        ids: Vec<i64>,
    },
}

#[derive(Args, Default)]
struct List {
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    #[arg(long, value_name = "N", value_parser = values::number::<usize>(1, u32::MAX.into()))]
    limit: Option<usize>,
    #[arg(long)]
    json: bool,
}

#[derive(Args)]
struct Export {
    #[arg(value_name = "ID", value_parser = values::number::<i64>(1, i64::MAX as u64))]
    ids: Vec<i64>,
    #[arg(long, value_name = "NAME", conflicts_with = "ids")]
    player: Option<String>,
    #[command(flatten)]
    output: Output,
}

pub(super) fn run(flags: Flags, context: &Context) -> Result<(), Failure> {
    match flags.action.unwrap_or(Action::List(List::default())) {
        Action::List(flags) => commands::list(flags.player.as_deref(), flags.limit, flags.json, context),
        Action::Show(flags) => show::run(&flags, context),
        Action::Export(flags) => commands::export(flags.ids, flags.player.as_deref(), &flags.output, context),
        Action::Import(input) => commands::import(&input, context),
        Action::Delete { ids } => commands::delete(ids, context),
    }
}

//! `club`: the members, and all that is theirs.

use std::path::PathBuf;

use clap::{Args, Subcommand};
use tabuleiro_club::{
    commands,
    list::{Answers, Choice, DateOrder, Meaning},
};
use tabuleiro_files::Context;
use tabuleiro_words::{Failure, values::Expected};

#[derive(Args)]
pub(crate) struct Flags {
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(Subcommand)]
enum Action {
    Import(Import),
    List(List),
    Backup {
        #[arg(value_name = "FILE")]
        file: Option<PathBuf>,
    },
    Restore {
        #[arg(value_name = "FILE")]
        file: PathBuf,
    },
}

#[derive(Args)]
struct Import {
    #[arg(value_name = "FILE")]
    file: PathBuf,
    #[arg(long, value_name = "NAME")]
    group: Option<String>,
    #[arg(long, value_name = "name,group,…", value_delimiter = ',', value_parser = meaning)]
    columns: Vec<Meaning>,
    #[arg(long, value_name = "dmy|mdy", value_parser = date_order)]
    dates: Option<DateOrder>,
    #[arg(long, value_name = "same|new", value_parser = namesakes)]
    namesakes: Option<Choice>,
    #[arg(long)]
    dry_run: bool,
}

#[derive(Args, Default)]
struct List {
    #[arg(long, value_name = "NAME")]
    group: Option<String>,
    #[arg(long)]
    archived: bool,
    #[arg(long)]
    json: bool,
}

fn meaning(text: &str) -> Result<Meaning, Expected> {
    Meaning::of_heading(text).ok_or(Expected::Like("club-expected-columns"))
}

fn date_order(text: &str) -> Result<DateOrder, Expected> {
    match text {
        "dmy" | "dma" => Ok(DateOrder::DayFirst),
        "mdy" | "mda" => Ok(DateOrder::MonthFirst),
        _ => Err(Expected::Like("club-expected-dates")),
    }
}

fn namesakes(text: &str) -> Result<Choice, Expected> {
    match text {
        "same" => Ok(Choice::Update),
        "new" => Ok(Choice::Add),
        _ => Err(Expected::Like("club-expected-namesakes")),
    }
}

pub(super) fn run(flags: Flags, context: &Context) -> Result<(), Failure> {
    match flags.action.unwrap_or(Action::List(List::default())) {
        Action::Import(Import { file, group, columns, dates, namesakes, dry_run }) => {
            let answers = Answers {
                all_columns: columns,
                dates,
                group: group.unwrap_or_default(),
                namesakes,
                ..Answers::default()
            };
            commands::import(&file, &answers, dry_run, context)
        }
        Action::List(flags) => commands::list(flags.group.as_deref(), flags.archived, flags.json, context),
        Action::Backup { file } => commands::backup(file.as_deref(), context),
        Action::Restore { file } => commands::restore(&file, context),
    }
}

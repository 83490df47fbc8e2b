//! `puzzles`: solving, listing, importing and finding them.

use std::ops::RangeInclusive;

use clap::{Args, Subcommand};
use tabuleiro_console::front::Pieces;
use tabuleiro_files::{Context, Input};
use tabuleiro_puzzles::{Filter, Theme, commands};
use tabuleiro_rules::Game;
use tabuleiro_words::{
    Failure,
    values::{self, Expected},
};

#[derive(Args)]
pub(crate) struct Flags {
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(Subcommand)]
enum Action {
    Solve(Solve),
    List {
        #[arg(value_name = "GAME", value_parser = values::game)]
        game: Option<Game>,
        #[command(flatten)]
        only: Only,
        #[arg(long)]
        json: bool,
    },
    Themes {
        #[arg(value_name = "GAME", value_parser = values::game)]
        game: Option<Game>,
        #[arg(long)]
        json: bool,
    },
    Import {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        only: Only,
        #[arg(long)]
        json: bool,
    },
    Clear,
    Find {
        #[command(flatten)]
        input: Input,
        #[arg(long)]
        json: bool,
    },
    Describe {
        #[arg(long)]
        json: bool,
    },
}

#[derive(Args, Default)]
struct Solve {
    #[arg(value_name = "GAME", value_parser = values::game)]
    game: Option<Game>,
    #[arg(long, value_name = "THEME", value_parser = theme)]
    theme: Option<Theme>,
    #[arg(long, value_name = "N", value_parser = values::number::<u64>(0, u64::MAX))]
    seed: Option<u64>,
    #[arg(long, value_name = "unicode|letters")]
    pieces: Option<Pieces>,
}

#[derive(Args)]
struct Only {
    #[arg(long, value_name = "FROM-TO", allow_hyphen_values = true, value_parser = ratings)]
    ratings: Option<RangeInclusive<u16>>,
    #[arg(long, value_name = "THEME", value_delimiter = ',', value_parser = theme)]
    themes: Vec<Theme>,
    #[arg(long, value_name = "N", value_parser = values::number::<u64>(1, u32::MAX.into()))]
    count: Option<u64>,
}

impl Only {
    fn filter(self) -> Filter {
        let themes = self.themes.iter().map(|theme| theme.code.to_owned()).collect();
        Filter { ratings: self.ratings.unwrap_or(Filter::default().ratings), themes, most: self.count }
    }
}

fn theme(text: &str) -> Result<Theme, Expected> {
    Theme::named(text).ok_or(Expected::Like("puzzle-expected-theme"))
}

/// Either end may be left out.
fn ratings(text: &str) -> Result<RangeInclusive<u16>, Expected> {
    let end = |text: &str, open: u16| if text.trim().is_empty() { Some(open) } else { text.trim().parse().ok() };
    let range = text.split_once(['-', '–']).and_then(|(from, to)| Some(end(from, 0)?..=end(to, u16::MAX)?));
    range.filter(|range| !range.is_empty()).ok_or(Expected::Like("puzzle-expected-ratings"))
}

pub(super) fn run(flags: Flags, context: &Context) -> Result<(), Failure> {
    match flags.action.unwrap_or(Action::Solve(Solve::default())) {
        Action::Solve(Solve { game, theme, seed, pieces }) => {
            tabuleiro_terminal::solve_puzzles(&tabuleiro_terminal::Solve { game, theme, seed, pieces }, context)
        }
        Action::List { game, only, json } => commands::list(game, &only.filter(), json, context),
        Action::Themes { game, json } => commands::themes(game, json, context),
        Action::Import { input, only, json } => commands::import(&input, &only.filter(), json, context),
        Action::Clear => commands::clear(context),
        Action::Find { input, json } => commands::find(&input, json, context),
        Action::Describe { json } => commands::describe(json, context.language),
    }
}

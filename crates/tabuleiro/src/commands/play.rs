//! `play`: a game in the terminal, on a host in this process.

use std::io::{self, IsTerminal};

use clap::Args;
use tabuleiro_console::{Console, front::Place};
use tabuleiro_files::Context;
use tabuleiro_host::protocol::{Create, Opponent, Request, TimeControl};
use tabuleiro_rules::Game;
use tabuleiro_terminal::{
    link,
    screen::{self, Exit, Opening},
};
use tabuleiro_words::{Failure, say, values};

use super::{display::Display, from_file::FromFile, start::Start};

#[derive(Args)]
pub(crate) struct Flags {
    #[arg(value_name = "GAME", value_parser = values::game)]
    game: Option<Game>,
    #[arg(long, value_name = "WHO", value_parser = values::opponent)]
    opponent: Option<Opponent>,
    #[arg(long, value_name = "SIDE", value_parser = values::side_or_random)]
    side: Option<String>,
    #[arg(long, value_name = "MINUTES+SECONDS", value_parser = values::clock, allow_hyphen_values = true)]
    clock: Option<TimeControl>,
    #[arg(long, value_name = "NAME")]
    name: Option<String>,
    #[arg(long, value_name = "NAME")]
    opponent_name: Option<String>,
    #[command(flatten)]
    start: Start,
    #[arg(long, value_name = "N", value_parser = values::number::<u64>(0, u64::MAX))]
    seed: Option<u64>,
    #[arg(long, value_name = "ID", value_parser = values::number::<i64>(1, i64::MAX as u64))]
    #[arg(conflicts_with_all = ["opponent", "side", "clock", "name", "opponent_name", "position", "chess960", "size", "first"])]
    resume: Option<Option<i64>>,
    #[command(flatten)]
    from: FromFile,
    #[arg(long)]
    values: bool,
    #[command(flatten)]
    display: Display,
}

pub(super) fn run(flags: Flags, context: &Context) -> Result<(), Failure> {
    let language = context.language;
    let is_person = io::stdin().is_terminal();
    let look = flags.display.look();
    let from_file = flags.from.create(flags.game, |game| flags.create(game), language)?;
    let first = match (flags.resume, flags.game) {
        _ if let Some(create) = from_file => Some(create.into()),
        (Some(id), game) => Some(resume(id, game, context)?),
        (None, game) => game.map(|game| flags.create(game).into()),
    };
    let start_host = || context.host(context.config()?);
    let wishes = flags.create(Game::ALL[0]);
    if flags.display.is_full_screen() {
        let opening = Opening { first: first.clone(), wishes: wishes.clone(), look, shows_values: flags.values };
        if screen::at_home(start_host()?, opening, context)? == Exit::Quit {
            return Ok(());
        }
    }
    let mut console = Console::new(language, look, Place::Home, is_person);
    console.show_values(flags.values);
    match first {
        Some(request) => console.begin(request),
        None => console.set_up(wishes),
    }
    let host = start_host()?;
    tabuleiro_terminal::prompt::run(console, |listener| Ok(link::at_keyboard(&host, language, is_person, listener)))
}

impl Flags {
    fn create(&self, game: Game) -> Create {
        Create {
            name: self.name.clone(),
            side: self.side.clone(),
            opponent: self.opponent.clone(),
            both_seats: Some(true),
            opponent_name: self.opponent_name.clone(),
            clock: self.clock,
            seed: self.seed,
            ..self.start.create(game)
        }
    }
}

fn resume(id: Option<i64>, game: Option<Game>, context: &Context) -> Result<Request, Failure> {
    let store = context.store()?;
    let language = context.language;
    let found = id.map_or_else(|| store.latest_unfinished(game), |id| store.summary(id).map(Some));
    let saved = found.map_err(|error| context.store_failure(&error))?;
    match saved.ok_or_else(|| Failure::Because(say!(language, "resume-nothing")))? {
        saved if id.is_some() && saved.result.is_some() => {
            Err(Failure::Because(say!(language, "resume-finished", id = saved.id)))
        }
        saved => match saved.code {
            Some(code) => Ok(Request::Open { code }),
            None => Err(Failure::Because(say!(language, "resume-imported", id = saved.id))),
        },
    }
}

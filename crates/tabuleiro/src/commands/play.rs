//! `play`: a game in the terminal, on a host in this process.

use clap::Args;
use tabuleiro_files::Context;
use tabuleiro_host::protocol::{Create, Opponent, Request, TimeControl};
use tabuleiro_rules::Game;
use tabuleiro_terminal::Play;
use tabuleiro_words::{Failure, values};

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

pub(super) fn run(flags: &Flags, context: &Context) -> Result<(), Failure> {
    let from_file = flags.from.create(flags.game, |game| flags.create(game), context.language)?;
    let first = match flags.resume {
        Some(id) => Some(tabuleiro_terminal::resume(id, flags.game, context)?),
        None => from_file.or(flags.game.map(|game| flags.create(game))).map(Request::from),
    };
    let choices = flags.create(Game::ALL[0]);
    tabuleiro_terminal::play(
        Play { first, choices, shows_values: flags.values, display: flags.display.chosen() },
        context,
    )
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

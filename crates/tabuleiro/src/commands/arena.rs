//! `arena`: a tournament among programs.

use std::{path::PathBuf, time::Duration};

use clap::Args;
use tabuleiro_arena::{Arena, Conditions, MAX_GAMES, Options, Player};
use tabuleiro_files::{Context, read_openings};
use tabuleiro_host::protocol::{Create, TimeControl};
use tabuleiro_rules::Game;
use tabuleiro_words::{Failure, values};

use super::{serve, start::Start};

#[derive(Args)]
#[group(id = "arena")]
pub(crate) struct Flags {
    #[arg(value_name = "GAME", value_parser = values::game)]
    game: Game,
    #[arg(long, value_name = "WHO", value_parser = Player::parse)]
    player: Vec<Player>,
    #[arg(long, value_name = "N", default_value = "2", value_parser = values::number::<usize>(1, MAX_GAMES as u64))]
    games: usize,
    #[arg(long, value_name = "MINUTES+SECONDS", value_parser = values::clock)]
    clock: Option<TimeControl>,
    #[arg(long, value_name = "MS", default_value = "5000", value_parser = values::number::<u64>(1, 3_600_000), conflicts_with = "clock")]
    move_time: u64,
    #[command(flatten)]
    start: Start,
    #[arg(long, value_name = "FILE", conflicts_with = "position")]
    openings: Option<PathBuf>,
    #[arg(long, value_name = "N", value_parser = values::number::<usize>(0, 100))]
    random_moves: Option<usize>,
    #[arg(long, value_name = "N", value_parser = values::number::<u64>(0, u64::MAX))]
    seed: Option<u64>,
    #[arg(long, value_name = "N", value_parser = values::number::<usize>(1, 256))]
    parallel: Option<usize>,
    #[arg(long)]
    afresh: bool,
    #[arg(long)]
    json: bool,
    #[arg(long, value_name = "FILE")]
    pgn: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    #[arg(long)]
    serve: bool,
    #[arg(long, value_name = "N", value_parser = values::number::<usize>(0, 200))]
    entrants: Option<usize>,
    #[arg(long, value_name = "MS", value_parser = values::number::<u64>(0, 60_000))]
    pace: Option<u64>,
    #[command(flatten)]
    server: serve::Flags,
}

pub(super) fn run(flags: &Flags, context: &Context) -> Result<(), Failure> {
    let table = Create { clock: flags.clock, seed: flags.seed, ..flags.start.create(flags.game) };
    let openings =
        flags.openings.as_deref().map(|path| read_openings(path, &table.setup(), context.language)).transpose()?;
    let is_start_given = openings.is_some() || table.position.is_some();
    let is_open = flags.serve || flags.entrants.is_some() || flags.server.is_public();
    let conditions = Conditions {
        table,
        players: flags.player.iter().map(|player| player.who.clone()).collect(),
        games_per_pair: flags.games,
        openings: openings.unwrap_or_default(),
        random_moves: flags.random_moves.unwrap_or(if is_start_given { 0 } else { 4 }),
        move_time: Duration::from_millis(flags.move_time),
        is_open,
    };
    let options = Options {
        players: flags.player.clone(),
        parallel: flags.parallel,
        afresh: flags.afresh,
        json: flags.json,
        pgn: flags.pgn.clone(),
        csv: flags.csv.clone(),
        entrants: flags.entrants,
        pace: flags.pace.map(Duration::from_millis),
    };
    let arena = Arena::prepare(conditions, options, context)?;
    if is_open {
        tabuleiro_server::serve_arena(arena, &flags.server.options(), context)
    } else {
        arena.hold_alone(context)
    }
}

//! `arena`: a tournament among programs.

mod holding;

use std::{
    fs::File,
    io,
    path::{Path, PathBuf},
    sync::{Arc, atomic::Ordering},
    time::Duration,
};

use clap::Args;
use holding::{hold, hold_open};
use tabuleiro_arena::{Journal, Plan, Player, Rules, Tournament};
use tabuleiro_engine::Computer;
use tabuleiro_files::{Context, read_openings};
use tabuleiro_host::{
    Code, Refusal,
    protocol::{Create, TimeControl},
    store::StoreError,
};
use tabuleiro_rules::Game;
use tabuleiro_words::{Failure, Language, note, say, values};

use super::{serve, start::Start};

/// Games in one event. Each is kept in memory until the end.
const MAX_GAMES: usize = 200_000;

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
    let language = context.language;
    let refused = |refusal: Refusal| Failure::Because(language.refusal(&refusal));
    let rules = flags.rules(language)?;
    if !rules.is_open && flags.player.len() < 2 {
        return Err(Failure::Usage(say!(language, "arena-needs-players")));
    }
    let new_plan = Plan {
        seed: flags.seed.unwrap_or_else(|| fastrand::u64(..)),
        code: Code::random().map_err(refused)?.to_string(),
        entrants: Vec::new(),
        rules,
    };
    check(flags, &new_plan, language)?;

    let (journal, earlier, finished) =
        Journal::open(&context.folder()?, &new_plan.rules, flags.afresh).map_err(|error| match error {
            StoreError::InUse => Failure::Because(say!(language, "arena-already-running")),
            StoreError::Damaged => Failure::Because(say!(language, "arena-damaged")),
            _ => context.store_failure(&error),
        })?;
    if let Some(plan) = &earlier {
        note(&say!(language, "arena-resuming", done = finished.len(), total = plan.game_count()));
    }
    let finished = earlier.is_some().then_some(finished);
    let plan = earlier.unwrap_or(new_plan);
    let is_open = plan.rules.is_open;
    let pace = flags.pace.unwrap_or(if is_open { 100 } else { 0 });
    let tournament =
        Tournament::new(context.clone(), flags.player.clone(), plan, finished, Duration::from_millis(pace));
    let tournament = Arc::new(tournament.map_err(refused)?);
    if is_open {
        return hold_open(flags, &tournament, journal, context);
    }
    let stopper = Arc::clone(&tournament);
    let _ = ctrlc::set_handler(move || stopper.stop.store(true, Ordering::Relaxed));
    hold(flags, &tournament, journal, context)
}

impl Flags {
    fn rules(&self, language: Language) -> Result<Rules, Failure> {
        let table = Create { clock: self.clock, seed: self.seed, ..self.start.create(self.game) };
        let openings =
            self.openings.as_deref().map(|path| read_openings(path, &table.setup(), language)).transpose()?;
        let is_start_given = openings.is_some() || table.position.is_some();
        Ok(Rules {
            table,
            players: self.player.iter().map(|player| player.who.clone()).collect(),
            games_per_pair: self.games,
            openings: openings.unwrap_or_default(),
            random_moves: self.random_moves.unwrap_or(if is_start_given { 0 } else { 4 }),
            move_time: Duration::from_millis(self.move_time),
            is_open: self.serve || self.entrants.is_some() || self.server.is_public(),
        })
    }
}

/// Refuses now what would otherwise fail after a long wait.
fn check(flags: &Flags, plan: &Plan, language: Language) -> Result<(), Failure> {
    let start = plan
        .start(0)
        .and_then(|table| table.setup().start())
        .map_err(|error| Failure::Because(language.setup_error(&error)))?;
    for strength in flags.player.iter().filter_map(Player::strength) {
        Computer::new(strength.clone(), &start, 0, None)
            .map_err(|error| Failure::Because(language.computer_error(&error)))?;
    }
    for path in flags.pgn.iter().chain(&flags.csv) {
        File::options().append(true).create(true).open(path).map_err(|error| cannot_write(path, &error, language))?;
    }
    check_size(plan, language)
}

fn check_size(plan: &Plan, language: Language) -> Result<(), Failure> {
    if plan.game_count() <= MAX_GAMES {
        Ok(())
    } else {
        Err(Failure::Because(say!(language, "arena-too-many-games", most = MAX_GAMES)))
    }
}

fn cannot_write(path: &Path, error: &io::Error, language: Language) -> Failure {
    Failure::Because(language.cannot_write(path, error))
}

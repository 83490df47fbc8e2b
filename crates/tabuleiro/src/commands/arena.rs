//! `arena`: a tournament among programs.

use std::{
    fs::{self, File},
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
    sync::{Arc, atomic::Ordering},
    thread,
    time::Duration,
};

use clap::Args;
use tabuleiro_engine::Computer;
use tabuleiro_host::{
    Code, Refusal,
    protocol::{Create, TimeControl},
    store::StoreError,
};
use tabuleiro_rules::Game;
use tracing::Level;

use super::{serve, start::Start};
use crate::{
    arena::{Journal, Plan, Player, Rules, Tournament, cross_table, write_csv},
    cli::values,
    context::{Context, read_line, write_json},
    failure::{Failure, note},
    files::{Progress, read_openings},
    words::{Language, quoted, say},
};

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
    let pace = flags.pace.unwrap_or(if plan.rules.is_open { 100 } else { 0 });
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
    Failure::Because(say!(
        language,
        "file-unwritable",
        file = quoted(&path.to_string_lossy()),
        why = language.io_error(error)
    ))
}

/// Runs a server around the event. It stays up after the last game, so that the class can look at the results.
fn hold_open(flags: &Flags, tournament: &Arc<Tournament>, journal: Journal, context: &Context) -> Result<(), Failure> {
    let language = context.language;
    let ports = flags.server.bind(context)?;
    thread::scope(|scope| {
        let mut event = None;
        let served =
            serve::host_games(&flags.server, ports, Level::WARN, Some(Arc::clone(tournament)), context, |_| {
                event = Some({
                    scope.spawn(move || {
                        wait_for_entrants(flags.entrants, tournament, language);
                        let held =
                            hold(flags, tournament, journal, context).map_err(|failure| failure.report(language));
                        tournament.dismiss_entrants();
                        note(&say!(language, "serve-how-to-stop"));
                        held
                    })
                });
            });
        tournament.stop.store(true, Ordering::Relaxed);
        served?;
        event.map_or(Ok(()), |event| event.join().ok().and_then(Result::ok).ok_or(Failure::AlreadySaid))
    })
}

fn wait_for_entrants(wanted: Option<usize>, tournament: &Tournament, language: Language) {
    let keyboard = wanted.is_none().then(|| {
        note(&say!(language, "arena-press-enter"));
        thread::spawn(read_line)
    });
    let mut now = tournament.now();
    let mut named = Vec::new();
    loop {
        let present: Vec<_> = now.present().cloned().collect();
        for name in present.iter().filter(|name| !named.contains(*name)) {
            note(&say!(language, "arena-entered", name = quoted(name), count = present.len()));
        }
        let is_ready = keyboard.as_ref().map_or(Some(present.len()) >= wanted, |keyboard| keyboard.is_finished());
        if is_ready || tournament.stop.load(Ordering::Relaxed) {
            return;
        }
        named = present;
        now = tournament.glance(now);
    }
}

fn hold(flags: &Flags, tournament: &Tournament, mut journal: Journal, context: &Context) -> Result<(), Failure> {
    let language = context.language;
    let players = tournament.close_entries();
    let (plan, done) = {
        let now = tournament.now();
        (now.plan.clone(), now.finished.len())
    };
    if tournament.stop.load(Ordering::Relaxed) {
        return Ok(());
    } else if players < 2 {
        return Err(Failure::Because(say!(language, "arena-needs-players")));
    }
    check_size(&plan, language)?;

    let names = plan.names();
    let mut progress = Progress::counting(&say!(language, "arena-games"), plan.game_count() as u64);
    progress.advance(done as u64);
    // Entrants think on their own machines, so they need none of our cores.
    let at_once = flags
        .parallel
        .unwrap_or(thread::available_parallelism().map_or(1, usize::from).max(plan.entrants.len().div_ceil(2)));
    let played = tournament.play(&mut journal, at_once, |game| {
        progress.advance(1);
        if let Some((culprit, fault)) = &game.fault {
            let fault = fault.explain(&names[game.players[culprit.index()]], language);
            let [first, second] = game.players.map(|player| quoted(&names[player]));
            let output: String = game.error_output.lines().map(|line| format!("\n    {}", quoted(line))).collect();
            progress.note(
                &(say!(language, "arena-fault", number = game.number, first = first, second = second, why = fault)
                    + &output),
            );
        }
    });
    drop(progress);
    played.map_err(|refusal| Failure::Because(language.refusal(&refusal)))?;

    let done = tournament.now().finished.len();
    if done < plan.game_count() {
        return Err(Failure::Because(say!(language, "arena-interrupted", done = done, total = plan.game_count())));
    }
    publish(flags, tournament, journal, language)
}

fn publish(flags: &Flags, tournament: &Tournament, journal: Journal, language: Language) -> Result<(), Failure> {
    let now = tournament.now();
    let standings = now.standings();
    let mut games = now.finished.iter().collect::<Vec<_>>();
    games.sort_by_key(|game| game.number);
    let pgn = flags.pgn.clone().unwrap_or_else(|| journal.pgn_path(&now.plan.code));
    fs::write(&pgn, games.iter().map(|game| game.pgn.as_str()).collect::<String>())
        .map_err(|error| cannot_write(&pgn, &error, language))?;
    if let Some(path) = &flags.csv {
        File::create(path)
            .and_then(|file| write_csv(BufWriter::new(file), &standings))
            .map_err(|error| cannot_write(path, &error, language))?;
    }
    let _ = journal.finish();
    note(&say!(language, "arena-games-saved", file = quoted(&pgn.to_string_lossy()), seed = now.plan.seed.to_string()));
    drop(now);

    let mut out = io::stdout().lock();
    if flags.json {
        Ok(standings.iter().try_for_each(|standing| write_json(&mut out, standing))?)
    } else {
        Ok(out.write_all(cross_table(&standings, language).as_bytes())?)
    }
}

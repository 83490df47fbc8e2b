//! The whole of an event, from the checks before it to the results after it.

use std::{
    fs::File,
    io::{self, Write},
    path::{Path, PathBuf},
    sync::{
        Arc,
        mpsc::{self, Receiver},
    },
    thread,
    time::Duration,
};

use tabuleiro_engine::Computer;
use tabuleiro_files::{Context, lines::write_json, on_stop_signal};
use tabuleiro_host::{Code, Config, Host, Organiser, store::StoreError};
use tabuleiro_words::{Failure, Language, note, quoted, say};

use crate::{
    director::{Director, Stopped},
    entries::Entries,
    journal::Journal,
    plan::{Conditions, Kind, MAX_GAMES, Plan, Player},
    report::{cross_table, write_csv},
    standings::standings,
    tournament::{Notice, Tournament},
};

/// The choices that may differ between two runs of one event.
pub struct Options {
    pub players: Vec<Player>,
    pub parallel: Option<usize>,
    pub afresh: bool,
    pub json: bool,
    pub pgn: Option<PathBuf>,
    pub csv: Option<PathBuf>,
    pub entrants: Option<usize>,
    pub pace: Option<Duration>,
}

pub struct Arena {
    pub tournament: Arc<Tournament>,
    options: Options,
    journal: Journal,
    notices: Receiver<Notice>,
    is_resumed: bool,
    language: Language,
}

impl Arena {
    /// A new event, or the unfinished one with these conditions.
    pub fn prepare(conditions: Conditions, options: Options, context: &Context) -> Result<Arena, Failure> {
        let language = context.language;
        if !conditions.is_open && options.players.len() < 2 {
            return Err(Failure::Usage(say!(language, "arena-needs-players")));
        }
        let seed = conditions.table.seed.unwrap_or_else(|| fastrand::u64(..));
        let plan =
            Plan { conditions, seed, code: Code::random().to_string(), entrants: Vec::new(), identities: Vec::new() };
        check(&plan, &options, language)?;

        let damaged = || Failure::Because(say!(language, "arena-damaged"));
        let (journal, earlier, finished) = Journal::open(&context.folder()?, &plan.conditions, options.afresh)
            .map_err(|error| match error {
                StoreError::InUse => Failure::Because(say!(language, "arena-already-running")),
                StoreError::Damaged => damaged(),
                _ => context.store_failure(&error),
            })?;
        if let Some(plan) = &earlier {
            note(&say!(language, "arena-resuming", done = finished.len(), total = plan.game_count()));
        }
        let is_resumed = earlier.is_some();
        let plan = earlier.unwrap_or(plan);
        let (sender, notices) = mpsc::channel();
        let tournament = Arc::new(Tournament::new(plan.code.parse().map_err(|_| damaged())?, plan, finished, sender));
        Ok(Arena { tournament, options, journal, notices, is_resumed, language })
    }

    /// The processors that its host should think on.
    pub fn thinkers(&self) -> usize {
        cores().min(self.options.parallel.unwrap_or(usize::MAX))
    }

    /// Becomes the host's organiser. Bots can enter from here on.
    pub fn organise(&self, host: &Host) -> Organiser {
        let notices = self.tournament.notices.clone();
        let organiser = host.organise(move |report| drop(notices.send(Notice::Host(report))));
        organiser.take_entries(self.tournament.code);
        organiser
    }

    /// Holds an event that has only local players, on a host of its own.
    pub fn hold_alone(self, context: &Context) -> Result<(), Failure> {
        let config = Config { cache: context.folder().ok(), thinkers: self.thinkers(), ..Config::new(None) };
        let host = context.host(config)?;
        let tournament = Arc::clone(&self.tournament);
        on_stop_signal(move || tournament.stop());
        let organiser = self.organise(&host);
        self.hold(organiser)
    }

    /// Returns at the end of the event or, if it is open, once it is stopped, so that a class can look at the results.
    pub fn hold(self, host: Organiser) -> Result<(), Failure> {
        let Arena { tournament, options, mut journal, notices, is_resumed, language } = self;
        let is_open = tournament.status().plan.conditions.is_open;
        let entries = Entries::new(!is_resumed);
        let mut director =
            Director { tournament: &tournament, notices: &notices, host, players: &options.players, entries, language };
        if is_open && director.wait_for_entrants(options.entrants).is_err() {
            return Ok(());
        }
        let plan = tournament.status().plan.clone();
        // Entrants think on their own machines, so they need none of our cores.
        let at_once = options.parallel.unwrap_or(cores().max(plan.entrants.len().div_ceil(2)));
        let pace = options.pace.unwrap_or(Duration::from_millis(if is_open { 100 } else { 0 }));
        let too_few = || Failure::Because(say!(language, "arena-needs-players"));
        let checked = if plan.player_count() < 2 { Err(too_few()) } else { check_size(&plan, language) };
        let held = match checked.map(|()| director.play(&mut journal, at_once, pace)) {
            Ok(Ok(Ok(()))) => publish(&tournament, &options, journal, language),
            Ok(Ok(Err(Stopped))) => {
                let done = tournament.status().finished.len();
                return Err(Failure::Because(say!(
                    language,
                    "arena-interrupted",
                    done = done,
                    total = plan.game_count()
                )));
            }
            Ok(Err(refusal)) => Err(Failure::Because(language.refusal(&refusal))),
            Err(failure) => Err(failure),
        };
        if !is_open {
            return held;
        }
        let held = held.map_err(|failure| failure.report(language)).map_err(|_| Failure::AlreadySaid);
        director.dismiss_entrants();
        held
    }
}

fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Refuses now what would otherwise fail after a long wait.
fn check(plan: &Plan, options: &Options, language: Language) -> Result<(), Failure> {
    let start = plan.start(0).and_then(|table| table.setup().start());
    let start = start.map_err(|error| Failure::Because(language.setup_error(&error)))?;
    for player in &options.players {
        if let Kind::Computer(strength) = &player.kind {
            Computer::new(strength.clone(), &start, 0, None)
                .map_err(|error| Failure::Because(language.computer_error(&error)))?;
        }
    }
    for path in options.pgn.iter().chain(&options.csv) {
        File::options()
            .append(true)
            .create(true)
            .open(path)
            .map_err(|error| Failure::Because(language.cannot_write(path, &error)))?;
    }
    check_size(plan, language)
}

fn check_size(plan: &Plan, language: Language) -> Result<(), Failure> {
    let too_many = || Failure::Because(say!(language, "arena-too-many-games", most = MAX_GAMES));
    (plan.game_count() <= MAX_GAMES).then_some(()).ok_or_else(too_many)
}

/// The journal goes only once the games and the standings are safe elsewhere.
fn publish(tournament: &Tournament, options: &Options, journal: Journal, language: Language) -> Result<(), Failure> {
    let status = tournament.status();
    let plan = &status.plan;
    let given = [&plan.conditions.players[..], &plan.entrants].concat();
    let standings = standings(&given, &plan.names(), &plan.titles(language), &status.finished);
    let mut games = status.finished.iter().collect::<Vec<_>>();
    games.sort_by_key(|game| game.number);
    let pgn = options.pgn.clone().unwrap_or_else(|| journal.pgn_path(&plan.code));
    let text: String = games.iter().map(|game| game.pgn.as_str()).collect();
    write_synced(&pgn, language, |file| file.write_all(text.as_bytes()))?;
    if let Some(path) = &options.csv {
        write_synced(path, language, |file| write_csv(file, &standings, language))?;
    }
    note(&say!(language, "arena-games-saved", file = quoted(&pgn.to_string_lossy()), seed = plan.seed.to_string()));
    drop(status);

    let mut out = io::stdout().lock();
    let shown = if options.json {
        standings.iter().try_for_each(|standing| write_json(&mut out, standing))
    } else {
        out.write_all(cross_table(&standings, language).as_bytes())
    };
    // A reader that has had enough is no reason to keep the event.
    if shown.as_ref().err().is_none_or(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        let _ = journal.finish();
    }
    Ok(shown?)
}

fn write_synced(
    path: &Path,
    language: Language,
    write: impl FnOnce(&mut File) -> io::Result<()>,
) -> Result<(), Failure> {
    let written = File::create(path).and_then(|mut file| {
        write(&mut file)?;
        // A pipe or a terminal has nothing to sync, and on Windows a folder cannot be opened for it.
        if file.metadata()?.is_file() {
            file.sync_all()?;
            let _ = std::path::absolute(path)?.parent().map(|folder| File::open(folder)?.sync_all());
        }
        Ok(())
    });
    written.map_err(|error| Failure::Because(language.cannot_write(path, &error)))
}

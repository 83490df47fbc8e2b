//! Holding the event: the entries, the games, and the results.

use std::{
    fs::{self, File},
    io::{self, BufWriter, Write},
    sync::{Arc, atomic::Ordering},
    thread,
};

use tabuleiro_arena::{Journal, Tournament, cross_table, write_csv};
use tabuleiro_files::{
    Context, Progress,
    lines::{read_line, write_json},
};
use tabuleiro_words::{Failure, Language, note, quoted, say};
use tracing::Level;

use super::{Flags, cannot_write, check_size};
use crate::commands::serve;

/// Runs a server around the event. It stays up after the last game, so that the class can look at the results.
pub(super) fn hold_open(
    flags: &Flags,
    tournament: &Arc<Tournament>,
    journal: Journal,
    context: &Context,
) -> Result<(), Failure> {
    let language = context.language;
    let ports = flags.server.bind(context)?;
    thread::scope(|scope| {
        let run_event = move || {
            wait_for_entrants(flags.entrants, tournament, language);
            let held = hold(flags, tournament, journal, context).map_err(|failure| failure.report(language));
            tournament.dismiss_entrants();
            note(&say!(language, "serve-how-to-stop"));
            held
        };
        let mut event = None;
        let begin = |_| event = Some(scope.spawn(run_event));
        let served = serve::host_games(&flags.server, ports, Level::WARN, Some(Arc::clone(tournament)), context, begin);
        tournament.stop.store(true, Ordering::Relaxed);
        served?;
        event.map_or(Ok(()), |event| event.join().ok().and_then(Result::ok).ok_or(Failure::AlreadySaid))
    })
}

/// Waits for so many entrants, or else for Enter once there are enough players.
fn wait_for_entrants(wanted: Option<usize>, tournament: &Tournament, language: Language) {
    let ask = || {
        note(&say!(language, "arena-press-enter"));
        thread::spawn(read_line)
    };
    let mut keyboard = wanted.is_none().then(ask);
    let mut now = tournament.now();
    let mut named = Vec::new();
    while !tournament.stop.load(Ordering::Relaxed) {
        let present: Vec<_> = now.present().cloned().collect();
        for name in present.iter().filter(|name| !named.contains(*name)) {
            note(&say!(language, "arena-entered", name = quoted(name), count = present.len()));
        }
        if let Some(answered) = keyboard.take_if(|keyboard| keyboard.is_finished()) {
            let has_enough = !now.finished.is_empty() || now.plan.rules.players.len() + present.len() >= 2;
            let is_input_over = !matches!(answered.join(), Ok(Some(_)));
            if has_enough || is_input_over {
                return;
            }
            note(&say!(language, "arena-too-early"));
            keyboard = Some(ask());
        }
        if wanted.is_some_and(|wanted| present.len() >= wanted) {
            return;
        }
        named = present;
        now = tournament.glance(now);
    }
}

pub(super) fn hold(
    flags: &Flags,
    tournament: &Tournament,
    mut journal: Journal,
    context: &Context,
) -> Result<(), Failure> {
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
            .and_then(|file| write_csv(BufWriter::new(file), &standings, language))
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

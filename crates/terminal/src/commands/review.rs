//! `review`: explains the mistakes of games in files, or of a saved game.

use std::{
    io::{self, Write},
    ops::ControlFlow,
    path::PathBuf,
    sync::atomic::AtomicBool,
};

use serde::Serialize;
use tabuleiro_console::front::{Look, Viewer, player_in};
use tabuleiro_files::{Context, Input, Output, Progress, Reading, Report, Style, Writer, lines::write_json, record_of};
use tabuleiro_host::store::{Filter, StoreError};
use tabuleiro_rules::{Side, pgn::Record};
use tabuleiro_words::{
    Failure, Language, note, quoted,
    review::{Reviewed, Reviewer, annotate, as_text},
    say,
};

use super::{
    play::Display,
    stepper::{ask, is_person, look_through},
};
use crate::screen::Saved;

/// What to review, and how to print it.
pub struct Review {
    pub files: Vec<PathBuf>,
    /// A saved game. With no files and no number, the latest that has moves.
    pub game: Option<i64>,
    pub nodes: u64,
    /// Of the players to compare with, in place of the game's own ratings.
    pub rating: Option<u16>,
    pub json: bool,
    pub pgn: bool,
    /// Then looks through the games, with their reviews.
    pub step: bool,
    pub display: Display,
    pub output: Output,
    pub reading: Reading,
}

#[derive(Serialize)]
struct Numbered<'a> {
    game: u64,
    #[serde(flatten)]
    reviewed: &'a Reviewed,
}

pub fn review(asked: &Review, context: &Context) -> Result<(), Failure> {
    let wants_pgn = asked.pgn || asked.output.file().is_some();
    let mut writer = wants_pgn.then(|| asked.output.open(context.language)).transpose()?;
    let mut kept = Vec::new();
    // `review 7` means saved game 7, unless there is a file of that name.
    let id = match &asked.files[..] {
        [only] if !only.exists() => only.to_str().and_then(|name| name.parse().ok()),
        _ => asked.game,
    };
    if id.is_some() || asked.files.is_empty() {
        if let Some(line) = review_game(saved_game(id, context)?, 1, asked, &mut writer, &mut kept, context)? {
            write_json(&mut io::stdout(), &line)?;
        }
        writer.map_or(Ok(()), Writer::finish)?;
        return step_through(&kept, asked, context);
    }

    let mut report = Report::new(context.language, if asked.json { Style::Json } else { Style::BesideGames });
    Input { files: asked.files.clone(), reading: asked.reading.clone() }.each_game(&mut report, |game, report| {
        let read = game.read();
        let Some(record) = report.judge(game, read)? else { return Ok(()) };
        let line = review_game(record, game.number(), asked, &mut writer, &mut kept, context)?;
        if let Some(line) = line {
            report.write_json(&line)?;
        }
        // A game takes seconds, so whoever reads the lines should not have to wait for the last.
        Ok(report.flush()?)
    })?;
    asked.output.keep_unless_sound(&asked.files, &report, context.language)?;
    writer.map_or(Ok(()), Writer::finish)?;
    step_through(&kept, asked, context)?;
    report.verdict()
}

/// A game's number in its file, the game, and its review.
type Kept = (u64, Record, Reviewed);

/// Of several games, it asks which until the answer is empty.
fn step_through(games: &[Kept], asked: &Review, context: &Context) -> Result<(), Failure> {
    let language = context.language;
    let open = |(_, record, reviewed): &Kept| {
        let mut viewer = Viewer::new(record.clone());
        viewer.add_review(reviewed.clone());
        viewer.go_to(0);
        viewer.go_to_mistake(true);
        look_through(Saved { viewer, is_live: false }, asked.display, context)
    };
    match games {
        [] if is_person() && !(asked.step || asked.json || asked.pgn) => note(&say!(language, "review-step-tip")),
        [] => {}
        [only] => open(only)?,
        [.., (last, ..)] => loop {
            let answer = ask(&format!("{} ", say!(language, "review-which-game", last = *last)))?.unwrap_or_default();
            if answer.trim().is_empty() || Language::any_calls("word-quit", &answer) || answer.trim() == "q" {
                break;
            }
            match games.iter().find(|(number, ..)| answer.trim().parse() == Ok(*number)) {
                Some(game) => open(game)?,
                None => note(&say!(language, "review-no-such-game", text = quoted(answer.trim()))),
            }
            // The full screen has taken Ctrl-C over.
            crate::signal::on_signal(|| std::process::exit(0));
        },
    }
    Ok(())
}

fn saved_game(mut id: Option<i64>, context: &Context) -> Result<Record, Failure> {
    let store = context.store()?;
    let failed = |error: StoreError| context.store_failure(&error);
    let latest = store.list(&Filter { newest_first: true, ..Filter::default() }, |game| {
        id = id.or((game.plies > 0).then_some(game.id));
        if id.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    latest.map_err(failed)?;
    let saved =
        store.get(id.ok_or_else(|| Failure::Because(say!(context.language, "review-nothing")))?).map_err(failed)?;
    if saved.summary.networked && saved.summary.result.is_none() {
        return Err(Failure::Because(say!(context.language, "review-still-live")));
    }
    record_of(&saved, context.language).map_err(failed)
}

/// Prints or writes one game's review, except for JSON, which is given back to take its place among the faults.
fn review_game(
    mut record: Record,
    number: u64,
    asked: &Review,
    writer: &mut Option<Writer<'_>>,
    kept: &mut Vec<Kept>,
    context: &Context,
) -> Result<Option<serde_json::Value>, Failure> {
    let language = context.language;
    let reviewer = Reviewer::new(&record, asked.nodes, context.folder().ok()).for_rating(asked.rating);
    let mut bar =
        Progress::counting(&say!(language, "review-progress", number = number), reviewer.progress().total as u64);
    let mut shown = 0;
    let reviewed = reviewer.run(&AtomicBool::new(false), language, |progress| {
        bar.advance((progress.done - std::mem::replace(&mut shown, progress.done)) as u64);
    });
    let Some(reviewed) = reviewed else { return Ok(None) };
    drop(bar);

    // Each file counts its games from 1, but a game to be stepped through needs a number of its own.
    let number = kept.last().map_or(number, |&(last, ..)| number.max(last + 1));
    if !asked.json && (!asked.pgn || asked.output.file().is_some()) {
        let player = |side: Side| match player_in(&record, side) {
            Some(name) => format!("{} ({})", quoted(&name), language.side(side)),
            None => language.side(side),
        };
        let mut text = as_text(&reviewed, player, language);
        if number > 1 {
            text = format!("{}\n{text}", say!(language, "review-game-number", number = number));
        }
        let width = Look::of_terminal(None).width;
        let wrap = |line| textwrap::fill(line, textwrap::Options::new(width.max(72)).subsequent_indent("    ")) + "\n";
        writeln!(io::stdout(), "{}", text.lines().map(wrap).collect::<String>())?;
    }
    kept.extend(asked.step.then(|| (number, record.clone(), reviewed.clone())));
    if let Some(writer) = writer {
        annotate(&mut record, &reviewed);
        writer.write(&record)?;
    }
    Ok(asked.json.then(|| serde_json::json!(Numbered { game: number, reviewed: &reviewed })))
}

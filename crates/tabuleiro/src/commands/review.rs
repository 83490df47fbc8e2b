//! `review`: explains the mistakes of games in files, or of a saved game.

use std::{
    io::{self, Write},
    ops::ControlFlow,
    path::PathBuf,
};

use clap::Args;
use serde::Serialize;
use tabuleiro_engine::review::USUAL_NODES;
use tabuleiro_files::{Context, Input, Output, Progress, Reading, Report, Style, Writer, lines::write_json, record_of};
use tabuleiro_host::store::{Filter, StoreError};
use tabuleiro_rules::{Side, pgn::Record};
use tabuleiro_words::{
    Failure, quoted,
    review::{Reviewed, annotate, as_text, review_now},
    say, values,
};

#[derive(Args)]
pub(crate) struct Flags {
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[arg(long, value_name = "ID", value_parser = values::number::<i64>(1, i64::MAX as u64), conflicts_with = "files")]
    game: Option<i64>,
    #[arg(long, value_name = "N", default_value_t = USUAL_NODES, value_parser = values::number::<u64>(1000, 1_000_000_000))]
    nodes: u64,
    #[arg(long)]
    json: bool,
    #[arg(long, conflicts_with = "json")]
    pgn: bool,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    reading: Reading,
}

#[derive(Serialize)]
struct Numbered<'a> {
    game: u64,
    #[serde(flatten)]
    reviewed: &'a Reviewed,
}

pub(super) fn run(flags: &Flags, context: &Context) -> Result<(), Failure> {
    let wants_pgn = flags.pgn || flags.output.file().is_some();
    let mut writer = wants_pgn.then(|| flags.output.open(context.language)).transpose()?;
    // `review 7` means saved game 7, unless there is a file of that name.
    let id = match &flags.files[..] {
        [only] if !only.exists() => only.to_str().and_then(|name| name.parse().ok()),
        _ => flags.game,
    };
    if id.is_some() || flags.files.is_empty() {
        if let Some(line) = review(saved_game(id, context)?, 1, flags, &mut writer, context)? {
            write_json(&mut io::stdout(), &line)?;
        }
        return writer.map_or(Ok(()), Writer::finish);
    }

    let mut report = Report::new(context.language, if flags.json { Style::Json } else { Style::BesideGames });
    Input { files: flags.files.clone(), reading: flags.reading.clone() }.each_game(&mut report, |game, report| {
        let read = game.read();
        let Some(record) = report.judge(game, read)? else { return Ok(()) };
        let line = review(record, game.number(), flags, &mut writer, context)?;
        if let Some(line) = line {
            report.write_json(&line)?;
        }
        // A game takes seconds, so whoever reads the lines should not have to wait for the last.
        Ok(report.flush()?)
    })?;
    flags.output.keep_unless_sound(&flags.files, &report, context.language)?;
    writer.map_or(Ok(()), Writer::finish)?;
    report.verdict()
}

/// With no number, the latest game that has moves.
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
fn review(
    mut record: Record,
    number: u64,
    flags: &Flags,
    writer: &mut Option<Writer<'_>>,
    context: &Context,
) -> Result<Option<serde_json::Value>, Failure> {
    let language = context.language;
    let game = record.to_match();
    let mut progress = Progress::counting(&say!(language, "review-progress", number = number), game.plies() as u64);
    let mut reviewed =
        review_now(&game, flags.nodes, context.folder().ok().as_deref(), context.language, || progress.advance(1));
    drop(progress);
    let skipped = record.main_line().plies().len() - game.plies();
    for each in &mut reviewed.moves {
        each.ply += skipped;
    }

    if !flags.json && (!flags.pgn || flags.output.file().is_some()) {
        let player =
            |side: Side| match record.tag(["White", "Black"][side.index()]).filter(|name| !["", "?"].contains(name)) {
                Some(name) => format!("{} ({})", quoted(name), language.side(side)),
                None => language.side(side),
            };
        let mut text = as_text(&reviewed, player, language);
        if number > 1 {
            text = format!("{}\n{text}", say!(language, "review-game-number", number = number));
        }
        let width = terminal_size::terminal_size_of(io::stdout()).map_or(usize::MAX, |(width, _)| width.0.into());
        let wrap = |line| textwrap::fill(line, textwrap::Options::new(width.max(72)).subsequent_indent("    ")) + "\n";
        writeln!(io::stdout(), "{}", text.lines().map(wrap).collect::<String>())?;
    }
    if let Some(writer) = writer {
        annotate(&mut record, &reviewed);
        writer.write(&record)?;
    }
    Ok(flags.json.then(|| serde_json::json!(Numbered { game: number, reviewed: &reviewed })))
}

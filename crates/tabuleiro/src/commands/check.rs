//! `check`: replays the games in files and reports each fault.

use std::io::{self, Write};

use clap::Args;
use serde::{Serialize, Serializer};
use serde_json::{Value, json};
use tabuleiro_files::{Context, Input, Report, Style};
use tabuleiro_rules::pgn::Entry;
use tabuleiro_words::{Failure, say};

#[derive(Args)]
pub(crate) struct Flags {
    #[command(flatten)]
    input: Input,
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct SoundGame<'a> {
    game: u64,
    plies: usize,
    position: String,
    result: &'static str,
    #[serde(serialize_with = "tags")]
    tags: &'a Entry<'a>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<Value>,
    file: String,
}

fn tags<S: Serializer>(game: &Entry<'_>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(game.tags())
}

pub(super) fn run(flags: &Flags, context: &Context) -> Result<(), Failure> {
    let language = context.language;
    let mut report = Report::new(language, if flags.json { Style::Json } else { Style::Results });
    flags.input.each_game(&mut report, |game, report| {
        let checked = game.check();
        let Some(summary) = report.judge(game, checked)?.filter(|_| flags.json) else { return Ok(()) };
        let warnings = game.warnings().into_iter().map(|warning| {
            let message = language.pgn_warning(report.file(), Some(game.number()), &warning);
            json!({"warning": warning.problem().code(), "line": warning.line(), "message": message})
        });
        let line = SoundGame {
            game: game.number(),
            plies: summary.plies(),
            position: summary.position().to_string(),
            result: summary.score().code(),
            tags: game,
            warnings: warnings.collect(),
            file: report.file().to_owned(),
        };
        Ok(report.write_json(&line)?)
    })?;
    if !flags.json && report.games > 0 {
        let total =
            say!(language, "check-total", games = report.games, faulty = report.faulty, warnings = report.warnings);
        writeln!(io::stdout(), "{total}")?;
    }
    report.verdict()
}

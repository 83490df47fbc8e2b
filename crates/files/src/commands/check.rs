//! `check`.

use std::io::{self, Write};

use serde::{Serialize, Serializer};
use tabuleiro_rules::pgn::Entry;
use tabuleiro_words::{Failure, Language, say};

use crate::{
    input::Input,
    report::{Report, Style},
};

#[derive(Serialize)]
struct SoundGame<'a> {
    game: u64,
    plies: usize,
    position: String,
    result: &'static str,
    #[serde(serialize_with = "tags")]
    tags: &'a Entry<'a>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<Warning>,
    file: String,
}

#[derive(Serialize)]
struct Warning {
    line: u64,
    message: String,
    warning: &'static str,
}

fn tags<S: Serializer>(game: &Entry<'_>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(game.tags())
}

/// Replays the games in files, and prints each fault or, as JSON, a line for each game.
pub fn check(input: &Input, is_json: bool, language: Language) -> Result<(), Failure> {
    let mut report = Report::new(language, if is_json { Style::Json } else { Style::Results });
    input.each_game(&mut report, |game, report| {
        let checked = game.check();
        let Some(summary) = report.judge(game, checked)?.filter(|_| is_json) else { return Ok(()) };
        let warnings = game.warnings().into_iter().map(|warning| {
            let message = language.pgn_warning(report.file(), Some(game.number()), &warning);
            Warning { line: warning.line(), message, warning: warning.problem().code() }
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
    if !is_json && report.games > 0 {
        let total =
            say!(language, "check-total", games = report.games, faulty = report.faulty, warnings = report.warnings);
        writeln!(io::stdout(), "{total}")?;
    }
    report.verdict()
}

//! `puzzles find` and `puzzles describe`.

use std::{
    io::{self, IsTerminal, Write},
    sync::atomic::AtomicBool,
};

use serde::{Deserialize, Serialize};
use serde_json::json;
use tabuleiro_files::{
    Context, Input, Report, Style,
    lines::{read_line, write_json},
};
use tabuleiro_rules::{Game, Move, Setup};
use tabuleiro_words::{Failure, Language, note, quoted, say};

use super::listing::line_of;
use crate::{finder, puzzle::Puzzle};

#[derive(Serialize)]
struct InGame<'a> {
    #[serde(flatten)]
    puzzle: &'a Puzzle,
    file: &'a str,
    game_number: u64,
    ply: usize,
    missed: bool,
}

pub fn find(input: &Input, json: bool, context: &Context) -> Result<(), Failure> {
    let (language, cache) = (context.language, context.folder().ok());
    let mut report = Report::new(language, if json { Style::Json } else { Style::BesideGames });
    let mut count = 0;
    input.each_game(&mut report, |game, report| {
        let read = game.read();
        let Some(record) = report.judge(game, read)? else { return Ok(()) };
        let (file, game_number) = (report.file().to_owned(), game.number());
        for found in finder::find(&record.to_match(), cache.as_deref(), &AtomicBool::new(false)) {
            let (puzzle, ply, missed) = (&found.puzzle, found.ply, found.was_missed);
            count += 1;
            if json {
                report.write_json(&InGame { puzzle, file: &file, game_number, ply, missed })?;
            } else {
                let place =
                    say!(language, "puzzle-found-in", file = &file, number = game_number, missed = missed.to_string());
                writeln!(io::stdout(), "{place}\n{}", line_of(puzzle, language))?;
            }
        }
        Ok(report.flush()?)
    })?;
    if !json {
        note(&say!(language, "puzzle-found", count = count));
    }
    report.verdict()
}

#[derive(Deserialize)]
struct Asked {
    position: String,
    solution: Vec<Move>,
    game: Option<Game>,
    #[serde(default)]
    chess960: bool,
}

/// Answers every line of standard input, so that the answers stay beside their questions.
pub fn describe(json: bool, language: Language) -> Result<(), Failure> {
    if io::stdin().is_terminal() {
        note(&say!(language, "puzzle-describe-expected"));
    }
    let (mut out, mut is_sound) = (io::stdout().lock(), true);
    for line in std::iter::from_fn(read_line).filter(|line| !line.trim().is_empty()) {
        let read = read(line.trim_start_matches('\u{feff}'), language);
        is_sound &= read.is_ok();
        match read {
            Ok(puzzle) if json => write_json(&mut out, &json!({"themes": puzzle.themes, "rating": puzzle.rating}))?,
            Ok(puzzle) => writeln!(out, "{}  {}", puzzle.rating, puzzle.theme_names(language))?,
            Err((code, message)) if json => write_json(&mut out, &json!({"error": code, "message": message}))?,
            Err((_, message)) => note(&format!("{}: {message}", quoted(line.trim()))),
        }
    }
    if is_sound { Ok(()) } else { Err(Failure::AlreadySaid) }
}

/// A fault is a code and a sentence.
fn read(line: &str, language: Language) -> Result<Puzzle, (&'static str, String)> {
    let asked: Asked =
        serde_json::from_str(line).map_err(|_| ("bad-json", say!(language, "puzzle-describe-expected")))?;
    let start = |game| Setup::new(game).chess960(asked.chess960).position(&asked.position).start();
    let position = match asked.game {
        Some(game) => start(game),
        None => start(Game::Chess).or_else(|error| start(Game::Cruzes).or(Err(error))),
    };
    let position = position.map_err(|error| (error.code(), language.setup_error(&error)))?;
    Ok(Puzzle::new(position, &asked.solution).map_err(|error| ("bad-solution", error.explain(language)))?.described())
}

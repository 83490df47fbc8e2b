//! Tells the faults and warnings of the files that a command reads, and counts them.

use std::{
    io::{self, BufWriter, IsTerminal, Stdout, Write},
    path::Path,
};

use serde::Serialize;
use serde_json::json;
use tabuleiro_rules::pgn::{Entry, Fault};
use tabuleiro_words::{Failure, Language, quoted, say};

use super::{progress::Progress, source::FileError};
use crate::lines::write_json;

/// Where faults go. Warnings always go to standard error.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// To standard error, and nothing else is printed meanwhile.
    Messages,
    /// To standard error, while the command writes games to standard output.
    BesideGames,
    /// To standard output: they are what was asked for.
    Results,
    /// To standard output, as JSON.
    Json,
}

pub struct Report {
    pub games: u64,
    pub faulty: u64,
    pub warnings: u64,
    failed_files: u64,
    language: Language,
    style: Style,
    file: String,
    games_in_file: u64,
    progress: Progress,
    out: BufWriter<Stdout>,
}

impl Report {
    pub fn new(language: Language, style: Style) -> Report {
        Report {
            games: 0,
            faulty: 0,
            warnings: 0,
            failed_files: 0,
            language,
            style,
            file: String::new(),
            games_in_file: 0,
            progress: Progress::new("", false),
            out: BufWriter::with_capacity(64 << 10, io::stdout()),
        }
    }

    /// The name of the file that is being read.
    pub fn file(&self) -> &str {
        &self.file
    }

    pub fn begin_file(&mut self, path: &Path) -> Progress {
        self.file = if path == "-" { say!(self.language, "file-stdin") } else { quoted(&path.to_string_lossy()) };
        let scrolls = matches!(self.style, Style::BesideGames | Style::Json) && io::stdout().is_terminal();
        let label =
            path.file_name().filter(|_| path != "-").map_or(self.file.clone(), |name| quoted(&name.to_string_lossy()));
        self.progress = Progress::new(&label, !scrolls);
        self.games_in_file = 0;
        self.progress.clone()
    }

    /// Tells a game's warnings and its fault, and gives back what was read if the game is sound.
    pub fn judge<T>(&mut self, game: &Entry<'_>, read: Result<T, Fault>) -> io::Result<Option<T>> {
        self.games += 1;
        self.games_in_file = game.number();
        for warning in &game.warnings() {
            self.warn(Some(game.number()), warning);
        }
        match read {
            Ok(read) => Ok(Some(read)),
            Err(fault) => {
                self.faulty += 1;
                let message = self.language.pgn_fault(&self.file, game.number(), &fault);
                self.tell(game.number(), fault.problem().code(), Some(fault.line()), &message).map(|()| None)
            }
        }
    }

    pub(crate) fn warn(&mut self, game: Option<u64>, warning: &Fault) {
        self.warnings += 1;
        self.progress.note(&self.language.pgn_warning(&self.file, game, warning));
    }

    pub(crate) fn file_failed(&mut self, error: &FileError) -> io::Result<()> {
        self.failed_files += 1;
        let message = error.explain(&self.file, self.language);
        if self.style == Style::Json && !matches!(error, FileError::Empty) {
            self.tell(self.games_in_file + 1, error.code(), (self.games_in_file == 0).then_some(1), &message)?;
        }
        self.progress.note(&message);
        Ok(())
    }

    fn tell(&mut self, game: u64, code: &str, line: Option<u64>, message: &str) -> io::Result<()> {
        match self.style {
            Style::Json => self
                .write_json(&json!({"game": game, "error": code, "line": line, "message": message, "file": self.file})),
            Style::Results => self.progress.suspend(|| writeln!(io::stdout(), "{message}")),
            Style::Messages | Style::BesideGames => {
                self.progress.note(message);
                Ok(())
            }
        }
    }

    /// Writes a result in its place among the faults.
    pub fn write_json(&mut self, value: &impl Serialize) -> io::Result<()> {
        write_json(&mut self.out, value)
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    pub(crate) fn finish(&mut self) -> io::Result<()> {
        self.progress = Progress::new("", false);
        self.flush()
    }

    /// Fails if any game or file did.
    pub fn verdict(&self) -> Result<(), Failure> {
        if self.faulty + self.failed_files == 0 { Ok(()) } else { Err(Failure::AlreadySaid) }
    }
}

//! Tells the faults and warnings of the files that a command reads, and counts them.

use std::{
    io::{self, BufWriter, IsTerminal, Stdout, Write},
    path::Path,
};

use serde::Serialize;
use tabuleiro_rules::pgn::{Entry, Fault, Problem};
use tabuleiro_words::{Failure, Language, quoted, say};

use crate::{error::FileError, lines::write_json, progress::Progress, source::Found};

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

#[derive(Serialize)]
struct FaultLine<'a> {
    error: &'a str,
    file: &'a str,
    game: u64,
    line: Option<u64>,
    message: &'a str,
}

pub struct Report {
    pub(crate) games: u64,
    pub(crate) faulty: u64,
    pub(crate) warnings: u64,
    failed_files: u64,
    pub(crate) language: Language,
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

    /// Starts on a file that the user named. Returns what messages call it, and its progress bar.
    pub(crate) fn begin_file(&mut self, path: &Path) -> (String, Progress) {
        let name = if path == "-" { say!(self.language, "file-stdin") } else { quoted(&path.to_string_lossy()) };
        self.file.clone_from(&name);
        let scrolls = matches!(self.style, Style::BesideGames | Style::Json) && io::stdout().is_terminal();
        let label =
            path.file_name().filter(|_| path != "-").map_or(self.file.clone(), |name| quoted(&name.to_string_lossy()));
        self.progress = Progress::new(&label, !scrolls);
        self.games_in_file = 0;
        (name, self.progress.clone())
    }

    /// Tells what is not a game, and returns what is. `file` is the current file, or a member of it.
    pub(crate) fn sift<'a, 'b>(&mut self, file: &str, found: Found<'a, 'b>) -> io::Result<Option<&'a mut Entry<'b>>> {
        if self.file != file {
            self.file = file.to_owned();
            self.games_in_file = 0;
        }
        match found {
            Found::Game(game) => return Ok(Some(game)),
            Found::Warning(message) => self.warn(&message),
            Found::Unreadable(error) => self.file_failed(&error)?,
        }
        Ok(None)
    }

    /// Tells a game's warnings and its fault, and gives back what was read if the game is sound.
    pub fn judge<T>(&mut self, game: &Entry<'_>, read: Result<T, Fault>) -> io::Result<Option<T>> {
        self.games += 1;
        self.games_in_file = game.number();
        for warning in &game.warnings() {
            self.warn(&self.language.pgn_warning(&self.file, Some(game.number()), warning));
        }
        match read {
            Ok(read) => Ok(Some(read)),
            Err(fault) => {
                self.faulty += 1;
                let mut message = self.language.pgn_fault(&self.file, game.number(), &fault);
                if matches!(fault.problem(), Problem::KingOrRook(_)) {
                    message = say!(self.language, "file-letters-advice", fault = message);
                }
                self.tell(game.number(), fault.problem().code(), Some(fault.line()), &message).map(|()| None)
            }
        }
    }

    fn warn(&mut self, message: &str) {
        self.warnings += 1;
        self.progress.note(message);
    }

    fn file_failed(&mut self, error: &FileError) -> io::Result<()> {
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
            Style::Json => write_json(&mut self.out, &FaultLine { error: code, file: &self.file, game, line, message }),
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

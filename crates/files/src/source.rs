//! Where games come from: a file, standard input, or bytes in memory.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use clap::Args;
use encoding_rs::Encoding;
use tabuleiro_rules::{
    Letters,
    pgn::{Entry, Fault, Reader},
};
use tabuleiro_words::{Language, say, values};

use super::{decode::decode, progress::Progress};

/// What the user knows about a file that its contents do not show.
#[derive(Args, Clone, Debug, Default)]
pub struct Reading {
    #[arg(long, value_name = "en|pt|es", value_parser = values::letters)]
    pub read_letters: Option<Letters>,
    #[arg(long, value_name = "NAME", value_parser = values::encoding)]
    pub encoding: Option<&'static Encoding>,
}

/// Why a file as a whole cannot be read.
#[derive(Debug)]
pub enum FileError {
    Io(io::Error),
    Folder,
    OtherFormat(&'static str),
    Empty,
}

impl From<io::Error> for FileError {
    fn from(error: io::Error) -> FileError {
        FileError::Io(error)
    }
}

impl FileError {
    pub fn code(&self) -> &'static str {
        match self {
            FileError::Io(_) | FileError::Folder => "unreadable-file",
            FileError::OtherFormat(_) => "not-pgn",
            FileError::Empty => "no-games",
        }
    }

    pub fn explain(&self, file: &str, language: Language) -> String {
        match self {
            FileError::Io(error) if error.kind() == io::ErrorKind::NotFound => {
                say!(language, "file-missing", file = file)
            }
            // Only the unpackers fail without a code from the system.
            FileError::Io(error) if error.raw_os_error().is_none() => say!(language, "file-cut-short", file = file),
            FileError::Io(error) => say!(language, "file-unreadable", file = file, why = language.io_error(error)),
            FileError::Folder => say!(language, "file-is-folder", file = file),
            FileError::OtherFormat(format) => say!(language, "file-other-format", file = file, format = *format),
            FileError::Empty => say!(language, "file-empty", file = file),
        }
    }
}

/// The text in some bytes, however they are packed and encoded, or `None` if it is longer than `most`.
pub fn text_of(bytes: &[u8], most: usize) -> Result<Option<String>, FileError> {
    let mut text = Vec::new();
    decode(Box::new(bytes), None)?.take(most as u64 + 1).read_to_end(&mut text)?;
    Ok((text.len() <= most).then(|| String::from_utf8_lossy(&text).trim_start_matches('\u{feff}').to_owned()))
}

/// The games in some bytes, however they are packed and encoded.
pub struct Source<'a> {
    reader: Reader<Box<dyn Read + 'a>>,
    has_games: bool,
}

impl<'a> Source<'a> {
    /// Reads anything, such as the bytes of a pasted text.
    pub fn new(bytes: impl Read + 'a, reading: &Reading) -> Result<Source<'a>, FileError> {
        let mut reader = Reader::new(decode(Box::new(bytes), reading.encoding)?);
        if let Some(letters) = reading.read_letters {
            reader = reader.letters(letters);
        }
        Ok(Source { reader, has_games: false })
    }

    /// Reads a file, or standard input for `-`.
    pub fn open(path: &Path, reading: &Reading, progress: Progress) -> Result<Source<'a>, FileError> {
        if path == "-" {
            return Source::new(progress.watch(io::stdin().lock(), None), reading);
        }
        if path.is_dir() {
            return Err(FileError::Folder);
        }
        let file = File::open(path)?;
        let size = file.metadata().ok().filter(|about| about.is_file()).map(|about| about.len());
        Source::new(progress.watch(file, size), reading)
    }

    pub fn next_game(&mut self) -> Result<Option<Entry<'_>>, FileError> {
        let game = self.reader.next_game()?;
        self.has_games |= game.is_some();
        if self.has_games { Ok(game) } else { Err(FileError::Empty) }
    }

    /// Warnings about text after the last game.
    pub fn leftovers(&self) -> &[Fault] {
        self.reader.leftovers()
    }
}

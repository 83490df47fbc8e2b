//! Why a file as a whole cannot be read.

use std::io;

use tabuleiro_words::{Language, say};
use zip::result::ZipError;

#[derive(Debug)]
pub(crate) enum FileError {
    Io(io::Error),
    Folder,
    OtherFormat(&'static str),
    Empty,
    /// It could not be unpacked to the end.
    Damaged,
    /// A ZIP archive that needs a password, or a method of packing that we lack.
    Unopenable,
    /// Past a limit on size, members or layers of packing.
    TooLarge,
}

impl From<io::Error> for FileError {
    fn from(error: io::Error) -> FileError {
        match error.kind() {
            // Only the unpackers fail without a code from the system.
            _ if error.raw_os_error().is_some() => FileError::Io(error),
            io::ErrorKind::FileTooLarge => FileError::TooLarge,
            _ => FileError::Damaged,
        }
    }
}

impl From<ZipError> for FileError {
    fn from(error: ZipError) -> FileError {
        match error {
            ZipError::Io(error) => error.into(),
            ZipError::InvalidArchive(_) | ZipError::FileNotFound => FileError::Damaged,
            _ => FileError::Unopenable,
        }
    }
}

impl FileError {
    pub(crate) fn code(&self) -> &'static str {
        match self {
            FileError::OtherFormat(_) => "not-pgn",
            FileError::Empty => "no-games",
            _ => "unreadable-file",
        }
    }

    pub(crate) fn explain(&self, file: &str, language: Language) -> String {
        match self {
            FileError::Io(error) if error.kind() == io::ErrorKind::NotFound => {
                say!(language, "file-missing", file = file)
            }
            FileError::Io(error) => say!(language, "file-unreadable", file = file, why = language.io_error(error)),
            FileError::Folder => say!(language, "file-is-folder", file = file),
            FileError::OtherFormat(format) => say!(language, "file-other-format", file = file, format = *format),
            FileError::Empty => say!(language, "file-empty", file = file),
            FileError::Damaged => say!(language, "file-cut-short", file = file),
            FileError::Unopenable => say!(language, "file-unopenable", file = file),
            FileError::TooLarge => say!(language, "file-too-large", file = file),
        }
    }
}

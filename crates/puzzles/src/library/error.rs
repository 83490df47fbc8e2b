//! Why the imported puzzles cannot be read or written.

use std::io;

use tabuleiro_host::store::StoreError;
use tabuleiro_words::{Language, quoted, say};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LibraryError(pub StoreError);

impl From<rusqlite::Error> for LibraryError {
    fn from(error: rusqlite::Error) -> LibraryError {
        LibraryError(error.into())
    }
}

impl From<io::Error> for LibraryError {
    fn from(error: io::Error) -> LibraryError {
        LibraryError(error.into())
    }
}

impl LibraryError {
    pub fn explain(&self, language: Language) -> String {
        match &self.0 {
            StoreError::DiskFull | StoreError::NotAFolder => language.store_error(&self.0),
            StoreError::ReadOnly => say!(language, "puzzle-store-read-only"),
            StoreError::Newer(format) => say!(language, "puzzle-store-newer", format = *format),
            StoreError::Busy | StoreError::InUse => say!(language, "puzzle-store-busy"),
            StoreError::Other(why) => say!(language, "puzzle-store-other", why = quoted(why)),
            _ => say!(language, "puzzle-store-damaged"),
        }
    }
}

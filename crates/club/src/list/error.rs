//! Why a class list cannot be read.

use tabuleiro_words::{Language, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListError {
    TooLarge,
    /// Neither text nor a spreadsheet, such as a PDF or a web page.
    OtherFormat,
    /// A spreadsheet that is cut short or has a password.
    Damaged,
    Empty,
}

impl ListError {
    pub fn explain(self, language: Language) -> String {
        match self {
            ListError::TooLarge => say!(language, "club-list-too-large"),
            ListError::OtherFormat => say!(language, "club-list-other-format"),
            ListError::Damaged => say!(language, "club-list-damaged"),
            ListError::Empty => say!(language, "club-list-empty"),
        }
    }
}

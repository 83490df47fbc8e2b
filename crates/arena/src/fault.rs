//! What a program did to lose a game. It holds nothing private, so it can be told to anyone, in any language.

use serde::{Deserialize, Serialize};
use tabuleiro_engine::{ComputerError, ProgramError};
use tabuleiro_words::{Language, quoted, say};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Fault {
    NotStarted,
    /// An entrant was not connected.
    Absent,
    Died,
    Silent,
    Flooded,
    IllegalMove(String),
    CouldNotGoOn,
}

impl Fault {
    /// What a bot sends could be anything, so it is only kept if it looks like a move.
    pub(crate) fn illegal_move(text: &str) -> Fault {
        Fault::IllegalMove(if text.len() <= 10 && !text.contains(['/', '\\']) {
            quoted(text)
        } else {
            "…".to_owned()
        })
    }

    pub(crate) fn explain(&self, name: &str, language: Language) -> String {
        let name = quoted(name);
        match self {
            Fault::NotStarted => say!(language, "arena-not-started", name = name),
            Fault::Absent => say!(language, "arena-absent", name = name),
            Fault::Died => say!(language, "program-died", name = name),
            Fault::Silent => say!(language, "program-silent", name = name),
            Fault::Flooded => say!(language, "program-flooded", name = name),
            Fault::IllegalMove(text) => say!(language, "program-illegal-move", name = name, text = text),
            Fault::CouldNotGoOn => say!(language, "arena-failed", name = name),
        }
    }
}

impl From<&ProgramError> for Fault {
    fn from(error: &ProgramError) -> Fault {
        match error {
            ProgramError::Missing | ProgramError::CannotStart => Fault::NotStarted,
            ProgramError::Died(_) => Fault::Died,
            ProgramError::Silent | ProgramError::Stopped => Fault::Silent,
            ProgramError::Flooded => Fault::Flooded,
        }
    }
}

impl From<&ComputerError> for Fault {
    fn from(error: &ComputerError) -> Fault {
        match error {
            ComputerError::Program(_, error) => error.into(),
            ComputerError::IllegalMove(_, text) => Fault::illegal_move(text),
            _ => Fault::CouldNotGoOn,
        }
    }
}

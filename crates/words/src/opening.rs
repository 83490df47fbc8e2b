//! An opening in one language.

use std::fmt;

use serde::Serialize;
use tabuleiro_host::protocol::Opening;
use ts_rs::TS;

use crate::{Language, quoted};

/// `Display` gives "C50 Italian Game: Giuoco Piano".
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct NamedOpening {
    pub eco: String,
    pub name: String,
}

impl NamedOpening {
    /// The name without its variation.
    pub fn family(&self) -> &str {
        self.name.split_once(':').map_or(&self.name, |(family, _)| family)
    }

    pub fn variation(&self) -> Option<&str> {
        self.name.split_once(": ").map(|(_, variation)| variation)
    }
}

impl fmt::Display for NamedOpening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.eco, self.name)
    }
}

impl Language {
    pub fn opening(self, opening: &Opening) -> NamedOpening {
        let name = match self {
            Language::English => &opening.en,
            Language::Portuguese => &opening.pt,
        };
        // Another machine may have sent it.
        NamedOpening { eco: quoted(&opening.eco), name: quoted(name) }
    }
}

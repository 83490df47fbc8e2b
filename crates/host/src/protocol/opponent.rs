//! Who takes the other seat.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use serde_json::Value;
use tabuleiro_engine::Strength;

/// In JSON and after `--opponent` it is a string: `human`, `3`, `random`, `uci:PATH`, `engine:NAME`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opponent {
    Human,
    Computer(Strength),
    /// A UCI engine that the host offers under this name.
    Engine(String),
    /// From a later release, or mistyped. The host refuses it.
    Unknown(String),
}

impl Opponent {
    /// The name of the outside program that plays, if one does.
    pub fn program(&self) -> Option<String> {
        match self {
            Opponent::Computer(Strength::Uci(command)) => Some(command.name()),
            Opponent::Engine(name) => Some(name.clone()),
            _ => None,
        }
    }
}

impl From<Strength> for Opponent {
    fn from(strength: Strength) -> Opponent {
        Opponent::Computer(strength)
    }
}

impl From<&str> for Opponent {
    fn from(text: &str) -> Opponent {
        match (text, text.strip_prefix("engine:")) {
            ("human", _) => Opponent::Human,
            (_, Some(name)) => Opponent::Engine(name.to_owned()),
            _ => text.parse().map_or_else(|_| Opponent::Unknown(text.to_owned()), Opponent::Computer),
        }
    }
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Opponent::Human => f.write_str("human"),
            Opponent::Computer(strength) => strength.fmt(f),
            Opponent::Engine(name) => write!(f, "engine:{name}"),
            Opponent::Unknown(text) => f.write_str(text),
        }
    }
}

impl Serialize for Opponent {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Opponent {
    /// A level may also be a number.
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Opponent, D::Error> {
        match Value::deserialize(deserializer)? {
            Value::Number(level) => Ok(level.to_string().as_str().into()),
            other => Ok(String::deserialize(other).map_err(D::Error::custom)?.as_str().into()),
        }
    }
}

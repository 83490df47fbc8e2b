//! Which computer player is meant: the values of `--opponent`.

use std::{fmt, str::FromStr};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Strength {
    Random,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnknownStrength;

impl FromStr for Strength {
    type Err = UnknownStrength;

    fn from_str(text: &str) -> Result<Strength, UnknownStrength> {
        match text {
            "random" => Ok(Strength::Random),
            _ => Err(UnknownStrength),
        }
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Strength::Random => f.write_str("random"),
        }
    }
}

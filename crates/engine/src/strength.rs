//! Which computer player is meant: the values of `--opponent`.

use std::{fmt, str::FromStr};

use crate::CommandLine;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Strength {
    Random,
    /// From 1 to [`Strength::TOP_LEVEL`].
    Level(u8),
    /// 5 × 5 Cruzes, from its solution.
    Perfect,
    /// Another chess engine.
    Uci(CommandLine),
}

impl Strength {
    pub const TOP_LEVEL: u8 = 8;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnknownStrength;

impl FromStr for Strength {
    type Err = UnknownStrength;

    fn from_str(text: &str) -> Result<Strength, UnknownStrength> {
        match (text, text.strip_prefix("uci:"), text.as_bytes()) {
            ("random", ..) => Ok(Strength::Random),
            ("perfect", ..) => Ok(Strength::Perfect),
            (_, Some(command), _) => CommandLine::new(command).map(Strength::Uci).ok_or(UnknownStrength),
            (.., &[digit @ b'1'..=b'8']) => Ok(Strength::Level(digit - b'0')),
            _ => Err(UnknownStrength),
        }
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Strength::Random => f.write_str("random"),
            Strength::Level(level) => write!(f, "{level}"),
            Strength::Perfect => f.write_str("perfect"),
            Strength::Uci(command) => write!(f, "uci:{command}"),
        }
    }
}

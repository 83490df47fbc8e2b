//! Which computer player is meant: the values of `--opponent`.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use tabuleiro_rules::Game;

use crate::CommandLine;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Strength {
    Random,
    /// From 1 to [`Strength::TOP_LEVEL`].
    Level(u8),
    /// Like a person of this rating, within [`Strength::RATINGS`].
    Rated(u16),
    /// 5 × 5 Cruzes, from its solution.
    Perfect,
    /// Another chess engine.
    Uci(CommandLine),
}

impl Strength {
    pub const TOP_LEVEL: u8 = 8;
    pub const RATINGS: RangeInclusive<u16> = 400..=2400;
    /// The ratings that the levels below the top are names for.
    pub const LEVEL_RATINGS: [u16; 7] = [400, 700, 1000, 1350, 1700, 2050, 2400];

    /// The rating that it plays chess at, if it plays like a person.
    pub fn rating(&self) -> Option<u16> {
        match *self {
            Strength::Level(level) => Strength::LEVEL_RATINGS.get(usize::from(level).checked_sub(1)?).copied(),
            Strength::Rated(rating) => Some(rating),
            _ => None,
        }
    }

    /// The same, unless this game's levels stand for no rating.
    pub fn rating_in(&self, game: Game) -> Option<u16> {
        self.rating().filter(|_| game == Game::Chess)
    }

    /// The level for one move, in a game that has only levels. A rating between two plays each for a share of its moves.
    pub(crate) fn level_for(rating: u16, dice: &mut fastrand::Rng) -> u8 {
        let steps = Strength::LEVEL_RATINGS.windows(2);
        1 + steps.filter(|step| rating > dice.u16(step[0]..step[1])).count() as u8
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnknownStrength;

impl FromStr for Strength {
    type Err = UnknownStrength;

    fn from_str(text: &str) -> Result<Strength, UnknownStrength> {
        if let Some(number) = text.strip_prefix("rated:") {
            let rating = number.trim().parse().ok().filter(|rating| Strength::RATINGS.contains(rating));
            return rating.map(Strength::Rated).ok_or(UnknownStrength);
        }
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
            Strength::Rated(rating) => write!(f, "rated:{rating}"),
            Strength::Perfect => f.write_str("perfect"),
            Strength::Uci(command) => write!(f, "uci:{command}"),
        }
    }
}

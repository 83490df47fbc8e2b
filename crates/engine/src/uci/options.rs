//! The options that a chess program can set on our engine.

use std::time::Duration;

use crate::Strength;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Options {
    pub(super) hash_megabytes: usize,
    pub(super) threads: usize,
    pub(super) lines: usize,
    level: usize,
    limits_strength: bool,
    elo: usize,
    overhead_ms: usize,
    pub(super) chess960: bool,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            hash_megabytes: 16,
            threads: 1,
            lines: 1,
            level: Strength::TOP_LEVEL.into(),
            limits_strength: false,
            elo: 1500,
            overhead_ms: 20,
            chess960: false,
        }
    }
}

impl Options {
    /// Each number's name, least and greatest value, and place.
    fn numbers(&mut self) -> [(&'static str, usize, usize, &mut usize); 6] {
        [
            ("Hash", 1, 4096, &mut self.hash_megabytes),
            ("Threads", 1, 64, &mut self.threads),
            ("MultiPV", 1, 256, &mut self.lines),
            ("Level", 1, Strength::TOP_LEVEL.into(), &mut self.level),
            ("UCI_Elo", (*Strength::RATINGS.start()).into(), (*Strength::RATINGS.end()).into(), &mut self.elo),
            ("Move Overhead", 0, 5000, &mut self.overhead_ms),
        ]
    }

    /// The `option` lines of the answer to `uci`.
    pub(super) fn offer() -> Vec<String> {
        let number = |(name, least, most, usual): (&str, usize, usize, &mut usize)| {
            format!("option name {name} type spin default {usual} min {least} max {most}")
        };
        let switches = ["UCI_LimitStrength", "UCI_Chess960", "Ponder"]
            .map(|name| format!("option name {name} type check default false"));
        Options::default()
            .numbers()
            .map(number)
            .into_iter()
            .chain(switches)
            .chain(["option name Clear Hash type button".to_owned()])
            .collect()
    }

    /// A number out of range is brought into it. Anything else that makes no sense is ignored.
    pub(super) fn set(&mut self, name: &str, value: &str) {
        if name.eq_ignore_ascii_case("UCI_Chess960") {
            self.chess960 = value.eq_ignore_ascii_case("true");
        } else if name.eq_ignore_ascii_case("UCI_LimitStrength") {
            self.limits_strength = value.eq_ignore_ascii_case("true");
        }
        let found = self.numbers().into_iter().find(|(known, ..)| known.eq_ignore_ascii_case(name));
        if let (Some((_, least, most, place)), Ok(value)) = (found, value.parse::<i128>()) {
            *place = value.clamp(least as i128, most as i128) as usize;
        }
    }

    /// The rating to play at, or `None` for full strength.
    pub(super) fn rating(&self) -> Option<u16> {
        if self.limits_strength { Some(self.elo as u16) } else { Strength::Level(self.level as u8).rating() }
    }

    /// The time that is lost between our answer and the clock being pressed.
    pub(super) fn overhead(&self) -> Duration {
        Duration::from_millis(self.overhead_ms as u64)
    }
}

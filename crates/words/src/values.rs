//! The values that flags take. The console's questions read their answers with the same functions.

use std::{error::Error, fmt};

use tabuleiro_engine::Strength;
use tabuleiro_host::protocol::{Opponent, TimeControl};
use tabuleiro_rules::{Game, Letters, Side};

use crate::{Language, say};

/// What a value should have been.
#[derive(Debug)]
pub enum Expected {
    /// As the message of this key says.
    Like(&'static str),
    Number(u64, u64),
}

impl Expected {
    pub fn explain(&self, language: Language) -> String {
        match *self {
            Expected::Like(key) => say!(language, key),
            Expected::Number(least, most) => {
                say!(language, "expected-number", least = least.to_string(), most = most.to_string())
            }
        }
    }
}

impl fmt::Display for Expected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.explain(Language::English))
    }
}

impl Error for Expected {}

pub fn language(text: &str) -> Result<Language, Expected> {
    text.parse().map_err(|()| Expected::Like("expected-language"))
}

pub fn letters(text: &str) -> Result<Letters, Expected> {
    text.to_lowercase().parse().map_err(|_| Expected::Like("expected-letters"))
}

pub fn encoding(text: &str) -> Result<&'static encoding_rs::Encoding, Expected> {
    encoding_rs::Encoding::for_label_no_replacement(text.as_bytes()).ok_or(Expected::Like("expected-encoding"))
}

pub fn game(text: &str) -> Result<Game, Expected> {
    let is_named = |game: &Game| Language::any_calls(&format!("word-{game}"), text);
    Game::ALL.iter().copied().find(is_named).ok_or(Expected::Like("expected-game"))
}

pub fn side(text: &str) -> Result<Side, Expected> {
    let is_named = |side: &Side| Language::any_calls(&format!("word-{side}"), text);
    Game::ALL.iter().flat_map(|game| game.sides()).find(is_named).ok_or(Expected::Like("expected-side"))
}

/// Returns a side's code, or `random`.
pub fn side_or_random(text: &str) -> Result<String, Expected> {
    if Language::any_calls("word-random", text) {
        return Ok("random".to_owned());
    }
    side(text).map(|side| side.to_string()).map_err(|_| Expected::Like("expected-side-or-random"))
}

pub fn opponent(text: &str) -> Result<Opponent, Expected> {
    let word =
        ["human", "random", "perfect"].into_iter().find(|word| Language::any_calls(&format!("word-{word}"), text));
    match Opponent::from(word.unwrap_or(text)) {
        Opponent::Computer(Strength::Uci(command)) => Ok(Strength::Uci(command.absolute()).into()),
        Opponent::Unknown(_) => Err(Expected::Like("expected-opponent")),
        known => Ok(known),
    }
}

/// `5+3` is five minutes, and three seconds for each move. Either may have decimals.
pub fn clock(text: &str) -> Result<TimeControl, Expected> {
    let (minutes, seconds) = text.split_once('+').unwrap_or((text, "0"));
    let in_ms = |text: &str, unit: f64| {
        let number = text.trim().replace(',', ".").parse().ok().filter(|number: &f64| *number >= 0.0)?;
        Some((number * unit).round() as u64)
    };
    let control = || Some(TimeControl { initial_ms: in_ms(minutes, 60_000.0)?, increment_ms: in_ms(seconds, 1000.0)? });
    control().filter(|control| control.is_within_limits()).ok_or(Expected::Like("expected-clock"))
}

/// Accepts any whole number. The rules check it, and explain a bad size.
pub fn size(text: &str) -> Result<u64, Expected> {
    text.parse().map_err(|_| Expected::Like("expected-size"))
}

/// A parser of whole numbers within limits.
pub fn number<T: TryFrom<u64>>(least: u64, most: u64) -> impl Fn(&str) -> Result<T, Expected> + Clone {
    move |text| {
        let within = text.parse().ok().filter(|number| (least..=most).contains(number));
        within.and_then(|number: u64| number.try_into().ok()).ok_or(Expected::Number(least, most))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clocks_take_decimals_and_refuse_nonsense() {
        let read = |text| clock(text).ok().map(|control| (control.initial_ms, control.increment_ms));
        assert_eq!(read("5+3"), Some((300_000, 3000)));
        assert_eq!(read("0,5 + 0.1"), Some((30_000, 100)));
        assert_eq!(read("10"), Some((600_000, 0)));
        for bad in ["", "0+0", "-1+0", "NaN", "inf+0", "5+3+1", "1441+0", "1+3601"] {
            assert_eq!(read(bad), None, "{bad}");
        }
    }
}

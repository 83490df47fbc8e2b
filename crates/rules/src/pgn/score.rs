//! A game's result as a file gives it.

use super::text::{after_blanks, after_dash};
use crate::{Outcome, Side, codes::codes};

/// A result without its reason.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Score {
    /// `1-0`: white or plus won.
    FirstWins,
    /// `0-1`: black or cross won.
    SecondWins,
    /// `1/2-1/2`.
    Draw,
    /// `*`: the game is unfinished, or nobody wrote its result down.
    #[default]
    Unknown,
}

codes!(Score { FirstWins => "1-0", SecondWins => "0-1", Draw => "1/2-1/2", Unknown => "*" });

impl From<Outcome> for Score {
    fn from(outcome: Outcome) -> Score {
        outcome.winner().map_or(Score::Draw, Score::win_for)
    }
}

impl Score {
    pub(super) fn win_for(side: Side) -> Score {
        [Score::FirstWins, Score::SecondWins][side.index()]
    }

    /// Splits `1-0`, `0–1`, `1 x 0`, `½:½` or the like from the start of a text. An arbiter's `0-1/2` is
    /// none of PGN's results, so it is `Unknown`.
    pub(super) fn split(text: &[u8]) -> Option<(Score, &[u8])> {
        if let [b'*', rest @ ..] = text {
            return Some((Score::Unknown, rest));
        }
        let (first, after_first) = half_points(text)?;
        let second = match after_blanks(after_first) {
            [b'x' | b'X' | b':' | b'a', rest @ ..] | [0xc3, 0x97, rest @ ..] => Some(rest),
            other => after_dash(other),
        };
        let (score, rest) = match (first, second.map(after_blanks).and_then(half_points)) {
            (2, Some((0, rest))) => (Score::FirstWins, rest),
            (0, Some((2, rest))) => (Score::SecondWins, rest),
            (1, Some((1, rest))) => (Score::Draw, rest),
            (0, Some((1, rest))) | (1, Some((0, rest))) => (Score::Unknown, rest),
            (1, None) => (Score::Draw, after_first),
            _ => return None,
        };
        // `1 - 0-0` is a first move, `1/2/2024` a date, and `1 -0.3` a score.
        let goes_on = rest.first().is_some_and(|&c| c.is_ascii_alphanumeric() || c == b'/')
            || matches!(rest, [b'.' | b',' | b':', b'0'..=b'9', ..])
            || after_dash(rest).is_some_and(|rest| rest.starts_with(b"0"));
        (!goes_on).then_some((score, rest))
    }

    /// Splits the result of a forfeit from the start of a text. If both players lost, it is `Unknown`.
    pub(super) fn split_forfeit(text: &[u8]) -> Option<(Score, &[u8])> {
        let spellings: [(Score, &[&str]); 3] = [
            (Score::FirstWins, &["+/-", "+:-", "+--", "+-", "+ -", "1F-0F", "1-0F"]),
            (Score::SecondWins, &["-/+", "-:+", "--+", "-+", "- +", "0F-1F", "0F-1"]),
            (Score::Unknown, &["-/-", "-:-", "0-0", "0:0", "0F-0F"]),
        ];
        let after = |all: &[&str]| all.iter().find_map(|spelling| text.strip_prefix(spelling.as_bytes()));
        spellings.into_iter().find_map(|(score, all)| Some((score, after(all)?)))
    }
}

fn half_points(text: &[u8]) -> Option<(u8, &[u8])> {
    match text {
        [b'1', b'/', b'2', rest @ ..] | [b'0', b'.' | b',', b'5', rest @ ..] | [0xc2, 0xbd, rest @ ..] => {
            Some((1, rest))
        }
        [b'1', rest @ ..] => Some((2, rest)),
        [b'0', rest @ ..] => Some((0, rest)),
        _ => None,
    }
}

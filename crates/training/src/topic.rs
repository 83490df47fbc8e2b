//! What a learner asks to practise.

use std::{fmt, str::FromStr};

use tabuleiro_puzzles::Theme;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// Any theme, with the missed puzzles that are due among them.
    Mixed,
    Theme(Theme),
    /// Only the missed puzzles that are due.
    Repeats,
    /// Puzzles from the learner's own games, or from the saved game with this id.
    Mistakes(Option<i64>),
}

impl fmt::Display for Topic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Topic::Mixed => f.write_str("mixed"),
            Topic::Theme(theme) => f.write_str(theme.code),
            Topic::Repeats => f.write_str("repeats"),
            Topic::Mistakes(None) => f.write_str("mistakes"),
            Topic::Mistakes(Some(id)) => write!(f, "mistakes-{id}"),
        }
    }
}

impl FromStr for Topic {
    type Err = ();

    fn from_str(code: &str) -> Result<Topic, ()> {
        match (code, code.strip_prefix("mistakes-")) {
            ("mixed", _) => Ok(Topic::Mixed),
            ("repeats", _) => Ok(Topic::Repeats),
            ("mistakes", _) => Ok(Topic::Mistakes(None)),
            (_, Some(id)) => id.parse().map(|id| Topic::Mistakes(Some(id))).or(Err(())),
            _ => Theme::of(code).map(Topic::Theme).ok_or(()),
        }
    }
}

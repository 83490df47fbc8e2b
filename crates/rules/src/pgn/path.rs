//! The address of a node in a move tree.

use std::{fmt, str::FromStr};

use crate::{Move, UnknownCode};

/// The moves that lead from the start of a game to a node. The default is the start itself.
///
/// A path stays valid while other moves are added, deleted or promoted, and after the game is written and read again.
/// As text it is coordinates: `e2e4 e7e5`, with `--` for a null move. A file may give one move twice in a position;
/// the second is `e7e5*2`, and only such repeats are renumbered by an edit.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Path(pub(super) Vec<Step>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Step {
    pub(super) played: Option<Move>,
    /// How many earlier siblings have the same move.
    pub(super) repeat: usize,
}

impl Path {
    /// How many plies lead to the node.
    pub fn plies(&self) -> usize {
        self.0.len()
    }

    /// The path one ply shorter, or `None` at the start.
    pub fn parent(&self) -> Option<Path> {
        self.0.split_last().map(|(_, steps)| Path(steps.to_vec()))
    }

    /// Whether this path ends at `other` or passes through it.
    pub fn starts_with(&self, other: &Path) -> bool {
        self.0.starts_with(&other.0)
    }
}

impl FromIterator<Move> for Path {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Path {
        Path(moves.into_iter().map(|played| Step { played: Some(played), repeat: 0 }).collect())
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, step) in self.0.iter().enumerate() {
            if index > 0 {
                f.write_str(" ")?;
            }
            match step.played {
                Some(played) => played.fmt(f)?,
                None => f.write_str("--")?,
            }
            if step.repeat > 0 {
                write!(f, "*{}", step.repeat + 1)?;
            }
        }
        Ok(())
    }
}

impl FromStr for Path {
    type Err = UnknownCode;

    fn from_str(text: &str) -> Result<Path, UnknownCode> {
        let step = |word: &str| {
            let (played, count) = word.split_once('*').unwrap_or((word, "1"));
            let repeat = count.parse::<usize>().ok().and_then(|count| count.checked_sub(1)).ok_or(UnknownCode)?;
            Ok(Step { played: if played == "--" { None } else { Some(played.parse()?) }, repeat })
        };
        text.split_whitespace().map(step).collect::<Result<_, _>>().map(Path)
    }
}

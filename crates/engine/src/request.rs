//! What the search of any game but chess is asked.

use std::time::Duration;

use tabuleiro_rules::Move;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Effort {
    /// Its honest best, in about the time that chess takes for so many nodes.
    Nodes(u64),
    /// The play of a level from 1 to 8, faults and all.
    Level(u8),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Request<'a> {
    pub(crate) effort: Effort,
    /// Varies the play.
    pub(crate) seed: u64,
    pub(crate) time: Option<Duration>,
    /// The line must start with this move.
    pub(crate) only: Option<Move>,
    /// The line must start with none of these.
    pub(crate) except: &'a [Move],
}

impl Request<'_> {
    pub(crate) fn nodes(nodes: u64) -> Self {
        Request { effort: Effort::Nodes(nodes), seed: 0, time: None, only: None, except: &[] }
    }

    pub(crate) fn level(level: u8, seed: u64, time: Duration) -> Self {
        Request { effort: Effort::Level(level), seed, time: Some(time), only: None, except: &[] }
    }

    pub(crate) fn allows(&self, first: Move) -> bool {
        self.only.is_none_or(|only| only == first) && !self.except.contains(&first)
    }
}

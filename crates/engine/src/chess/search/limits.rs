//! When a search ends, and what it leaves out.

use std::{sync::atomic::AtomicBool, time::Duration};

use tabuleiro_rules::internals::Move;

use crate::Interrupt;

/// With the default, a search goes on until it is stopped.
#[derive(Clone, Debug, Default)]
pub struct Limits {
    pub depth: Option<i32>,
    pub nodes: Option<u64>,
    /// Ends on finding a mate in this many moves.
    pub mate: Option<u32>,
    /// No new depth is begun after about this long.
    pub soft_time: Option<Duration>,
    /// The search stops at once after this long.
    pub deadline: Option<Duration>,
    /// How many first moves get a line of their own, if more than one.
    pub lines: usize,
    /// The first moves to try, if not all.
    pub only: Vec<Move>,
    /// A technique to do without, so that a match can show what it is worth.
    pub without: Option<Technique>,
}

/// The parts of the search that are heuristic. `tools/sprt` plays the engine against itself without each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Technique {
    ReverseFutility,
    NullMove,
    /// Late move, futility, history and SEE pruning.
    MovePruning,
    /// Late move and internal iterative reductions.
    Reductions,
    CorrectionHistory,
    SingularExtensions,
    /// History that tells apart moves to and from attacked squares.
    ThreatHistory,
}

impl Technique {
    pub const ALL: [Technique; 7] = [
        Technique::ReverseFutility,
        Technique::NullMove,
        Technique::MovePruning,
        Technique::Reductions,
        Technique::CorrectionHistory,
        Technique::SingularExtensions,
        Technique::ThreatHistory,
    ];
}

/// How another thread steers a search.
#[derive(Clone, Copy)]
pub struct Control<'a> {
    pub stop: &'a dyn Interrupt,
    /// While this is set it is the opponent's time, and ours does not count.
    pub pondering: &'a AtomicBool,
}

static NEVER: AtomicBool = AtomicBool::new(false);

impl Control<'_> {
    pub const NONE: Control<'static> = Control { stop: &NEVER, pondering: &NEVER };

    pub fn until(stop: &dyn Interrupt) -> Control<'_> {
        Control { stop, pondering: &NEVER }
    }
}

impl Limits {
    pub fn nodes(nodes: u64) -> Limits {
        Limits { nodes: Some(nodes), ..Limits::default() }
    }

    /// Spends a share of what is on the clock, and may take a few times that on a hard move.
    pub fn with_clock(self, left: Duration, increment: Duration, moves_to_go: Option<u32>) -> Limits {
        let soft_time =
            (left / moves_to_go.map_or(24, |moves| moves.clamp(1, 24) + 1) + increment * 3 / 4).min(left / 2);
        let deadline = (soft_time * 4).min(left / 2).max(soft_time);
        Limits {
            soft_time: Some(soft_time),
            deadline: Some(self.deadline.map_or(deadline, |set| set.min(deadline))),
            ..self
        }
    }
}

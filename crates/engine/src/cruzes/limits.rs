//! How far a Cruzes search looks, and what each level misses.

use std::time::Duration;

use tabuleiro_rules::Move;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    pub(crate) depth: u32,
    /// A node counts for more on a board with more pieces, so that a level takes as long on any board.
    pub(crate) nodes: u64,
    pub(crate) time: Option<Duration>,
    /// The percentage of its own conversions that it overlooks, and of the opponent's.
    pub(crate) overlooks: [u8; 2],
    pub(crate) seed: u64,
    pub(crate) only: Option<Move>,
}

impl Limits {
    pub(crate) fn nodes(nodes: u64) -> Limits {
        Limits { depth: 60, nodes, time: None, overlooks: [0, 0], seed: 0, only: None }
    }

    pub(crate) fn of_level(level: u8, seed: u64) -> Limits {
        let (depth, nodes, overlooks) = match level {
            ..=1 => (1, 20_000, [45, 95]),
            2 => (1, 20_000, [28, 75]),
            3 => (2, 20_000, [16, 52]),
            4 => (2, 20_000, [8, 32]),
            5 => (3, 30_000, [4, 17]),
            6 => (4, 60_000, [1, 7]),
            7 => (6, 200_000, [0, 1]),
            _ => (60, 6_000_000, [0, 0]),
        };
        Limits { depth, overlooks, seed, ..Limits::nodes(nodes) }
    }
}

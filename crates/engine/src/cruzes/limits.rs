//! How far a Cruzes search looks, and what each level misses.

use crate::request::Effort;

#[derive(Clone, Copy, Debug)]
pub(super) struct Limits {
    pub(super) depth: u32,
    /// A node counts for more on a board with more pieces, so that a level takes as long on any board.
    pub(super) nodes: u64,
    /// The percentage of its own conversions that it overlooks, and of the opponent's.
    pub(super) overlooks: [u8; 2],
    /// Whether it judges where pieces stand. The lower levels only count them, and so does a review.
    pub(super) knows_shapes: bool,
}

impl Limits {
    pub(super) fn of(effort: Effort) -> Limits {
        let (depth, nodes, overlooks) = match effort {
            Effort::Nodes(nodes) => (60, nodes, [0, 0]),
            Effort::Level(..=1) => (1, 20_000, [45, 95]),
            Effort::Level(2) => (1, 20_000, [28, 75]),
            Effort::Level(3) => (2, 20_000, [16, 52]),
            Effort::Level(4) => (2, 20_000, [8, 32]),
            Effort::Level(5) => (3, 30_000, [4, 17]),
            Effort::Level(6) => (4, 60_000, [1, 7]),
            Effort::Level(7) => (6, 200_000, [0, 1]),
            Effort::Level(_) => (60, 6_000_000, [0, 0]),
        };
        Limits { depth, nodes, overlooks, knows_shapes: matches!(effort, Effort::Level(8..)) }
    }
}

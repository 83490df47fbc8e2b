//! How far each level of pawn wars looks, and how often it does not look at all.

use crate::request::Effort;

/// So many nodes take about as long as one does in chess.
const NODES_PER_CHESS_NODE: u64 = 8;
/// No game is longer: sixteen pawns take at most five steps each, and one a sixth.
pub(super) const LONGEST: i32 = 81;

#[derive(Clone, Copy, Debug)]
pub(super) struct Limits {
    pub(super) depth: i32,
    pub(super) nodes: u64,
    /// The percentage of its moves that it makes without a thought.
    pub(super) careless: u8,
}

impl Limits {
    pub(super) fn of(effort: Effort) -> Limits {
        let (depth, nodes, careless) = match effort {
            Effort::Nodes(nodes) => (LONGEST, nodes.saturating_mul(NODES_PER_CHESS_NODE), 0),
            Effort::Level(..=1) => (1, 2000, 90),
            Effort::Level(2) => (1, 2000, 60),
            Effort::Level(3) => (2, 2000, 38),
            Effort::Level(4) => (3, 5000, 22),
            Effort::Level(5) => (4, 10_000, 10),
            Effort::Level(6) => (6, 30_000, 3),
            Effort::Level(7) => (12, 200_000, 0),
            Effort::Level(_) => (LONGEST, 8_000_000, 0),
        };
        Limits { depth, nodes, careless }
    }
}

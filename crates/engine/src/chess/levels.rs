//! The eight chess levels. They are limited by nodes, so each plays alike on every machine.

use tabuleiro_rules::{Role, internals::Position};

use super::{
    eval::non_pawn_material,
    search::{Flaws, Limits},
};

struct Level {
    nodes: u64,
    depth: i32,
    overlooks: [u8; 2],
    misjudges: u16,
}

/// Set by matches: `examples/duel.rs` plays each against the next.
const LEVELS: [Level; 8] = [
    Level { nodes: 300, depth: 1, overlooks: [71, 100], misjudges: 480 },
    Level { nodes: 300, depth: 1, overlooks: [62, 100], misjudges: 345 },
    Level { nodes: 300, depth: 1, overlooks: [53, 97], misjudges: 270 },
    Level { nodes: 500, depth: 2, overlooks: [41, 82], misjudges: 200 },
    Level { nodes: 800, depth: 2, overlooks: [31, 62], misjudges: 160 },
    Level { nodes: 1200, depth: 3, overlooks: [23, 46], misjudges: 128 },
    Level { nodes: 2000, depth: 4, overlooks: [15, 31], misjudges: 99 },
    Level { nodes: 1_300_000, depth: 99, overlooks: [0, 0], misjudges: 0 },
];

/// Enough to mate with a rook.
const FINISHING_NODES: u64 = 6000;

/// The limits of a level, from 1 to 8, for one move.
pub(crate) fn limits(level: u8, position: &Position, seed: u64) -> Limits {
    let level = &LEVELS[usize::from(level.clamp(1, 8)) - 1];
    if is_won(position) {
        return Limits::nodes(level.nodes.max(FINISHING_NODES));
    }
    // Even the top level varies its openings.
    let is_opening = position.occupied().len() == 32;
    let misjudges = level.misjudges.max(if is_opening { 12 } else { 0 });
    Limits {
        depth: Some(level.depth),
        flaws: Flaws { overlooks: level.overlooks, misjudges, seed },
        ..Limits::nodes(level.nodes)
    }
}

/// Whether the side to move is far ahead of a nearly bare king. Every level then plays well enough to mate.
fn is_won(position: &Position) -> bool {
    let points = |color| non_pawn_material(position, color) + position.pieces_of(color, Role::Pawn).len();
    let (ours, theirs) = (points(position.turn()), points(!position.turn()));
    (theirs == 0 && ours > 0) || (theirs <= 5 && ours >= theirs + 5)
}

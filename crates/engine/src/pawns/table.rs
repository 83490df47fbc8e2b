//! What a search of pawn wars remembers. Pawns reach the same position in many orders, so this saves most of the work.

use super::board::{Board, Step};

/// A position's score lies between `least` and `most`. A win's length is counted from the position itself.
#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    pub(super) best: Step,
    pub(super) depth: i8,
    pub(super) least: i16,
    pub(super) most: i16,
}

pub(super) struct Table(Vec<(u64, Entry)>);

fn key(board: &Board) -> u64 {
    let mix = |number: u64| fastrand::Rng::with_seed(number).u64(..);
    mix(board.ours | board.passed >> 40) ^ mix(!board.theirs)
}

impl Table {
    pub(super) fn for_nodes(nodes: u64) -> Table {
        Table(vec![Default::default(); (nodes / 4).clamp(256, 1 << 20).next_power_of_two() as usize])
    }

    pub(super) fn get(&self, board: &Board) -> Option<Entry> {
        let key = key(board);
        let (known, entry) = self.0[key as usize & (self.0.len() - 1)];
        (known == key).then_some(entry)
    }

    pub(super) fn put(&mut self, board: &Board, entry: Entry) {
        let (key, mask) = (key(board), self.0.len() - 1);
        self.0[key as usize & mask] = (key, entry);
    }
}

//! What the parts of the evaluation count features into, and the attacks that they share.

use tabuleiro_rules::{
    Role,
    internals::{Bitboard, Color, Square},
};

use super::terms;

/// Receives each feature that a side has.
pub trait Tally {
    fn add(&mut self, color: Color, weight: usize, times: i32);
}

/// The squares that one side attacks.
#[derive(Clone, Copy)]
pub(super) struct Attacks {
    pub(super) by_role: [Bitboard; 6],
    pub(super) once: Bitboard,
    pub(super) twice: Bitboard,
}

impl Attacks {
    #[inline(always)]
    pub(super) fn add(&mut self, role: Role, squares: Bitboard) {
        self.by_role[role as usize] |= squares;
        self.twice |= self.once & squares;
        self.once |= squares;
    }

    #[inline(always)]
    pub(super) fn of(&self, role: Role) -> Bitboard {
        self.by_role[role as usize]
    }
}

/// A piece's material and square.
#[inline(always)]
pub(super) fn count_placement(us: Color, role: Role, square: Square, tally: &mut impl Tally) {
    let role = role as usize;
    let rank = usize::from(us.rank(square.rank()));
    let file = usize::from(square.file().min(7 - square.file()));
    if role != Role::King as usize {
        tally.add(us, terms::MATERIAL + role, 1);
    }
    tally.add(us, terms::RANK + role * 8 + rank, 1);
    tally.add(us, terms::FILE + role * 4 + file, 1);
    tally.add(us, terms::SQUARE + role * 32 + rank * 4 + file, 1);
}

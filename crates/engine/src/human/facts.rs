//! Turns facts about a position into the numbers of the network's inputs that they switch on.

use std::ops::Mul;

use arrayvec::ArrayVec;
use tabuleiro_rules::Role;

/// How many inputs describe the board. Those that describe a move follow them.
pub(super) const BOARD_INPUTS: u16 = 1429;
pub(super) const ALL_INPUTS: u16 = 7643;

/// One of so many `cases`. The product of two facts has a case for each pair of theirs.
#[derive(Clone, Copy)]
pub(super) struct Fact {
    case: u16,
    cases: u16,
}

impl Mul for Fact {
    type Output = Fact;

    #[inline]
    fn mul(self, other: Fact) -> Fact {
        Fact { case: self.case * other.cases + other.case, cases: self.cases * other.cases }
    }
}

/// From 0 to `most`, which also stands for anything more.
#[inline]
pub(super) fn count(number: impl Into<u32>, most: u16) -> Fact {
    Fact { case: number.into().min(most.into()) as u16, cases: most + 1 }
}

/// From `-most` to `most`.
#[inline]
pub(super) fn signed(number: i32, most: u16) -> Fact {
    count((number + i32::from(most)).max(0).unsigned_abs(), 2 * most)
}

/// How many of the steps the number reaches.
#[inline]
pub(super) fn band<const N: usize>(number: i32, steps: [i32; N]) -> Fact {
    count(steps.into_iter().filter(|&step| number >= step).count() as u32, N as u16)
}

#[inline]
pub(super) fn flag(is_so: bool) -> Fact {
    count(is_so, 1)
}

#[inline]
pub(super) fn role(role: Role) -> Fact {
    count(role as u8, 5)
}

#[inline]
pub(super) fn role_if_any(role: Option<Role>) -> Fact {
    count(role.map_or(6, |role| role as u8), 6)
}

/// Points of material at stake: none, a pawn, the exchange, a piece, a rook, a queen or the king.
#[inline]
pub(super) fn stake(points: i32) -> Fact {
    band(points, [1, 2, 3, 4, 6, 20])
}

/// Points won or lost.
#[inline]
pub(super) fn balance(points: i32) -> Fact {
    band(points, [-20, -5, -3, -2, -1, 0, 1, 2, 3, 4, 6, 20])
}

/// The inputs that are on. Each call takes the next block of inputs, whether or not it switches one on.
pub struct Inputs {
    active: ArrayVec<u16, 160>,
    next_block: u16,
}

impl Inputs {
    pub(super) fn starting_at(first: u16) -> Inputs {
        Inputs { active: ArrayVec::new(), next_block: first }
    }

    pub fn active(&self) -> &[u16] {
        &self.active
    }

    #[inline]
    pub(super) fn add(&mut self, fact: Fact) {
        self.add_if(true, fact);
    }

    #[inline]
    pub(super) fn add_if(&mut self, applies: bool, fact: Fact) {
        self.add_each(fact.cases, applies.then_some(fact));
    }

    #[inline]
    pub(super) fn add_each(&mut self, cases: u16, facts: impl IntoIterator<Item = Fact>) {
        for fact in facts {
            debug_assert_eq!(fact.cases, cases);
            // Only a composed position has more to say than there is room for.
            let _ = self.active.try_push(self.next_block + fact.case);
        }
        self.next_block += cases;
    }

    /// Checks that the blocks have taken just the inputs that the network has for them.
    pub(super) fn ending_at(self, end: u16) -> Inputs {
        assert_eq!(self.next_block, end, "the facts have changed: set their count, and train again");
        self
    }
}

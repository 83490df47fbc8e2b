//! What can be told of a position without searching: a race that is won, or else a guess.

use super::board::{Board, beside, rank};

/// A pawn more nearly always wins, so it counts for as much as a piece does in chess.
const PAWN: i32 = 300;
/// Each step that a pawn can still take safely. Whoever runs out of them must give a pawn away.
const SPARE_STEP: i32 = 30;
/// For a pawn on each rank. The nearer it stands, the sooner it wins a race.
const ADVANCE: [i32; 8] = [0, 0, 15, 70, 170, 330, 0, 0];
/// A pawn with no enemy ahead or to either side, which has yet to win its race.
const PASSED: i32 = 250;

/// The result of a race, and the most plies that it can take.
pub(super) enum Race {
    Won(i32),
    Lost(i32),
}

/// The squares below these, on their files and the next ones.
fn shadow(squares: u64) -> u64 {
    let mut below = (squares | beside(squares)) >> 8;
    for shift in [8, 16, 32] {
        below |= below >> shift;
    }
    below
}

/// The moves that the foremost of these pawns needs to arrive, were nothing in its way.
fn distance(pawns: u64) -> Option<i32> {
    (pawns != 0).then(|| (pawns.leading_zeros() as i32 / 8).min(5))
}

impl Board {
    /// Our pawns that nothing can stop. A friend ahead could be captured, which would bring an enemy into the way.
    fn runners(&self) -> u64 {
        self.ours & !shadow(self.ours | self.theirs)
    }

    /// The fewest moves in which we could arrive while they only push a runner. A pawn that they block, with nothing
    /// to capture, cannot be the first.
    fn fastest(&self) -> i32 {
        let held = self.theirs >> 8 & !beside((self.theirs | self.passed) >> 8);
        distance(self.ours & !held).unwrap_or(i32::MAX)
    }

    /// A proof, never a guess.
    pub(super) fn race(&self) -> Option<Race> {
        let other = self.turned();
        let won = distance(self.runners()).filter(|&moves| moves <= other.fastest());
        let lost = || distance(other.runners()).filter(|&moves| self.passed == 0 && moves < self.fastest());
        won.map(|moves| Race::Won(2 * moves - 1)).or_else(|| Some(Race::Lost(2 * lost()?)))
    }

    /// For the side to move.
    pub(super) fn guess(&self) -> i32 {
        self.worth() - self.turned().worth()
    }

    fn worth(&self) -> i32 {
        let count = |squares: u64| squares.count_ones() as i32;
        let safe = self.empty() & !beside(self.theirs >> 8);
        let (mut walkers, mut spare) = (self.ours, 0);
        for _ in 0..3 {
            walkers = walkers << 8 & safe;
            spare |= walkers;
        }
        let advance: i32 = (2..6).map(|at| ADVANCE[at as usize] * count(self.ours & rank(at))).sum();
        PAWN * count(self.ours) + SPARE_STEP * count(spare) + advance + PASSED * count(self.ours & !shadow(self.theirs))
    }
}

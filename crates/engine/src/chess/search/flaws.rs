//! How a weak level goes wrong, as a person does: it overlooks moves, and it misjudges positions.
//!
//! It never picks a move that it knows to be bad, so it goes on defending when it is behind.

use tabuleiro_rules::internals::Move;

#[derive(Clone, Copy, Debug, Default)]
pub struct Flaws {
    /// The percentage of its own moves that it overlooks, and of the opponent's.
    pub overlooks: [u8; 2],
    /// The most, in centipawns, by which it misjudges a position.
    pub misjudges: u16,
    pub seed: u64,
}

impl Flaws {
    /// A move that is overlooked stays so throughout the search, as it would for a person.
    #[inline]
    pub(super) fn overlooks(&self, next: Move, ply: usize) -> bool {
        let chance = self.overlooks[ply % 2];
        chance > 0 && self.roll((next.from.index() * 64 + next.to.index()) as u64) % 100 < chance.into()
    }

    #[inline]
    pub(super) fn error(&self, key: u64) -> i32 {
        let most = u64::from(self.misjudges);
        if most == 0 { 0 } else { (self.roll(key) % (2 * most + 1)) as i32 - most as i32 }
    }

    fn roll(&self, about: u64) -> u64 {
        fastrand::Rng::with_seed(self.seed ^ about.wrapping_mul(0x9e37_79b9_7f4a_7c15)).u64(..)
    }
}

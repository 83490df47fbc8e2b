//! Slows wrong guesses at cards and picture codes.
//!
//! A wait only ever falls on the device that guessed, and is short. So a prankster can keep nobody out of another
//! device, and a card is never held up by wrong pictures.

use std::{
    collections::HashMap,
    hash::{DefaultHasher, Hash, Hasher},
    time::{Duration, Instant},
};

const FIRST_WAIT: Duration = Duration::from_secs(5);
/// Wrong guesses are forgotten after this long without one.
const MEMORY: Duration = Duration::from_secs(30 * 60);
const MAX_REMEMBERED: usize = 100_000;

/// What is being guessed, and where.
#[derive(Clone, Copy, Hash)]
pub(super) enum Guess<'a> {
    /// At an address, in a browser.
    Card(std::net::IpAddr, Option<u128>),
    /// On a tablet, for a member.
    Pictures(&'a str, i64),
    /// On a tablet, for one member after another.
    AnyPictures(&'a str),
}

impl Guess<'_> {
    /// How many may be wrong before the first wait, and the longest wait.
    fn terms(self) -> (u32, Duration) {
        match self {
            Guess::Card(..) => (5, 6 * FIRST_WAIT),
            Guess::Pictures(..) => (3, 12 * FIRST_WAIT),
            Guess::AnyPictures(_) => (15, FIRST_WAIT),
        }
    }

    fn key(self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.hash(&mut hasher);
        hasher.finish()
    }
}

/// How many guesses were wrong, and when the last was.
#[derive(Default)]
pub(super) struct Lockout(HashMap<u64, (u32, Instant)>);

impl Lockout {
    /// How long until the next guess is looked at.
    pub(super) fn wait(&self, guess: Guess<'_>, now: Instant) -> Duration {
        let (free, longest) = guess.terms();
        let over = self.0.get(&guess.key()).and_then(|&(wrong, at)| Some((wrong.checked_sub(free)?, at)));
        over.map_or(Duration::ZERO, |(over, at)| {
            (at + longest.min(FIRST_WAIT * (1 << over.min(8)))).saturating_duration_since(now)
        })
    }

    pub(super) fn count_wrong(&mut self, guess: Guess<'_>, now: Instant) {
        if self.0.len() >= MAX_REMEMBERED {
            self.0.clear();
        }
        let (wrong, at) = self.0.entry(guess.key()).or_insert((0, now));
        (*wrong, *at) = (if now > *at + MEMORY { 1 } else { wrong.saturating_add(1) }, now);
    }

    pub(super) fn forgive(&mut self, guess: Guess<'_>) {
        self.0.remove(&guess.key());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn waits_grow_to_a_minute_and_fall_on_one_tablet_and_one_member() {
        let (mut lockout, now, guess) = (Lockout::default(), Instant::now(), Guess::Pictures("a", 1));
        let waits = [(); 8].map(|()| {
            lockout.count_wrong(guess, now);
            lockout.wait(guess, now).as_secs()
        });
        assert_eq!(waits, [0, 0, 5, 10, 20, 40, 60, 60]);
        assert!(
            [Guess::Pictures("b", 1), Guess::Pictures("a", 2)].iter().all(|&other| lockout.wait(other, now).is_zero())
        );
        lockout.count_wrong(guess, now + 2 * MEMORY);
        assert!(lockout.wait(guess, now + 2 * MEMORY).is_zero());
    }
}

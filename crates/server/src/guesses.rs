//! Counts wrong codes by address, so that reconnecting does not let a guesser start afresh.
//!
//! A whole school shares one address, so the count only ever slows `join` and `watch`. It never refuses anything.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Mutex, MutexGuard, PoisonError},
    time::Instant,
};

use crate::limits;

/// Bounds the memory that a flood from many addresses can take.
const MAX_ADDRESSES: usize = 100_000;

#[derive(Default)]
pub(crate) struct Guesses(Mutex<Window>);

#[derive(Default)]
struct Window {
    since: Option<Instant>,
    wrong: HashMap<IpAddr, u32>,
}

impl Guesses {
    pub(crate) fn count_wrong(&self, from: IpAddr, now: Instant) {
        let mut window = self.window(now);
        if window.wrong.len() < MAX_ADDRESSES {
            *window.wrong.entry(from).or_default() += 1;
        }
    }

    pub(crate) fn is_guessing(&self, from: IpAddr, now: Instant) -> bool {
        self.window(now).wrong.get(&from).is_some_and(|&wrong| wrong >= limits::WRONG_PER_ADDRESS)
    }

    fn window(&self, now: Instant) -> MutexGuard<'_, Window> {
        let mut window = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if window.since.is_none_or(|since| now >= since + limits::WRONG_WINDOW) {
            *window = Window { since: Some(now), wrong: HashMap::new() };
        }
        window
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_guessing_address_is_slowed_and_only_for_a_while() {
        let guesses = Guesses::default();
        let now = Instant::now();
        let rude = IpAddr::from([127, 0, 0, 2]);
        let other = IpAddr::from([127, 0, 0, 3]);
        for _ in 0..limits::WRONG_PER_ADDRESS {
            assert!(!guesses.is_guessing(rude, now));
            guesses.count_wrong(rude, now);
        }
        assert!(guesses.is_guessing(rude, now) && !guesses.is_guessing(other, now));
        assert!(!guesses.is_guessing(rude, now + limits::WRONG_WINDOW));
    }
}

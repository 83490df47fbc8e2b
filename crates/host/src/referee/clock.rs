//! A game clock for two players. The caller passes the time in.

use std::time::{Duration, Instant};

use tabuleiro_rules::Side;

use super::event::{ClockSettings, Times};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Clock {
    pub(crate) settings: ClockSettings,
    /// What was left when the clock last started or stopped.
    left: Times,
    /// What was left after each move, for takebacks and for PGN.
    after_moves: Vec<Times>,
    running_since: Option<Instant>,
}

impl Clock {
    pub(crate) fn new(settings: ClockSettings) -> Clock {
        Clock { settings, left: settings.initial, after_moves: Vec::new(), running_since: None }
    }

    pub(crate) fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub(crate) fn after_moves(&self) -> &[Times] {
        &self.after_moves
    }

    pub(crate) fn read(&self, turn: Side, now: Instant) -> Times {
        let spent = self.running_since.map_or(0, |since| now.saturating_duration_since(since).as_millis() as u64);
        let mut left = self.left;
        left[turn.index()] = left[turn.index()].saturating_sub(spent);
        left
    }

    /// What the clock would show if the player moved now.
    pub(crate) fn read_after_move(&self, turn: Side, now: Instant) -> Times {
        let mut left = self.read(turn, now);
        left[turn.index()] += self.settings.increment[turn.index()];
        left
    }

    pub(crate) fn flag_falls_at(&self, turn: Side) -> Option<Instant> {
        self.running_since?.checked_add(Duration::from_millis(self.left[turn.index()]))
    }

    pub(crate) fn start(&mut self, now: Instant) {
        self.running_since.get_or_insert(now);
    }

    pub(crate) fn stop_at(&mut self, left: Times) {
        self.left = left;
        self.running_since = None;
    }

    pub(crate) fn record_move(&mut self, left: Times) {
        self.after_moves.push(left);
        self.stop_at(left);
    }

    pub(crate) fn take_back(&mut self) {
        self.after_moves.pop();
        self.stop_at(self.after_moves.last().copied().unwrap_or(self.settings.initial));
    }
}

//! When each player was at the table, which decides whether a clock may run and whether a game is abandoned.

use std::time::{Duration, Instant};

use tabuleiro_rules::Side;

pub(crate) struct Attendance {
    /// Whether each player has been here since the game began, or since it was last put away.
    pub(crate) has_come: [bool; 2],
    /// A game that was under way before needs only the player to move. A new one needs both.
    pub(crate) is_resumed: bool,
    last_seen: [Instant; 2],
    /// When anybody was last here.
    pub(crate) last_visited: Instant,
    /// When the player to move could first see that it was their turn.
    pub(crate) turn_began: Instant,
}

impl Attendance {
    pub(crate) fn new(now: Instant, is_resumed: bool) -> Attendance {
        Attendance { has_come: [false; 2], is_resumed, last_seen: [now; 2], last_visited: now, turn_began: now }
    }

    pub(crate) fn note_leaving(&mut self, sides: &[Side], now: Instant) {
        for side in sides {
            self.last_seen[side.index()] = now;
        }
        self.last_visited = now;
    }

    /// Since when the player to move has kept the opponent waiting, if they are away.
    pub(crate) fn owed_since(&self, side: Side) -> Instant {
        self.last_seen[side.index()].max(self.turn_began)
    }

    /// Takes out a time in which the host could not serve.
    pub(crate) fn excuse(&mut self, outage: Duration, now: Instant) {
        let [first, second] = &mut self.last_seen;
        for moment in [first, second, &mut self.turn_began] {
            *moment = (*moment + outage).min(now.max(*moment));
        }
    }
}

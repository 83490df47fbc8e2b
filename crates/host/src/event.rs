//! What is stored about a game: its terms, then its events, each as JSON.
//!
//! These types are the saved format. They are kept apart from the protocol so that each can change alone, and a
//! change here needs a migration in `store::schema`.

use serde::{Deserialize, Serialize};
use tabuleiro_rules::{Game, Move, Position, Reason, Setup, SetupError, Side};

/// Milliseconds on each clock, by [`Side::index`].
pub(crate) type Times = [u64; 2];

/// What is fixed before the first move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Terms {
    pub(crate) game: Game,
    pub(crate) start: String,
    pub(crate) chess960: bool,
    pub(crate) by_lot: bool,
    pub(crate) clock: Option<ClockTerms>,
    pub(crate) seed: u64,
    pub(crate) listed: bool,
    /// Two people share one screen.
    pub(crate) both_seats: bool,
    /// Half points from earlier games at this table, by side.
    pub(crate) earlier_score: [u32; 2],
    /// Versions go on from the table's last game, so that a late move is never taken for this one's.
    pub(crate) first_version: u64,
}

impl Terms {
    pub(crate) fn start(&self) -> Result<Position, SetupError> {
        Setup::new(self.game).position(&self.start).chess960(self.chess960).start()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ClockTerms {
    pub(crate) initial: Times,
    pub(crate) increment: Times,
}

/// Who plays a side.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Occupant {
    Person {
        name: Option<String>,
        token_hash: String,
    },
    /// `who` is written as for `--opponent`.
    Computer {
        who: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Offer {
    Draw,
    Takeback,
    Rematch,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub(crate) enum Event {
    Seated {
        side: Side,
        occupant: Occupant,
    },
    Moved {
        played: Move,
        clocks: Option<Times>,
    },
    TookBack {
        plies: usize,
    },
    Offered {
        side: Side,
        offer: Offer,
    },
    Declined {
        offer: Offer,
    },
    /// Everyone left, or the host stopped.
    Paused {
        clocks: Times,
    },
    Ended {
        winner: Option<Side>,
        reason: Reason,
        clocks: Option<Times>,
    },
}

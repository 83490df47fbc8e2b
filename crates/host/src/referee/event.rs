//! What is stored about a game: its settings, then its events, each as JSON.
//!
//! These types are the saved format. They may gain optional fields; any other change needs a migration.

use serde::{Deserialize, Serialize};
use tabuleiro_rules::{Game, Move, Position, Reason, Setup, SetupError, Side};

use crate::protocol::TimeControl;

/// Milliseconds on each clock, by [`Side::index`].
pub(crate) type Times = [u64; 2];

/// What is fixed before the first move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TableSettings {
    pub(crate) game: Game,
    pub(crate) start: String,
    pub(crate) chess960: bool,
    pub(crate) by_lot: bool,
    pub(crate) clock: Option<ClockSettings>,
    pub(crate) seed: u64,
    pub(crate) listed: bool,
    /// Two people share one screen.
    pub(crate) both_seats: bool,
    /// Half points from earlier games at this table, by side.
    pub(crate) earlier_score: [u32; 2],
    /// Versions go on from the table's last game, so that a late move is never taken for this one's.
    pub(crate) first_version: u64,
    /// An organiser's name for the game, if one opened the table.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) fixture: Option<String>,
    /// Programs could repeat moves for ever, so their game ends at the first draw that can be claimed.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) ends_at_claim: bool,
    /// Someone on the network made the table, so it is deleted if nothing ever happens at it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) expires: bool,
    /// It is between two members, and counts for their ratings.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) rated: bool,
    /// It starts from a given position, or after given moves.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) set_up: bool,
    /// The computer's rating follows the player's results, in a rematch too.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) my_match: bool,
    /// Its result counts for "My match", unless the player has help.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) counts: bool,
}

impl TableSettings {
    pub(crate) fn start(&self) -> Result<Position, SetupError> {
        Setup::new(self.game).position(&self.start).chess960(self.chess960).start()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ClockSettings {
    pub(crate) initial: Times,
    pub(crate) increment: Times,
}

impl ClockSettings {
    pub(crate) fn of(self, side: usize) -> TimeControl {
        TimeControl { initial_ms: self.initial[side], increment_ms: self.increment[side] }
    }
}

/// Who plays a side.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Occupant {
    Person {
        name: Option<String>,
        token_hash: String,
        /// A member of the club. The store keeps it beside the events.
        #[serde(skip)]
        member: Option<i64>,
    },
    /// `who` is written as for `--opponent`.
    Computer {
        who: String,
        /// What an organiser calls it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        name: Option<String>,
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
    Coached {
        on: bool,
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

impl Event {
    pub(crate) fn is_help(&self) -> bool {
        matches!(self, Event::TookBack { .. } | Event::Coached { on: true })
    }
}

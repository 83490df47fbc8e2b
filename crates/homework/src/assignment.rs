//! What is set, for whom, and by when.

use chrono::{DateTime, Local, NaiveDate};
use serde::{Deserialize, Serialize};
use tabuleiro_rules::Game;
use ts_rs::TS;

/// Puzzles in one piece of homework.
pub(crate) const MOST_PUZZLES: u32 = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[ts(rename = "HomeworkTask")]
pub enum Task {
    Lessons {
        lessons: Vec<String>,
    },
    /// Each pupil gets them at their own level. The topic is `mixed` or a theme's code.
    Puzzles {
        #[ts(type = "Game")]
        game: Game,
        topic: String,
        count: u32,
    },
    Study {
        study: i64,
    },
}

/// What the teacher fills in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "HomeworkOrder")]
pub struct Order {
    pub task: Task,
    /// `None` for the whole club.
    pub group: Option<String>,
    /// The last day on which it is on time, such as `2027-03-12`.
    pub due: String,
}

#[derive(Clone, Debug)]
pub(crate) struct Assignment {
    pub(crate) id: i64,
    pub(crate) order: Order,
    /// Work counts from this time on.
    pub(crate) set_at: i64,
    pub(crate) version: i64,
}

impl Assignment {
    pub(crate) fn is_late_at(&self, time: i64) -> bool {
        day_of(time).to_string() > self.order.due
    }
}

/// The date of a time in milliseconds since 1970, where the server is.
pub fn day_of(time: i64) -> NaiveDate {
    DateTime::from_timestamp_millis(time).unwrap_or_default().with_timezone(&Local).date_naive()
}

pub(crate) fn days_before(time: i64, days: i64) -> i64 {
    time.saturating_sub(days * 24 * 60 * 60 * 1000)
}

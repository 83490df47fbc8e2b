//! The lessons that are on, each named by its study, so that its link outlasts a reload and a restart.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Instant,
};

use axum::Extension;
use serde::{Deserialize, Serialize};
use tabuleiro_rules::{Letters, Move, pgn::Record};
use tabuleiro_study::{Lesson, Question};
use ts_rs::TS;

#[derive(Default)]
pub(super) struct Lessons(Mutex<BTreeMap<i64, Lesson<Slide>>>);

pub(super) type Shared = Extension<Arc<Lessons>>;

/// The teacher's board.
pub(super) struct Slide {
    pub(super) study: String,
    pub(super) title: String,
    /// The last move alone, with its notes.
    pub(super) record: Record,
    pub(super) is_flipped: bool,
    /// Where the teacher's page is, for when it is loaded again.
    pub(super) chapter: i64,
    pub(super) path: String,
}

#[derive(Clone, Copy, Serialize, Deserialize, TS)]
#[ts(rename = "LessonQuestion")]
pub(in crate::page) struct Asked {
    pub(super) number: u64,
    pub(super) is_closed: bool,
}

/// How many chose a move.
#[derive(Serialize, TS)]
pub(in crate::page) struct Votes {
    #[serde(rename = "move")]
    #[ts(type = "Move")]
    played: Move,
    notation: String,
    count: usize,
}

impl Lessons {
    pub(super) fn open(&self) -> MutexGuard<'_, BTreeMap<i64, Lesson<Slide>>> {
        let mut lessons = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let now = Instant::now();
        lessons.retain(|_, lesson| !lesson.is_abandoned(now));
        lessons
    }
}

impl Asked {
    pub(super) fn of(lesson: &Lesson<Slide>) -> Option<Asked> {
        lesson.question().map(|Question { number, is_closed }| Asked { number, is_closed })
    }
}

pub(super) fn notation(lesson: &Lesson<Slide>, played: Move) -> String {
    lesson.position().write_move(played, Letters::English).unwrap_or_else(|_| played.to_string())
}

pub(super) fn votes(lesson: &Lesson<Slide>) -> Vec<Votes> {
    let tally = lesson.tally(Instant::now()).into_iter();
    tally.map(|(played, count)| Votes { played, notation: notation(lesson, played), count }).collect()
}

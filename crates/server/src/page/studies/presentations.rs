//! The presentations that are on, each named by its study, so that its link outlasts a reload and a restart.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Instant,
};

use axum::Extension;
use serde::{Deserialize, Serialize};
use tabuleiro_rules::{Letters, Move, pgn::Record};
use tabuleiro_study::{Presentation, Question};
use ts_rs::TS;

#[derive(Default)]
pub(super) struct Presentations(Mutex<BTreeMap<i64, Presentation<Slide>>>);

pub(super) type Shared = Extension<Arc<Presentations>>;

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
#[ts(rename = "PresentationQuestion")]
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

impl Presentations {
    pub(super) fn open(&self) -> MutexGuard<'_, BTreeMap<i64, Presentation<Slide>>> {
        let mut presentations = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let now = Instant::now();
        presentations.retain(|_, presentation| !presentation.is_abandoned(now));
        presentations
    }
}

impl Asked {
    pub(super) fn of(presentation: &Presentation<Slide>) -> Option<Asked> {
        presentation.question().map(|Question { number, is_closed }| Asked { number, is_closed })
    }
}

pub(super) fn notation(presentation: &Presentation<Slide>, played: Move) -> String {
    presentation.position().write_move(played, Letters::English).unwrap_or_else(|_| played.to_string())
}

pub(super) fn votes(presentation: &Presentation<Slide>) -> Vec<Votes> {
    let tally = presentation.tally(Instant::now()).into_iter();
    tally.map(|(played, count)| Votes { played, notation: notation(presentation, played), count }).collect()
}

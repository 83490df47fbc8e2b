//! The queues for reviews and for the analysis board's engine, and the reviews that are kept.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use tabuleiro_words::review::Reviewer;

use super::{thinker::Queue, waiting::WaitingLine};
use crate::limits;

pub(super) struct Reviews {
    pub(super) games: Queue,
    pub(super) waiting: WaitingLine,
    /// One for each pass, so that a first look at a position never waits behind a deep one.
    pub(super) passes: [Queue; limits::ENGINE_PASSES.len()],
    /// The latest reviews, so that a reload, or a class that looks at one game, costs nothing.
    done: Mutex<VecDeque<Arc<Reviewer>>>,
}

impl Reviews {
    pub(super) fn new() -> Reviews {
        Reviews {
            games: Queue::new(limits::REVIEWS_AT_ONCE, limits::REVIEWS),
            waiting: WaitingLine::new(limits::REVIEWS_AT_ONCE),
            passes: limits::ENGINE_PASSES.map(|_| Queue::new(limits::ENGINES_AT_ONCE, limits::ENGINES)),
            done: Mutex::default(),
        }
    }

    fn done(&self) -> MutexGuard<'_, VecDeque<Arc<Reviewer>>> {
        self.done.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn recall(&self, wanted: &Reviewer) -> Option<Arc<Reviewer>> {
        self.done().iter().find(|done| done.is_same(wanted)).cloned()
    }

    pub(super) fn keep(&self, finished: Arc<Reviewer>) {
        let mut done = self.done();
        done.push_front(finished);
        done.truncate(limits::REVIEWS_KEPT);
    }
}

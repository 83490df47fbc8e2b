//! The page's share of the host's thinking. Only a few jobs are given to it at once, since each holds memory.

use std::{sync::Arc, time::Duration};

use tabuleiro_host::{Host, Turn};
use tabuleiro_words::Language;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};

use super::complaint::Complaint;

/// A bounded queue for one kind of thinking.
pub(super) struct Queue {
    places: Arc<Semaphore>,
    turns: Arc<Semaphore>,
}

/// A place in a queue.
pub(super) struct Thinker {
    _place: OwnedSemaphorePermit,
    turns: Arc<Semaphore>,
    turn: Option<OwnedSemaphorePermit>,
    language: Language,
}

impl Queue {
    pub(super) fn new(at_once: usize, places: usize) -> Queue {
        Queue { places: Arc::new(Semaphore::new(places)), turns: Arc::new(Semaphore::new(at_once)) }
    }

    pub(super) fn join(&self, language: Language) -> Result<Thinker, Complaint> {
        let place = Arc::clone(&self.places).try_acquire_owned().map_err(|_| Complaint::busy(language))?;
        Ok(Thinker { _place: place, turns: Arc::clone(&self.turns), turn: None, language })
    }
}

impl Thinker {
    /// Waits for its turn, which it then keeps, and runs a job. Dropping the future calls the job off.
    pub(super) async fn think<T: Send + 'static>(
        &mut self,
        host: &Host,
        cost: Duration,
        job: impl FnOnce(&Turn) -> T + Send + 'static,
    ) -> Result<T, Complaint> {
        if self.turn.is_none() {
            self.turn = Arc::clone(&self.turns).acquire_owned().await.ok();
        }
        let (answer, answered) = oneshot::channel();
        let _job = host.think(cost, job, move |done| drop(answer.send(done)));
        answered.await.ok().flatten().ok_or_else(|| Complaint::internal(self.language))
    }
}

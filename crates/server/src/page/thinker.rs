//! The page's share of the thinking pool. Only a few may think at once, so that computers' moves never wait long.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use tabuleiro_host::Host;
use tabuleiro_words::Language;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};

use super::complaint::Complaint;

/// A bounded queue for one kind of thinking.
pub(super) struct Queue {
    places: Arc<Semaphore>,
    turns: Arc<Semaphore>,
}

/// A place in a queue. Dropping it, as when a browser hangs up, stops the thinking.
pub(super) struct Thinker {
    _place: OwnedSemaphorePermit,
    turns: Arc<Semaphore>,
    /// Shared with the job on the pool, which may outlive us.
    turn: Option<Arc<OwnedSemaphorePermit>>,
    stop: Arc<AtomicBool>,
    language: Language,
}

impl Queue {
    pub(super) fn new(at_once: usize, places: usize) -> Queue {
        Queue { places: Arc::new(Semaphore::new(places)), turns: Arc::new(Semaphore::new(at_once)) }
    }

    pub(super) fn join(&self, language: Language) -> Result<Thinker, Complaint> {
        let place = Arc::clone(&self.places).try_acquire_owned().map_err(|_| Complaint::busy(language))?;
        Ok(Thinker { _place: place, turns: Arc::clone(&self.turns), turn: None, stop: Arc::default(), language })
    }
}

impl Thinker {
    /// Waits for its turn, which it then keeps, and runs a job. The job should end early once its flag is set.
    pub(super) async fn think<T: Send + 'static>(
        &mut self,
        host: &Host,
        job: impl FnOnce(&AtomicBool) -> T + Send + 'static,
    ) -> Result<T, Complaint> {
        if self.turn.is_none() {
            self.turn = Arc::clone(&self.turns).acquire_owned().await.ok().map(Arc::new);
        }
        let (answer, answered) = oneshot::channel();
        let stop = Arc::clone(&self.stop);
        let turn = self.turn.clone();
        host.think(move || {
            if !answer.is_closed() {
                let _ = answer.send(job(&stop));
            }
            drop(turn);
        });
        answered.await.map_err(|_| Complaint::internal(self.language))
    }
}

impl Drop for Thinker {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

//! The page's own connection to the saved games, away from the threads that games in play depend on.

use std::{
    sync::{Arc, Mutex, PoisonError},
    time::Instant,
};

use tabuleiro_host::store::Store;
use tabuleiro_words::Language;
use tokio::{task::spawn_blocking, time::timeout};

use super::{allowance::Allowance, complaint::Complaint};
use crate::limits;

pub(crate) struct Library {
    /// One job at a time, in turn, so that the page never takes more than one core.
    store: Arc<tokio::sync::Mutex<Store>>,
    allowance: Mutex<Allowance>,
}

impl Library {
    pub(crate) fn new(store: Store) -> Library {
        Library { store: Arc::new(store.into()), allowance: Mutex::new(Allowance::new(Instant::now())) }
    }

    pub(super) async fn run<T: Send + 'static>(
        &self,
        language: Language,
        job: impl FnOnce(&Store) -> Result<T, Complaint> + Send + 'static,
    ) -> Result<T, Complaint> {
        let busy = |_| Complaint::busy(language);
        let store = timeout(limits::LIBRARY_WAIT, Arc::clone(&self.store).lock_owned()).await.map_err(busy)?;
        let failed = |_| Complaint::internal(language);
        spawn_blocking(move || job(&store)).await.map_err(failed)?
    }

    /// Counts an import against the [`Allowance`], and says whether it may go ahead.
    pub(super) fn admits(&self, bytes: usize) -> bool {
        self.allowance.lock().unwrap_or_else(PoisonError::into_inner).take(bytes, Instant::now())
    }
}

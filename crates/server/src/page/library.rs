//! The page's own line to the saved games, away from the threads that games in play depend on.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Arc, Mutex, PoisonError},
    time::Instant,
};

use tabuleiro_host::store::Store;
use tabuleiro_words::Language;
use tokio::{task::spawn_blocking, time::timeout};

use super::complaint::Complaint;
use crate::limits;

pub(crate) struct Library {
    /// One job at a time, in turn, so that the page never takes more than one core.
    store: Arc<tokio::sync::Mutex<Store>>,
    /// The bytes that each address has imported since some moment.
    imported: Mutex<(Instant, HashMap<IpAddr, usize>)>,
}

impl Library {
    pub(crate) fn new(store: Store) -> Library {
        Library { store: Arc::new(store.into()), imported: Mutex::new((Instant::now(), HashMap::new())) }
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

    /// Counts an import against its address, and says whether it may go ahead.
    pub(super) fn admits(&self, from: IpAddr, bytes: usize, now: Instant) -> bool {
        let mut window = self.imported.lock().unwrap_or_else(PoisonError::into_inner);
        if now >= window.0 + limits::IMPORT_WINDOW {
            *window = (now, HashMap::new());
        }
        let spent = window.1.entry(from).or_default();
        let fits = *spent + bytes <= limits::IMPORT_PER_ADDRESS;
        *spent += if fits { bytes } else { 0 };
        fits
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_that_has_imported_its_share_waits_and_others_do_not() {
        let folder = tempfile::tempdir().unwrap();
        let library = Library::new(Store::open(folder.path()).unwrap());
        let now = Instant::now();
        let greedy = IpAddr::from([127, 0, 0, 2]);
        let other = IpAddr::from([127, 0, 0, 3]);
        assert!(library.admits(greedy, limits::IMPORT_PER_ADDRESS, now));
        assert!(!library.admits(greedy, 1, now) && library.admits(other, 1, now));
        assert!(library.admits(greedy, 1, now + limits::IMPORT_WINDOW));
    }
}

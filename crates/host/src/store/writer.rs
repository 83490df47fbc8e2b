//! The one thread that writes a host's games. It commits all that has arrived in one transaction, so a busy server
//! syncs no more often than a quiet one, and nobody else waits for the disk.

use std::{
    io::Write as _,
    panic::{AssertUnwindSafe, catch_unwind},
    path::Path,
    sync::{Arc, atomic::Ordering, mpsc},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use super::{
    Store, StoreError,
    live::{Write, Written},
    lock::HostLock,
};
use crate::Metrics;

/// How long a change waits for another program to let go of the database.
const PATIENCE: Duration = Duration::from_secs(5);

pub(crate) struct Writer {
    writes: mpsc::Sender<Vec<Write>>,
    thread: JoinHandle<()>,
}

struct Desk {
    store: Store,
    lock: HostLock,
}

impl Writer {
    /// `tell` hears how each write went, in order, once it is synced. Without a folder, games live in memory.
    pub(crate) fn start(
        folder: Option<&Path>,
        metrics: Arc<Metrics>,
        tell: impl Fn(Vec<Result<Written, StoreError>>) + Send + 'static,
    ) -> Result<Writer, StoreError> {
        let store = folder.map_or_else(Store::in_memory, Store::open)?;
        store.db.busy_timeout(PATIENCE)?;
        // Thousands of games each touch their own pages, so the usual 2 MB would be read again at every commit.
        store.db.pragma_update(None, "cache_size", -16_000)?;
        let desk = Desk { lock: HostLock::new(folder)?, store };
        let (writes, queue) = mpsc::channel::<Vec<Write>>();
        let thread = thread::spawn(move || {
            while let Ok(mut batch) = queue.recv() {
                batch.extend(queue.try_iter().flatten());
                let began = Instant::now();
                let committed = catch_unwind(AssertUnwindSafe(|| desk.commit(&batch)));
                let committed = committed.unwrap_or(Err(StoreError::Damaged));
                metrics.commits.fetch_add(1, Ordering::Relaxed);
                metrics.commit_micros.fetch_add(began.elapsed().as_micros() as u64, Ordering::Relaxed);
                tell(committed.unwrap_or_else(|error| {
                    metrics.failed_commits.fetch_add(1, Ordering::Relaxed);
                    batch.iter().map(|_| Err(error.clone())).collect()
                }));
            }
            let _ = desk.store.check_in_place();
        });
        Ok(Writer { writes, thread })
    }

    pub(crate) fn send(&self, writes: Vec<Write>) {
        let _ = self.writes.send(writes);
    }

    /// Waits until the database is closed.
    pub(crate) fn finish(self) {
        drop(self.writes);
        let _ = self.thread.join();
    }
}

impl Desk {
    fn commit(&self, batch: &[Write]) -> Result<Vec<Result<Written, StoreError>>, StoreError> {
        let transaction = self.store.begin()?;
        let mut results = Vec::with_capacity(batch.len());
        for write in batch {
            results.push(match (write, self.store.write(write, &self.lock.name)) {
                // These fail before they change anything, and say nothing about the other games.
                (
                    Write::Claim(_) | Write::Expire(_) | Write::Rating { .. },
                    Err(error @ (StoreError::NoSuchGame | StoreError::InUse | StoreError::Damaged)),
                ) => Err(error),
                (Write::Probe, Ok(written)) => self.check_room().map(|()| written),
                (_, written) => Ok(written?),
            });
        }
        transaction.commit()?;
        Ok(results)
    }

    /// The log reuses its own space, so it can go on for a while on a disk that is already full.
    fn check_room(&self) -> Result<(), StoreError> {
        let Some(folder) = &self.store.folder else { return Ok(()) };
        Ok(tempfile::tempfile_in(folder)?.write_all(&[0; 16 << 10])?)
    }
}

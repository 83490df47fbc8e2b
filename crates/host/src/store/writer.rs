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
    FILE_NAME, Store, StoreError,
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
    /// Which files the database and its log were when they were opened.
    files: [Option<(u64, u64)>; 2],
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
        store.db.set_prepared_statement_cache_capacity(64);
        // A read opens the log, which a new connection may not have done yet.
        store.db.query_row("SELECT count(*) FROM sqlite_schema", [], |_| Ok(()))?;
        let desk = Desk { lock: HostLock::new(folder)?, files: files_in(folder), store };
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
            let _ = desk.check_in_place();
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
        self.check_in_place()?;
        let transaction = self.store.begin()?;
        let mut results = Vec::with_capacity(batch.len());
        for write in batch {
            results.push(match (write, self.store.write(write, &self.lock.name)) {
                // These fail before they change anything, and say nothing about the other games.
                (
                    Write::Claim(_) | Write::Expire(_),
                    Err(error @ (StoreError::NoSuchGame | StoreError::InUse | StoreError::Damaged)),
                ) => Err(error),
                (Write::Probe, Ok(written)) => self.check_room().map(|()| written),
                (_, written) => Ok(written?),
            });
        }
        transaction.commit()?;
        Ok(results)
    }

    /// SQLite goes on writing to a file that has been moved or deleted, where no later start would find the moves.
    fn check_in_place(&self) -> Result<(), StoreError> {
        if files_in(self.store.folder.as_deref()) == self.files {
            return Ok(());
        }
        // The latest moves are in the log, which the database may have left behind.
        let _ = self.store.db.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)");
        Err(StoreError::Moved)
    }

    /// The log reuses its own space, so it can go on for a while on a disk that is already full.
    fn check_room(&self) -> Result<(), StoreError> {
        let Some(folder) = &self.store.folder else { return Ok(()) };
        Ok(tempfile::tempfile_in(folder)?.write_all(&[0; 16 << 10])?)
    }
}

/// The device and inode of the database and of its log. They are not opened, since closing one would drop SQLite's
/// locks. Windows does not let an open file be moved.
fn files_in(folder: Option<&Path>) -> [Option<(u64, u64)>; 2] {
    ["", "-wal"].map(|ending| {
        let _about = folder?.join(format!("{FILE_NAME}{ending}")).metadata().ok()?;
        #[cfg(unix)]
        return Some((std::os::unix::fs::MetadataExt::dev(&_about), std::os::unix::fs::MetadataExt::ino(&_about)));
        #[cfg(not(unix))]
        None
    })
}

//! Opening and deleting the file.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{self, Path},
};

use rusqlite::{Connection, OpenFlags};
use tabuleiro_host::store::StoreError;

use crate::library::error::LibraryError;

const NAME: &str = "puzzles.sqlite";
const FORMAT: i64 = 1;
/// The points of rating that a shelf spans.
pub(super) const BAND: u16 = 50;

/// `None` if nothing has been imported.
pub(super) fn open(folder: &Path) -> Result<Option<Connection>, LibraryError> {
    // An absolute path cannot be taken for one of SQLite's `file:` addresses.
    let path = path::absolute(folder.join(NAME))?;
    if !path.exists() {
        return Ok(None);
    }
    let db = Connection::open_with_flags(path, OpenFlags::default() - OpenFlags::SQLITE_OPEN_CREATE)?;
    match db.query_row("PRAGMA user_version", [], |row| row.get(0))? {
        0 => Ok(None),
        FORMAT => Ok(Some(db)),
        newer => Err(LibraryError(StoreError::Newer(newer))),
    }
}

/// For whoever holds the [`lock`].
pub(super) fn open_or_create(folder: &Path) -> Result<Connection, LibraryError> {
    if let Some(db) = open(folder)? {
        return Ok(db);
    }
    let db = Connection::open(path::absolute(folder.join(NAME))?)?;
    // With a log, solvers go on reading while an import writes.
    db.execute_batch(concat!("PRAGMA journal_mode = WAL; BEGIN;", include_str!("format-1.sql"), "COMMIT;"))?;
    Ok(db)
}

/// Keeps other imports out until the file is closed. The system frees it when a program dies.
pub(super) fn lock(folder: &Path) -> Result<File, LibraryError> {
    fs::create_dir_all(folder)?;
    let lock = File::create(folder.join("puzzles.lock"))?;
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(TryLockError::WouldBlock) => Err(LibraryError(StoreError::InUse)),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

/// Deletes the file, whatever state it is in.
pub(crate) fn clear(folder: &Path) -> Result<(), LibraryError> {
    let _lock = lock(folder)?;
    for ending in ["", "-wal", "-shm"] {
        match fs::remove_file(folder.join(format!("{NAME}{ending}"))) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error.into()),
            _ => {}
        }
    }
    Ok(())
}

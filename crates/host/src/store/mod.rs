//! Saved games, in SQLite, and the format of the whole database.

mod backup;
mod copy;
mod counted;
mod error;
mod file;
mod library;
mod live;
mod lock;
mod openings;
mod players;
mod salvage;
mod schema;
mod writer;

use std::{
    path::{Path, PathBuf},
    time::{SystemTime, UNIX_EPOCH},
};

pub use crate::{learner::Learner, played::Played};
pub use backup::{Backup, BackupError};
pub use error::StoreError;
pub use file::FILE_NAME;
pub use library::{Contents, Filter, Import, SavedGame, Summary};
pub(crate) use live::{Write, Written};
pub use openings::OpeningResults;
use rusqlite::{Connection, Transaction, TransactionBehavior};
pub(crate) use writer::Writer;

/// One connection to the saved games. Any number of threads and programs may each have their own.
pub struct Store {
    db: Connection,
    folder: Option<PathBuf>,
    /// Why every write is refused, in a store that could only be opened for reading.
    unwritable: Option<StoreError>,
    /// Which files the database and its log were when they were opened.
    files: [Option<(u64, u64)>; 2],
}

impl Store {
    /// Opens the games in a data folder, making the folder and the database if they are missing.
    pub fn open(folder: &Path) -> Result<Store, StoreError> {
        let db = file::open(folder)?;
        // A read opens the log, which a new connection may not have done yet.
        db.query_row("SELECT count(*) FROM sqlite_schema", [], |_| Ok(()))?;
        db.set_prepared_statement_cache_capacity(128);
        Ok(Store { db, folder: Some(folder.to_owned()), unwritable: None, files: file::identity(folder) })
    }

    /// Like [`Store::open`], but a read-only or full folder still gives a store, whose writes fail for that reason.
    /// One that could not be migrated has its games, and none of the later formats' tables. One whose schema is
    /// damaged is [salvaged](Store::is_salvaged).
    pub fn open_to_read(folder: &Path) -> Result<Store, StoreError> {
        let why = match Store::open(folder) {
            Err(why @ (StoreError::ReadOnly | StoreError::DiskFull | StoreError::Damaged)) => why,
            opened => return opened,
        };
        if !folder.join(FILE_NAME).try_exists()? {
            return Ok(Store { unwritable: Some(why), ..Store::in_memory()? });
        }
        let db = file::open_read_only(folder)?;
        let is_damaged = why == StoreError::Damaged;
        let store = Store { db, folder: Some(folder.to_owned()), unwritable: Some(why), files: [None; 2] };
        match schema::is_current(&store.db) {
            Ok(true) if is_damaged => Err(StoreError::Damaged),
            // Damage can stop a migration, and the games that are left must still be reached.
            Ok(_) => Ok(store),
            Err(StoreError::Damaged) => {
                let copy = store.salvage().map_err(|_| StoreError::Damaged)?;
                let has_games = copy.db.prepare("SELECT 1 FROM games")?.exists([])?;
                if has_games { Ok(copy) } else { Err(StoreError::Damaged) }
            }
            Err(error) => Err(error),
        }
    }

    /// Whether this is only what could be found in a damaged file.
    pub fn is_salvaged(&self) -> bool {
        self.folder.is_none() && self.unwritable == Some(StoreError::Damaged)
    }

    /// A copy in memory of all that can be found in a damaged store, even where [`Store::list`] cannot reach it.
    pub fn salvage(mut self) -> Result<Store, StoreError> {
        let mut copy = Store { unwritable: Some(StoreError::Damaged), ..Store::in_memory()? };
        salvage::copy_rows(&mut self.db, &mut copy.db)?;
        Ok(copy)
    }

    pub fn in_memory() -> Result<Store, StoreError> {
        let mut db = Connection::open_in_memory()?;
        schema::prepare(&mut db, None)?;
        Ok(Store { db, folder: None, unwritable: None, files: [None; 2] })
    }

    /// For the crates that keep tables of their own here. Each has all its SQL in one module, named `store`.
    pub fn db(&self) -> &Connection {
        &self.db
    }

    /// SQLite goes on writing to a file that has been moved or deleted, where no later start would find the changes.
    fn check_in_place(&self) -> Result<(), StoreError> {
        if self.folder.as_deref().is_none_or(|folder| file::identity(folder) == self.files) {
            return Ok(());
        }
        // The latest changes are in the log, which the database may have left behind.
        let _ = self.db.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)");
        Err(StoreError::Moved)
    }

    /// Takes the write lock at once. A transaction that reads first can fail when another program writes, however
    /// long it is willing to wait.
    pub fn begin(&self) -> Result<Transaction<'_>, StoreError> {
        if let Some(why) = &self.unwritable {
            return Err(why.clone());
        }
        self.check_in_place()?;
        Ok(Transaction::new_unchecked(&self.db, TransactionBehavior::Immediate)?)
    }
}

/// Milliseconds since 1970.
fn timestamp() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as i64)
}

//! Saved games, in SQLite. All SQL stays inside this module.

mod error;
mod file;
mod library;
mod live;
mod lock;
mod salvage;
mod schema;
mod writer;

use std::{
    path::{Path, PathBuf},
    time::{SystemTime, UNIX_EPOCH},
};

pub use crate::played::Played;
pub use error::StoreError;
pub use file::FILE_NAME;
pub use library::{Contents, Filter, Import, SavedGame, Summary};
pub(crate) use live::{Write, Written};
use rusqlite::{Connection, Transaction, TransactionBehavior};
pub(crate) use writer::Writer;

/// One connection to the saved games. Any number of threads and programs may each have their own.
pub struct Store {
    db: Connection,
    folder: Option<PathBuf>,
    /// Why every write is refused, in a store that could only be opened for reading.
    unwritable: Option<StoreError>,
}

impl Store {
    /// Opens the games in a data folder, making the folder and the database if they are missing.
    pub fn open(folder: &Path) -> Result<Store, StoreError> {
        Ok(Store { db: file::open(folder)?, folder: Some(folder.to_owned()), unwritable: None })
    }

    /// Like [`Store::open`], but a read-only or full folder still gives a store, whose writes fail for that reason.
    pub fn open_to_read(folder: &Path) -> Result<Store, StoreError> {
        let why = match Store::open(folder) {
            Err(why @ (StoreError::ReadOnly | StoreError::DiskFull)) => why,
            opened => return opened,
        };
        if !folder.join(FILE_NAME).try_exists()? {
            return Ok(Store { unwritable: Some(why), ..Store::in_memory()? });
        }
        let db = file::open_read_only(folder)?;
        if !schema::is_current(&db)? {
            return Err(why);
        }
        Ok(Store { db, folder: Some(folder.to_owned()), unwritable: Some(why) })
    }

    /// A copy in memory of all that can be found in a damaged store, even where [`Store::list`] cannot reach it.
    pub fn salvage(mut self) -> Result<Store, StoreError> {
        let mut copy = Store { unwritable: Some(StoreError::Damaged), ..Store::in_memory()? };
        salvage::copy_rows(&mut self.db, &mut copy.db)?;
        Ok(copy)
    }

    pub(crate) fn in_memory() -> Result<Store, StoreError> {
        let mut db = Connection::open_in_memory()?;
        schema::prepare(&mut db)?;
        Ok(Store { db, folder: None, unwritable: None })
    }

    /// Takes the write lock at once. A transaction that reads first can fail when another program writes, however
    /// long it is willing to wait.
    fn begin(&self) -> Result<Transaction<'_>, StoreError> {
        if let Some(why) = &self.unwritable {
            return Err(why.clone());
        }
        Ok(Transaction::new_unchecked(&self.db, TransactionBehavior::Immediate)?)
    }
}

/// Milliseconds since 1970.
fn timestamp() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as i64)
}

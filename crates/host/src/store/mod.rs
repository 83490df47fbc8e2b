//! Saved games, in SQLite. All SQL stays inside this module.

mod error;
mod library;
mod live;
mod owner;
mod schema;

use std::{
    fs,
    path::{Path, PathBuf},
    time::{SystemTime, UNIX_EPOCH},
};

pub use error::StoreError;
pub use library::{Contents, Filter, Import, Played, SavedGame, Summary};
pub(crate) use live::{Batch, OwnedStore};
use rusqlite::{Connection, Transaction, TransactionBehavior};

/// The database's name inside the data folder.
pub const FILE_NAME: &str = "games.sqlite";

/// One connection to the saved games. Any number of threads and programs may each have their own.
pub struct Store {
    db: Connection,
    folder: Option<PathBuf>,
}

impl Store {
    /// Opens the games in a data folder, making the folder and the database if they are missing.
    pub fn open(folder: &Path) -> Result<Store, StoreError> {
        fs::create_dir_all(folder)?;
        // An absolute path cannot be taken for one of SQLite's `file:` addresses.
        let mut db = Connection::open(std::path::absolute(folder)?.join(FILE_NAME))?;
        schema::prepare(&mut db)?;
        Ok(Store { db, folder: Some(folder.to_owned()) })
    }

    pub(crate) fn in_memory() -> Result<Store, StoreError> {
        let mut db = Connection::open_in_memory()?;
        schema::prepare(&mut db)?;
        Ok(Store { db, folder: None })
    }

    /// Takes the write lock at once. A transaction that reads first can fail when another program writes, however
    /// long it is willing to wait.
    fn begin(&self) -> Result<Transaction<'_>, StoreError> {
        Ok(Transaction::new_unchecked(&self.db, TransactionBehavior::Immediate)?)
    }
}

/// Milliseconds since 1970.
fn timestamp() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as i64)
}

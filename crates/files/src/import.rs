//! Adding games to the saved ones, each only once.

use tabuleiro_host::store::{Import, Store, StoreError};
use tabuleiro_rules::{Letters, pgn::Record};

use crate::{duplicates::Duplicates, saved::PLAYERS};

/// A transaction holds no more than this, so that a server on the same folder never waits long.
const BATCH_GAMES: usize = 500;
const BATCH_BYTES: usize = 1 << 20;

/// What an import has saved so far.
#[derive(Debug, Default)]
pub struct Imported {
    /// The ids of the games that were added.
    pub new: Vec<i64>,
    /// The ids of the games that were saved already, one for each time that they came.
    pub known: Vec<i64>,
}

/// Saves records in short transactions. Call `flush` at the end.
pub struct Importer<'a> {
    store: &'a Store,
    duplicates: Duplicates<'a>,
    batch: Vec<Import>,
    batch_bytes: usize,
    batch_known: Vec<i64>,
    pub imported: Imported,
}

impl Importer<'_> {
    pub fn new(store: &Store) -> Result<Importer<'_>, StoreError> {
        Ok(Importer {
            store,
            duplicates: Duplicates::new(store)?,
            batch: Vec::new(),
            batch_bytes: 0,
            batch_known: Vec::new(),
            imported: Imported::default(),
        })
    }

    /// Adds a game, and saves the batch if that fills it.
    pub(crate) fn add(&mut self, record: &Record) -> Result<(), StoreError> {
        self.queue(record)?;
        let is_full = self.batch.len() + self.batch_known.len() >= BATCH_GAMES || self.batch_bytes >= BATCH_BYTES;
        if is_full { self.flush() } else { Ok(()) }
    }

    /// Adds a game to the batch, and saves nothing yet. Returns the length of its text, or `None` if it is known.
    pub fn queue(&mut self, record: &Record) -> Result<Option<usize>, StoreError> {
        let game = import_of(record);
        if let Some(id) = self.store.find_imported(&game.pgn)?.or_else(|| self.duplicates.find(record, &game)) {
            self.batch_known.push(id);
            return Ok(None);
        }
        let bytes = game.pgn.len();
        self.batch_bytes += bytes;
        self.batch.push(game);
        Ok(Some(bytes))
    }

    pub fn flush(&mut self) -> Result<(), StoreError> {
        self.store.mark_imported_again(&self.batch_known)?;
        self.imported.known.append(&mut self.batch_known);
        for (id, is_new) in self.store.import(&self.batch)? {
            if is_new { self.imported.new.push(id) } else { self.imported.known.push(id) }
        }
        self.batch.clear();
        self.batch_bytes = 0;
        Ok(())
    }
}

/// A record as the store takes it.
fn import_of(record: &Record) -> Import {
    let line = record.main_line();
    Import {
        game: line.end().game(),
        names: PLAYERS
            .map(|tag| record.tag(tag).map(str::trim).filter(|name| !["", "?"].contains(name)).map(str::to_owned)),
        plies: line.plies().len(),
        position: line.end().to_string(),
        result: record.outcome(),
        pgn: record.write(Letters::English),
    }
}

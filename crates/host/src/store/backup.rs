//! The whole store as one file, and putting such a file in a store's place.

use std::{
    fs,
    io::{self, Read},
    path::{self, Path, PathBuf},
};

use tempfile::TempDir;

use super::{FILE_NAME, Store, StoreError, copy, lock, schema};

/// A backup that has been found sound, and brought up to the current format in a folder of its own.
pub struct Backup {
    pub store: Store,
    folder: TempDir,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BackupError {
    NotOurs,
    Damaged,
    Newer,
    /// The trouble is with this computer, and not with the file.
    Store(StoreError),
}

impl Store {
    /// Writes a backup to a file that is missing or empty. It has nothing of what was deleted.
    pub fn back_up(&self, file: &Path) -> Result<(), StoreError> {
        self.db.execute("VACUUM INTO ?", [path::absolute(file)?.to_string_lossy()])?;
        Ok(fs::File::options().write(true).open(file)?.sync_all()?)
    }
}

impl Backup {
    pub fn read(mut bytes: impl Read) -> Result<Backup, BackupError> {
        let mut header = [0; 100];
        if bytes.read_exact(&mut header).is_err() || !schema::is_our_header(&header) {
            return Err(BackupError::NotOurs);
        }
        let mut open = || {
            let folder = tempfile::tempdir()?;
            io::copy(&mut header.chain(&mut bytes), &mut fs::File::create(folder.path().join(FILE_NAME))?)?;
            let store = Store::open(folder.path())?;
            let sql = "SELECT (SELECT * FROM pragma_integrity_check(1)) = 'ok'
                       AND NOT EXISTS (SELECT 1 FROM pragma_foreign_key_check)";
            let is_sound = store.db.query_row(sql, [], |row| row.get(0))?;
            if is_sound && layout(&store)? == layout(&Store::in_memory()?)? {
                Ok(Backup { store, folder })
            } else {
                Err(StoreError::Damaged)
            }
        };
        open().map_err(|error| match error {
            StoreError::Newer(_) => BackupError::Newer,
            StoreError::Damaged => BackupError::Damaged,
            error => BackupError::Store(error),
        })
    }

    pub fn games(&self) -> Result<u32, StoreError> {
        Ok(self.store.db.query_row("SELECT count(*) FROM games WHERE status <> 'waiting'", [], |row| row.get(0))?)
    }

    /// Replaces all that a data folder's store holds, in one transaction, and gives the copy that was kept of it.
    ///
    /// A host's tables would go on as games that are no longer there. So only `hosts` of them may be running on the
    /// folder: 1 inside [`crate::Host::with_no_tables`], and otherwise 0.
    pub fn restore(&self, folder: &Path, hosts: usize) -> Result<PathBuf, StoreError> {
        const LABEL: &str = "before-restore";
        let database = path::absolute(folder.join(FILE_NAME))?;
        if lock::running(folder) > hosts {
            return Err(StoreError::InUse);
        }
        let replace = |has_copy: Option<PathBuf>| {
            let store = Store::open(folder)?;
            // The backup's keys have been checked, and with them off no table need be filled before another.
            store.db.execute_batch("PRAGMA foreign_keys = OFF; PRAGMA secure_delete = ON")?;
            store.db.execute("ATTACH ? AS backup", [self.folder.path().join(FILE_NAME).to_string_lossy()])?;
            let transaction = store.begin()?;
            let kept = has_copy.map_or_else(|| copy::keep_copy(&database, LABEL), Ok)?;
            let mut layout = layout(&store)?;
            layout.extend(["name", "seq"].map(|column| ("sqlite_sequence".to_owned(), column.to_owned())));
            for columns in layout.chunk_by(|a, b| a.0 == b.0) {
                // `*` would take in the generated columns, which cannot be written.
                let names: Vec<_> = columns.iter().map(|(_, column)| format!(r#""{column}""#)).collect();
                let (table, names) = (&columns[0].0, names.join(", "));
                store.db.execute_batch(&format!(
                    r#"DELETE FROM main."{table}"; INSERT INTO main."{table}" SELECT {names} FROM backup."{table}""#
                ))?;
            }
            store.db.execute_batch("UPDATE main.games SET owner = NULL WHERE owner NOT NULL")?;
            transaction.commit()?;
            Ok(kept)
        };
        match replace(None) {
            // A store that cannot be written over is put aside whole, which is when a backup is most wanted.
            Err(StoreError::Damaged | StoreError::Emptied) if hosts == 0 => {
                let kept = copy::unused_name(&database, LABEL);
                fs::rename(&database, &kept)?;
                let _ = fs::rename(database.with_extension("sqlite-wal"), kept.with_extension("sqlite-wal"));
                replace(Some(kept))
            }
            done => done,
        }
    }
}

/// Every table with each of its stored columns.
fn layout(store: &Store) -> Result<Vec<(String, String)>, StoreError> {
    let mut query = store.db.prepare(
        "SELECT t.name, c.name FROM main.sqlite_schema t, pragma_table_info(t.name, 'main') c
         WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%' ORDER BY t.name, c.cid",
    )?;
    Ok(query.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?)
}

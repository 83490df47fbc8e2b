//! The database as a file: making it, and opening it in a folder that may not take writes.

use std::{
    fs::{self, File},
    io,
    path::{self, Path},
};

use rusqlite::{Connection, OpenFlags, config::DbConfig};

use super::{error::StoreError, schema};

/// The database's name inside the data folder.
pub const FILE_NAME: &str = "games.sqlite";
/// SQLite's write-ahead log, which holds the latest changes while a program runs and after a crash.
const LOG_NAME: &str = "games.sqlite-wal";
pub(super) const HEADER_BYTES: usize = 100;

/// Opens the database, making it and the folder if they are missing.
pub(super) fn open(folder: &Path) -> Result<Connection, StoreError> {
    fs::create_dir_all(folder)?;
    let path = folder.join(FILE_NAME);
    if !path.try_exists()? {
        create(folder)?;
    }
    // SQLite would take so short a file for a new database, and delete its log.
    match fs::metadata(&path)?.len() as usize {
        0 => Err(StoreError::Emptied),
        1..HEADER_BYTES => Err(StoreError::Damaged),
        _ => connect(&path),
    }
}

fn connect(path: &Path) -> Result<Connection, StoreError> {
    // An absolute path cannot be taken for one of SQLite's `file:` addresses.
    let path = path::absolute(path)?;
    let mut db = Connection::open_with_flags(&path, OpenFlags::default() - OpenFlags::SQLITE_OPEN_CREATE)?;
    schema::prepare(&mut db, Some(&path))?;
    Ok(db)
}

/// Builds the database under another name and then renames it, so that a kill never leaves an empty one.
fn create(folder: &Path) -> Result<(), StoreError> {
    // Each start clears old files out of this folder, including a draft that a kill left.
    let locks = folder.join("locks");
    fs::create_dir_all(&locks)?;
    let lock = File::create(locks.join("first-start"))?;
    lock.lock()?;
    let path = folder.join(FILE_NAME);
    if path.try_exists()? {
        return Ok(());
    }
    let draft = tempfile::Builder::new().make_in(&locks, |path| File::create_new(path))?.into_temp_path();
    let db = connect(&draft)?;
    // Closing would do the same, but would not report a full disk.
    db.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")?;
    drop(db);
    // The log of a database that was moved away would corrupt this one, and may hold that one's last moves.
    let _ = fs::rename(folder.join(LOG_NAME), folder.join(format!("{LOG_NAME}.old")));
    let _ = fs::remove_file(folder.join(format!("{FILE_NAME}-shm")));
    Ok(draft.persist(path).map_err(io::Error::from)?)
}

/// Opens the database without writing or creating any file.
///
/// It takes no locks. That is safe where [`open`] has failed: beside a running program, that would have worked.
pub(super) fn open_read_only(folder: &Path) -> Result<Connection, StoreError> {
    let path = path::absolute(folder.join(FILE_NAME))?;
    let escaped: String = path.as_os_str().as_encoded_bytes().iter().map(|byte| format!("%{byte:02x}")).collect();
    let has_log = fs::metadata(folder.join(LOG_NAME)).is_ok_and(|log| log.len() > 0);
    let without_locks = if cfg!(windows) { "vfs=win32-none" } else { "vfs=unix-none" };
    // An immutable database needs no log, but would also ignore one.
    let address = format!("file:{escaped}?{}", if has_log { without_locks } else { "immutable=1" });
    let db = Connection::open_with_flags(address, OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI)?;
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    // In this mode the log's index is kept in memory instead of in a file.
    db.execute_batch("PRAGMA locking_mode = EXCLUSIVE")?;
    Ok(db)
}

/// The device and inode of the database and of its log. They are not opened, since closing one would drop SQLite's
/// locks. Windows does not let an open file be moved.
pub(super) fn identity(folder: &Path) -> [Option<(u64, u64)>; 2] {
    [FILE_NAME, LOG_NAME].map(|name| {
        let _about = folder.join(name).metadata().ok()?;
        #[cfg(unix)]
        return Some((std::os::unix::fs::MetadataExt::dev(&_about), std::os::unix::fs::MetadataExt::ino(&_about)));
        #[cfg(not(unix))]
        None
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reading_only_sees_what_a_crash_left_in_the_log_and_changes_nothing() {
        let root = tempfile::tempdir().unwrap();
        let (live, crashed) = (root.path().join("live"), root.path().join("50% of #1 é"));
        let db = open(&live).unwrap();
        db.execute_batch("CREATE TABLE late (move); INSERT INTO late VALUES ('e4')").unwrap();
        fs::create_dir(&crashed).unwrap();
        for name in [FILE_NAME, LOG_NAME] {
            fs::copy(live.join(name), crashed.join(name)).unwrap();
        }
        drop(db);
        for folder in [live, crashed] {
            let files =
                || fs::read_dir(&folder).unwrap().map(|file| fs::read(file.unwrap().path()).ok()).collect::<Vec<_>>();
            let before = files();
            let last = open_read_only(&folder).unwrap().query_row("SELECT move FROM late", [], |row| row.get(0));
            assert_eq!(last, Ok("e4".to_owned()));
            assert!(files() == before);
        }
    }
}

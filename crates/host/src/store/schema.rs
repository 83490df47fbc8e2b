//! The database's tables, and bringing an older database up to date.

use std::{fs, path::Path, thread, time::Duration};

use rusqlite::{Connection, Transaction, TransactionBehavior};

use super::{StoreError, copy::keep_copy};

/// "TBLR": marks the file as ours.
const APPLICATION_ID: i64 = 0x5442_4c52;
const PATIENCE: Duration = Duration::from_secs(10);

/// Entry n turns format n into format n + 1. Never change a released entry: add one, and a fixture to go with it.
const MIGRATIONS: &[&str] = &[
    include_str!("format-1.sql"),
    concat!(
        include_str!("format-2/members.sql"),
        include_str!("format-2/games.sql"),
        include_str!("format-2/course.sql"),
        include_str!("format-2/my-match.sql"),
        include_str!("format-2/events.sql"),
        include_str!("format-2/training.sql"),
        include_str!("format-2/studies.sql"),
        include_str!("format-2/homework.sql")
    ),
];

/// An older `file` is first copied, as `games.format-1.sqlite`, so that the release that wrote it can still be used.
pub(super) fn prepare(db: &mut Connection, file: Option<&Path>) -> Result<(), StoreError> {
    db.busy_timeout(PATIENCE)?;
    // Nothing is written until the file is known to be ours and not from the future.
    let found = format(db)?;
    use_write_ahead_log(db)?;
    db.execute_batch("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON")?;
    if found < MIGRATIONS.len() {
        let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
        // Asked again under the lock: another program may have got here first.
        let found = format(&transaction)?;
        let old = file.filter(|_| (1..MIGRATIONS.len()).contains(&found));
        let copy = old.map(|file| keep_copy(file, &format!("format-{found}"))).transpose()?;
        // After a failure the file is as it was, and each new try would leave another copy.
        migrate(transaction, found).inspect_err(|_| drop(copy.map(fs::remove_file)))?;
    }
    Ok(())
}

fn migrate(transaction: Transaction<'_>, from: usize) -> Result<(), StoreError> {
    MIGRATIONS[from..].iter().try_for_each(|step| transaction.execute_batch(step))?;
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", MIGRATIONS.len() as i64)?;
    Ok(transaction.commit()?)
}

pub(super) fn is_our_header(header: &[u8; 100]) -> bool {
    header.starts_with(b"SQLite format 3\0") && header[68..72] == (APPLICATION_ID as u32).to_be_bytes()
}

/// Whether the database can be read as it is, with no migration.
pub(super) fn is_current(db: &Connection) -> Result<bool, StoreError> {
    Ok(format(db)? == MIGRATIONS.len())
}

fn format(db: &Connection) -> Result<usize, StoreError> {
    let found: (i64, i64, i64) = db.query_row(
        "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema)
         FROM pragma_user_version, pragma_application_id",
        [],
        |row| row.try_into(),
    )?;
    match found {
        (0, 0, 0) => Ok(0),
        (version, ..) if version > MIGRATIONS.len() as i64 => Err(StoreError::Newer(version)),
        (version @ 1.., APPLICATION_ID, _) => Ok(version as usize),
        _ => Err(StoreError::Damaged),
    }
}

/// SQLite does not wait for its turn to change the journal mode, so two programs that do it at once must retry.
fn use_write_ahead_log(db: &Connection) -> Result<(), StoreError> {
    let step = Duration::from_millis(10);
    for _ in 0..PATIENCE.div_duration_f32(step) as u32 {
        match db.pragma_update(None, "journal_mode", "WAL").map_err(StoreError::from) {
            Err(StoreError::Busy) => thread::sleep(step),
            done => return done,
        }
    }
    Err(StoreError::Busy)
}

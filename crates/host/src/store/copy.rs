//! Copies of the whole database, kept beside it before a change that cannot be undone.

use std::{
    fs::File,
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use rusqlite::{Connection, backup::Backup};

use super::error::StoreError;

/// `games.LABEL.sqlite` beside the database, or with a number if that is taken.
pub(super) fn unused_name(database: &Path, label: &str) -> PathBuf {
    let numbered = (2..).map(|number| format!("{label}-{number}"));
    let names = std::iter::once(label.to_owned()).chain(numbered);
    let mut paths = names.map(|name| database.with_extension(format!("{name}.sqlite")));
    paths.find(|path| !path.exists()).unwrap_or_default()
}

/// Copies all that has been committed, page by page, so that a damaged database is copied too. The copy gets its name
/// only once it is whole and synced.
pub(super) fn keep_copy(database: &Path, label: &str) -> Result<PathBuf, StoreError> {
    let draft = tempfile::Builder::new().prefix(".copy-").tempfile_in(database.with_file_name(""))?.into_temp_path();
    let (from, mut to) = (Connection::open(database)?, Connection::open(&draft)?);
    to.pragma_update(None, "journal_mode", "OFF")?;
    Backup::new(&from, &mut to)?.run_to_completion(i32::MAX, Duration::from_millis(10), None)?;
    drop(to);
    File::options().write(true).open(&draft)?.sync_all()?;
    let path = unused_name(database, label);
    draft.persist(&path).map_err(io::Error::from)?;
    Ok(path)
}

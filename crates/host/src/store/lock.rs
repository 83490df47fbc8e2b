//! Which program may play a game. Each host holds a lock on a file of its own, and writes that file's name on the
//! games at its tables. The system frees the lock however the program ends, so a crash leaves nothing claimed.

use std::{
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
    time::Duration,
};

use super::error::StoreError;

const LOCKS: &str = "locks";

pub(super) struct HostLock {
    pub(super) name: String,
    lock: Option<(File, PathBuf)>,
}

impl HostLock {
    pub(super) fn new(folder: Option<&Path>) -> Result<HostLock, StoreError> {
        let name = format!("{}-{:016x}", std::process::id(), fastrand::u64(..));
        let Some(folder) = folder else { return Ok(HostLock { name, lock: None }) };
        fs::create_dir_all(folder.join(LOCKS))?;
        remove_leftovers(folder);
        let path = folder.join(LOCKS).join(&name);
        let file = File::create_new(&path)?;
        file.lock()?;
        Ok(HostLock { name, lock: Some((file, path)) })
    }
}

impl Drop for HostLock {
    fn drop(&mut self) {
        if let Some((file, path)) = self.lock.take() {
            drop(file);
            let _ = fs::remove_file(path);
        }
    }
}

pub(super) fn is_running(folder: Option<&Path>, holder: &str) -> bool {
    let file = folder
        .zip(Path::new(holder).file_name())
        .and_then(|(folder, name)| File::open(folder.join(LOCKS).join(name)).ok());
    file.is_some_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
}

/// How many hosts are running on a folder.
pub(super) fn running(folder: &Path) -> usize {
    let entries = fs::read_dir(folder.join(LOCKS)).into_iter().flatten().flatten();
    entries.filter(|entry| is_running(Some(folder), &entry.file_name().to_string_lossy())).count()
}

fn remove_leftovers(folder: &Path) {
    for entry in fs::read_dir(folder.join(LOCKS)).into_iter().flatten().flatten() {
        // A new file may belong to a program that is just about to lock it.
        let age = entry.metadata().and_then(|about| about.modified()).ok().and_then(|at| at.elapsed().ok());
        if age > Some(Duration::from_secs(60)) && !is_running(Some(folder), &entry.file_name().to_string_lossy()) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

//! What the data folder knows about its server: the owner's secret, and where a running server's page is.

use std::{
    fs::{self, File, TryLockError},
    io::{self, Write},
    path::Path,
};

use tabuleiro_host::Token;

const SECRET: &str = "owner-secret";
const ADDRESS: &str = "server-address";
const STARTING: &str = "server-starting";
/// Apart from the address, since on Windows a locked file cannot be read.
const RUNNING: &str = "server-running";

/// The same after a restart, so that open pages and the keys that they hold go on working.
pub(crate) fn secret(folder: &Path) -> io::Result<Token> {
    fs::create_dir_all(folder)?;
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let mut file = options.read(true).append(true).create(true).open(folder.join(SECRET))?;
    // Two servers may start at once.
    file.lock()?;
    let kept = io::read_to_string(&file)?;
    if !kept.trim().is_empty() {
        return Ok(Token::new(kept.trim()));
    }
    let secret = Token::random();
    file.write_all(secret.reveal().as_bytes())?;
    file.sync_all()?;
    Ok(secret)
}

/// Browsers send no fragment to the server, so the secret reaches no proxy's log.
pub(crate) fn link(page: &str, secret: &Token) -> String {
    format!("{page}#owner={}", secret.reveal())
}

fn lock_file(folder: &Path, name: &str) -> Option<File> {
    File::options().write(true).create(true).truncate(false).open(folder.join(name)).ok()
}

/// Waits for any other program that is starting on this folder. An impatient second double click then finds the first.
pub(crate) fn wait_for_turn(folder: &Path) -> Option<File> {
    fs::create_dir_all(folder).ok()?;
    lock_file(folder, STARTING).filter(|file| file.lock().is_ok())
}

/// Notes where this folder's page is, for as long as the file is held. Only the first server on a folder does.
pub(crate) fn post_address(folder: &Path, page: &str) -> Option<File> {
    let file = lock_file(folder, RUNNING)?;
    file.try_lock().ok()?;
    fs::write(folder.join(ADDRESS), page).ok()?;
    Some(file)
}

/// The page of a server that is running on this folder.
pub(crate) fn running_page(folder: &Path) -> Option<String> {
    let file = File::open(folder.join(RUNNING)).ok()?;
    matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock))
        .then(|| fs::read_to_string(folder.join(ADDRESS)).ok())?
}

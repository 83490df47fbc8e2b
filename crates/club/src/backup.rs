//! The whole club as one file, for safety or for another computer.

use std::{
    io::Read,
    path::{Path, PathBuf},
};

use serde::Serialize;
use tabuleiro_host::store::{Backup, StoreError};
use ts_rs::TS;

use crate::{error::ClubError, store::Club};

/// What a backup holds.
#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "BackupContents")]
pub struct Contents {
    pub club: String,
    pub members: usize,
    pub games: u32,
}

pub struct ClubBackup {
    backup: Backup,
    pub contents: Contents,
}

impl ClubBackup {
    pub fn read(bytes: impl Read) -> Result<ClubBackup, ClubError> {
        let backup = Backup::read(bytes).map_err(ClubError::Backup)?;
        let club = Club::new(backup.store.db());
        // Cards go on working, but a browser that was let in long ago is not let in again.
        club.forget_tablets()?;
        let name = club.settings()?.map(|settings| settings.name).unwrap_or_default();
        let contents = Contents { club: name, members: club.members()?.len(), games: backup.games()? };
        Ok(ClubBackup { backup, contents })
    }

    /// See [`Backup::restore`].
    pub fn restore(&self, folder: &Path, hosts: usize) -> Result<PathBuf, ClubError> {
        self.backup.restore(folder, hosts).map_err(|error| match error {
            StoreError::InUse => ClubError::Running,
            error => error.into(),
        })
    }
}

/// Such as `tabuleiro-2025-03-12.sqlite`.
pub fn backup_name() -> String {
    format!("tabuleiro-{}.sqlite", chrono::Local::now().date_naive())
}

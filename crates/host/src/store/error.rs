//! Why the saved games cannot be read or written.

use std::io;

use rusqlite::ErrorCode;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoreError {
    DiskFull,
    /// The folder or the database may not be written.
    ReadOnly,
    /// The data folder's path leads to a file.
    NotAFolder,
    /// The file is not one of our databases, or something in it cannot be read.
    Damaged,
    /// A later release wrote the database, in this format.
    Newer(i64),
    /// Another program has held the database for too long.
    Busy,
    /// Another running program is playing this game.
    InUse,
    NoSuchGame,
    /// The system's own words.
    Other(String),
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> StoreError {
        use rusqlite::Error::{FromSqlConversionFailure, IntegralValueOutOfRange, InvalidColumnType};
        match (error.sqlite_error_code(), &error) {
            (Some(ErrorCode::DiskFull), _) => StoreError::DiskFull,
            (Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied), _) => {
                StoreError::ReadOnly
            }
            (Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase), _)
            | (_, FromSqlConversionFailure(..) | IntegralValueOutOfRange(..) | InvalidColumnType(..)) => {
                StoreError::Damaged
            }
            (Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked), _) => StoreError::Busy,
            _ => StoreError::Other(error.to_string()),
        }
    }
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> StoreError {
        match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => StoreError::DiskFull,
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => StoreError::ReadOnly,
            io::ErrorKind::NotADirectory | io::ErrorKind::AlreadyExists => StoreError::NotAFolder,
            _ => StoreError::Other(error.to_string()),
        }
    }
}

impl From<serde_json::Error> for StoreError {
    fn from(_: serde_json::Error) -> StoreError {
        StoreError::Damaged
    }
}

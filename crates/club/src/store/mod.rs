//! The club's tables, and all of its SQL.

mod editing;
mod entering;
mod friendlies;
mod history;
mod members;
mod removing;
mod results;

pub use history::{PastGame, PastResult};
use rusqlite::{Connection, OptionalExtension, Params, Row, params};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    error::ClubError,
    member::{MAX_TEXT, tidy},
};

/// The club in a store. Whatever writes must be called inside a transaction, which the caller commits.
#[derive(Clone, Copy)]
pub struct Club<'a>(&'a Connection);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "ClubSettings")]
pub struct Settings {
    /// It may be empty.
    pub name: String,
    /// Whether a club's tablet asks for the picture code after the name.
    pub asks_pictures: bool,
    pub version: i64,
}

/// Milliseconds since 1970.
pub fn now() -> i64 {
    chrono::Utc::now().timestamp_millis()
}

impl<'a> Club<'a> {
    pub fn new(db: &'a Connection) -> Club<'a> {
        Club(db)
    }

    /// `None` until there is a club.
    pub fn settings(self) -> Result<Option<Settings>, ClubError> {
        // A store of format 1 that could not be migrated.
        if !self.0.table_exists(None, "club")? {
            return Ok(None);
        }
        let read = |row: &Row<'_>| Ok(Settings { name: row.get(0)?, asks_pictures: row.get(1)?, version: row.get(2)? });
        self.one("SELECT name, asks_pictures, version FROM club", [], read)
    }

    /// Makes the club if there is none.
    pub fn set_up(self, settings: &Settings) -> Result<(), ClubError> {
        self.found()?;
        let sql = "UPDATE club SET name = ?, asks_pictures = ?, version = version + 1 WHERE version = ?";
        let changed = self.run(sql, params![short(&settings.name)?, settings.asks_pictures, settings.version])?;
        if changed == 0 { Err(ClubError::Stale) } else { Ok(()) }
    }

    fn found(self) -> Result<(), ClubError> {
        self.run("INSERT OR IGNORE INTO club (id) VALUES (1)", []).map(drop)
    }

    /// Gives the number of rows changed.
    fn run(self, sql: &str, values: impl Params) -> Result<usize, ClubError> {
        Ok(self.0.prepare_cached(sql)?.execute(values)?)
    }

    fn one<T>(
        self,
        sql: &str,
        values: impl Params,
        read: impl FnOnce(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Option<T>, ClubError> {
        Ok(self.0.prepare_cached(sql)?.query_row(values, read).optional()?)
    }

    fn all<T>(
        self,
        sql: &str,
        values: impl Params,
        read: impl FnMut(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>, ClubError> {
        Ok(self.0.prepare_cached(sql)?.query_map(values, read)?.collect::<Result<_, _>>()?)
    }
}

fn short(text: &str) -> Result<String, ClubError> {
    let text = tidy(text);
    if text.chars().count() > MAX_TEXT { Err(ClubError::TooLong(text)) } else { Ok(text) }
}

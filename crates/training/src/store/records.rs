//! One learner's rows. In every statement `?1` is the learner, and the given values are `?2` and on.

use rusqlite::{Connection, Row, ToSql};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;
use tabuleiro_host::store::{Learner, StoreError};

#[derive(Clone, Copy)]
pub(crate) struct Records<'a> {
    db: &'a Connection,
    pub(super) learner: &'a Learner,
}

impl<'a> Records<'a> {
    pub(crate) fn new(db: &'a Connection, learner: &'a Learner) -> Records<'a> {
        Records { db, learner }
    }

    pub(super) fn all<T>(
        self,
        sql: &str,
        values: &[&dyn ToSql],
        read: impl FnMut(&Row<'_>) -> Result<T, StoreError>,
    ) -> Result<Vec<T>, StoreError> {
        let values = [&[self.learner as &dyn ToSql], values].concat();
        self.db.prepare_cached(sql)?.query_and_then(&values[..], read)?.collect()
    }

    pub(super) fn one<T>(
        self,
        sql: &str,
        values: &[&dyn ToSql],
        read: impl FnMut(&Row<'_>) -> Result<T, StoreError>,
    ) -> Result<Option<T>, StoreError> {
        Ok(self.all(sql, values, read)?.into_iter().next())
    }

    pub(super) fn count(self, sql: &str, values: &[&dyn ToSql]) -> Result<u32, StoreError> {
        Ok(self.one(sql, values, |row| Ok(row.get(0)?))?.unwrap_or(0))
    }

    pub(super) fn run(self, sql: &str, values: &[&dyn ToSql]) -> Result<(), StoreError> {
        self.all(sql, values, |_| Ok(())).map(drop)
    }
}

/// A column that holds JSON.
pub(super) fn json_in<T: DeserializeOwned>(row: &Row<'_>, column: &str) -> Result<T, StoreError> {
    Ok(serde_json::from_str(&row.get::<_, String>(column)?)?)
}

/// A column that holds a code, such as `solved`, or nothing.
pub(super) fn code_in<T: DeserializeOwned>(row: &Row<'_>, column: &str) -> Result<T, StoreError> {
    Ok(serde_json::from_value(Value::from(row.get::<_, Option<String>>(column)?))?)
}

pub(super) fn code_of(value: impl Serialize) -> Result<Option<String>, StoreError> {
    Ok(serde_json::to_value(value)?.as_str().map(str::to_owned))
}

//! The way to the tables.

use rusqlite::{Connection, Params, Row};
use tabuleiro_host::store::StoreError;

#[derive(Clone, Copy)]
pub(crate) struct Records<'a>(&'a Connection);

impl<'a> Records<'a> {
    pub(crate) fn new(db: &'a Connection) -> Records<'a> {
        Records(db)
    }

    pub(super) fn run(self, sql: &str, values: impl Params) -> Result<(), StoreError> {
        Ok(self.0.prepare_cached(sql)?.execute(values).map(drop)?)
    }

    pub(super) fn all<T>(
        self,
        sql: &str,
        values: impl Params,
        read: impl FnMut(&Row<'_>) -> Result<T, StoreError>,
    ) -> Result<Vec<T>, StoreError> {
        self.0.prepare_cached(sql)?.query_and_then(values, read)?.collect()
    }

    pub(super) fn ids(self, sql: &str, values: impl Params) -> Result<Vec<i64>, StoreError> {
        self.all(sql, values, |row| Ok(row.get(0)?))
    }
}

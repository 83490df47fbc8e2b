//! Whose studies and progress a row holds.

use rusqlite::{ToSql, types::Assign};

use crate::Token;

/// A member of the club or, when nobody has entered, whoever uses one browser.
///
/// A table keeps it in two columns, so that merging and erasing members find its rows, and is searched by a third:
///
/// ```sql
/// member INTEGER REFERENCES members ON DELETE CASCADE,
/// browser TEXT,
/// learner ANY NOT NULL AS (coalesce(member, browser))
/// ```
///
/// Write [`Learner::member`] and [`Learner::browser`], and pass the learner itself for `WHERE learner = ?`. When two
/// members are merged, a row that would break a unique index is dropped, so prefer a log to a total.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Learner {
    Member(i64),
    /// The hash of its cookie.
    Browser(String),
}

impl Learner {
    /// The member if there is one, or else the browser with this cookie.
    pub fn of(member: Option<i64>, cookie: Option<u128>) -> Option<Learner> {
        Learner::from_columns(member, cookie.map(|number| Token::new(&number.to_string()).hash()))
    }

    pub fn from_columns(member: Option<i64>, browser: Option<String>) -> Option<Learner> {
        member.map(Learner::Member).or(browser.map(Learner::Browser))
    }

    pub fn member(&self) -> Option<i64> {
        match self {
            Learner::Member(id) => Some(*id),
            Learner::Browser(_) => None,
        }
    }

    pub fn browser(&self) -> Option<&str> {
        match self {
            Learner::Member(_) => None,
            Learner::Browser(hash) => Some(hash),
        }
    }
}

impl ToSql for Learner {
    fn to_sql(&self, slot: Assign) -> rusqlite::Result<()> {
        match self {
            Learner::Member(id) => id.to_sql(slot),
            Learner::Browser(hash) => hash.to_sql(slot),
        }
    }
}

//! What a pupil has done in a study that is set as homework.

use std::collections::HashMap;

use rusqlite::params;
use tabuleiro_host::store::StoreError;
use tabuleiro_rules::Move;

use super::records::Records;

pub(crate) struct Tried {
    pub(crate) chapter: i64,
    /// The moves before it.
    pub(crate) path: String,
    /// `None` for a hint.
    pub(crate) played: Option<Move>,
    pub(crate) is_right: bool,
    /// When a right move was last played, or anything else first.
    pub(crate) at: i64,
}

impl Records<'_> {
    pub(crate) fn note_tried(self, homework: i64, member: i64, tried: &Tried) -> Result<(), StoreError> {
        let sql = "INSERT INTO practice_moves VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
                   ON CONFLICT DO UPDATE SET (is_right, at) = (?6, ?7) WHERE ?6";
        let played = tried.played.map(|played| played.to_string()).unwrap_or_default();
        self.run(sql, params![homework, member, tried.chapter, tried.path, played, tried.is_right, tried.at])
    }

    /// The latest last.
    pub(crate) fn tried(self, homework: i64, member: i64) -> Result<Vec<Tried>, StoreError> {
        let sql = "SELECT chapter, path, move, is_right, at FROM practice_moves
                   WHERE homework = ? AND member = ? ORDER BY at, rowid";
        self.all(sql, [homework, member], |row| {
            let (chapter, path, played, is_right, at): (_, _, String, _, _) = row.try_into()?;
            Ok(Tried { chapter, path, played: played.parse().ok(), is_right, at })
        })
    }

    pub(crate) fn note_practised(self, homework: i64, member: i64, chapter: i64, at: i64) -> Result<(), StoreError> {
        self.run("INSERT INTO practised_chapters VALUES (?, ?, ?, ?)", [homework, member, chapter, at])
    }

    /// When each chapter was first finished. A merged member may have finished one twice.
    pub(crate) fn practised(self, homework: i64, member: i64) -> Result<HashMap<i64, i64>, StoreError> {
        let sql = "SELECT chapter, min(at) FROM practised_chapters WHERE homework = ? AND member = ? GROUP BY chapter";
        Ok(self.all(sql, [homework, member], |row| Ok(<(i64, i64)>::try_from(row)?))?.into_iter().collect())
    }
}

//! Saving an edit of a chapter's moves, unless it would undo one that its author has not seen.

use rusqlite::{Transaction, params};
use tabuleiro_host::store::StoreError;
use tabuleiro_rules::pgn::Record;

use super::{chapters::Opened, studies::Studies};
use crate::{Chapter, Kind, Stamp, StudyError, Touch, limits};

/// A chapter that nobody else can change until this is saved or dropped.
pub struct Editing<'a> {
    studies: &'a Studies<'a>,
    transaction: Transaction<'a>,
    study: i64,
    opened: Opened,
    stamp: Stamp,
    touch: Touch,
    is_repeat: bool,
}

impl<'a> Studies<'a> {
    pub fn edit(&'a self, study: i64, chapter: i64, stamp: Stamp, touch: Touch) -> Result<Editing<'a>, StudyError> {
        let transaction = self.store.begin()?;
        let opened = self.read(self.own(study)?.id, chapter)?;
        let known = "SELECT 1 FROM chapter_edits WHERE chapter = ? AND tab = ? AND number = ?";
        let is_repeat = transaction.prepare_cached(known)?.exists([chapter, stamp.tab, stamp.number])?;
        let editing = Editing { studies: self, transaction, study, opened, stamp, touch, is_repeat };
        if !is_repeat && editing.clashes()? { Err(StudyError::Clash) } else { Ok(editing) }
    }
}

impl Editing<'_> {
    /// The record to change, or `None` if this edit has been saved already and only its answer was lost.
    pub fn record(&mut self) -> Option<&mut Record> {
        (!self.is_repeat).then_some(&mut self.opened.record)
    }

    fn clashes(&self) -> Result<bool, StudyError> {
        let Some(seen) = self.stamp.seen else { return Ok(false) };
        if seen < self.opened.heading.version - limits::EDITS_KEPT {
            return Ok(self.touch.kind != Kind::Grow);
        }
        let unseen = "SELECT kind, path FROM chapter_edits WHERE chapter = ? AND version > ? AND tab != ?";
        let mut query = self.transaction.prepare_cached(unseen)?;
        for row in query.query_map([self.opened.heading.id, seen, self.stamp.tab], |row| row.try_into())? {
            let (kind, path): (u8, String) = row?;
            let (&kind, path) = Kind::ALL.get(usize::from(kind)).zip(path.parse().ok()).ok_or(StoreError::Damaged)?;
            if self.touch.undoes(&Touch { kind, path }) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Returns the chapter as it now is. `admits` is asked whether it may grow by so many bytes.
    pub fn save(self, admits: impl FnOnce(usize) -> bool) -> Result<Opened, StudyError> {
        let Editing { studies, transaction, study, opened, stamp, touch, is_repeat } = self;
        if is_repeat {
            return Ok(opened);
        }
        let mut heading = opened.heading.clone();
        let chapter = Chapter::from(opened);
        heading.version += 1;
        // A pasted record may be of another game.
        heading.orientation = chapter.record.main_line().start().game().sides()[heading.orientation.index()];
        let (id, version) = (heading.id, heading.version);
        let pgn = chapter.stored()?;
        let size = "SELECT octet_length(pgn) FROM chapters WHERE id = ?";
        if !admits(pgn.len().saturating_sub(transaction.query_row(size, [id], |row| row.get::<_, u32>(0))? as usize)) {
            return Err(StudyError::NoRoom);
        }
        transaction.execute(
            "UPDATE chapters SET pgn = ?, version = ?, orientation = ? WHERE id = ?",
            params![pgn, version, heading.orientation.code(), id],
        )?;
        transaction.execute(
            "INSERT INTO chapter_edits VALUES (?, ?, ?, ?, ?, ?)",
            params![id, version, stamp.tab, stamp.number, touch.kind as u8, touch.path.to_string()],
        )?;
        let forget = "DELETE FROM chapter_edits WHERE chapter = ? AND version <= ?";
        transaction.execute(forget, [id, version - limits::EDITS_KEPT])?;
        studies.check_in(study)?;
        transaction.commit()?;
        Ok(Opened { heading, record: chapter.record })
    }
}

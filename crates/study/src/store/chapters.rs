//! A study's chapters: reading, adding, arranging and deleting them.

use rusqlite::{OptionalExtension, Row, params};
use tabuleiro_host::store::StoreError;
use tabuleiro_rules::{
    Letters, Side,
    pgn::{LineBreaks, Reader, Record},
};

use super::studies::{Rename, Studies};
use crate::{Access, Chapter, StudyError};

/// A chapter without its moves.
#[derive(Clone, Debug)]
pub struct Heading {
    pub id: i64,
    pub name: String,
    pub orientation: Side,
    pub is_exercise: bool,
    /// Rises with each edit of the moves and their notes.
    pub version: i64,
    /// False for a chapter that the person may only practise.
    pub is_readable: bool,
}

pub struct Opened {
    pub heading: Heading,
    pub record: Record,
}

#[derive(Default)]
pub struct ChapterChange {
    pub name: Option<Rename>,
    pub orientation: Option<Side>,
    pub is_exercise: Option<bool>,
    /// Counted from 0.
    pub place: Option<usize>,
}

const HEADING: &str = "SELECT id, name, orientation, is_exercise, version FROM chapters WHERE study = ?";

fn heading(row: &Row<'_>, access: Access) -> Result<Heading, StudyError> {
    let (id, name, side, is_exercise, version): (_, _, String, bool, _) = row.try_into()?;
    let orientation = side.parse().map_err(|_| StoreError::Damaged)?;
    let is_readable = access > Access::Pupil || access == Access::Pupil && !is_exercise;
    Ok(Heading { id, name, orientation, is_exercise, version, is_readable })
}

impl From<Opened> for Chapter {
    fn from(Opened { heading, record }: Opened) -> Chapter {
        Chapter { name: heading.name, orientation: heading.orientation, is_exercise: heading.is_exercise, record }
    }
}

impl Studies<'_> {
    pub fn headings(&self, study: i64) -> Result<Vec<Heading>, StudyError> {
        let access = self.get(study)?.access;
        let mut query = self.store.db().prepare_cached(&format!("{HEADING} ORDER BY place"))?;
        query.query_and_then([study], |row| heading(row, access))?.collect()
    }

    fn heading(&self, study: i64, chapter: i64) -> Result<Heading, StudyError> {
        let access = self.get(study)?.access;
        let mut query = self.store.db().prepare_cached(&format!("{HEADING} AND id = ?"))?;
        query.query_and_then([study, chapter], |row| heading(row, access))?.next().ok_or(StudyError::NoSuchChapter)?
    }

    fn open(&self, heading: Heading) -> Result<Opened, StudyError> {
        let found = self.store.db().query_row("SELECT pgn FROM chapters WHERE id = ?", [heading.id], |row| row.get(0));
        let text: String = found.optional()?.ok_or(StudyError::NoSuchChapter)?;
        let mut reader = Reader::new(text.as_bytes()).letters(Letters::English);
        let record = reader.next_game().ok().flatten().and_then(|mut game| game.read_with(LineBreaks::Marked).ok());
        Ok(Opened { heading, record: record.ok_or(StoreError::Damaged)? })
    }

    /// A chapter that the person may be shown.
    pub fn read(&self, study: i64, chapter: i64) -> Result<Opened, StudyError> {
        let heading = self.heading(study, chapter)?;
        if heading.is_readable { self.open(heading) } else { Err(StudyError::ExerciseOnly) }
    }

    /// Every chapter that the person may be shown, in order.
    pub fn read_all(&self, study: i64) -> Result<Vec<Opened>, StudyError> {
        self.headings(study)?.into_iter().filter(|it| it.is_readable).map(|heading| self.open(heading)).collect()
    }

    /// A chapter to judge moves by, and the side to play. Show no more of it than has been played.
    ///
    /// An exercise is played from its own side only, since from the other its answers would be the replies.
    pub fn practise(&self, study: i64, chapter: i64, side: Option<Side>) -> Result<(Opened, Side), StudyError> {
        let heading = self.heading(study, chapter)?;
        match side.filter(|side| side.opponent() == heading.orientation).unwrap_or(heading.orientation) {
            side if side != heading.orientation && !heading.is_readable => Err(StudyError::ExerciseOnly),
            side => Ok((self.open(heading)?, side)),
        }
    }

    /// Makes all of these studies or none, and returns their ids.
    pub fn create(&self, studies: &[(String, Vec<Chapter>)]) -> Result<Vec<i64>, StudyError> {
        let transaction = self.store.begin()?;
        let mut ids = Vec::new();
        for (name, chapters) in studies {
            let id = *ids.push_mut(self.insert(name)?);
            self.append(id, chapters)?;
        }
        transaction.commit()?;
        Ok(ids)
    }

    /// Adds all of these chapters at the end, or none, and returns their ids.
    ///
    /// In a study that has only exercises they become exercises, so that pupils cannot watch an answer being written.
    pub fn add(&self, study: i64, chapters: &[Chapter]) -> Result<Vec<i64>, StudyError> {
        let transaction = self.store.begin()?;
        let before = self.headings(self.own(study)?.id)?;
        let ids = self.append(study, chapters)?;
        if !before.is_empty() && before.iter().all(|heading| heading.is_exercise) {
            transaction.execute("UPDATE chapters SET is_exercise = 1 WHERE study = ? AND NOT is_exercise", [study])?;
        }
        transaction.commit()?;
        Ok(ids)
    }

    fn append(&self, study: i64, chapters: &[Chapter]) -> Result<Vec<i64>, StudyError> {
        let mut insert = self.store.db().prepare_cached(
            "INSERT INTO chapters (study, place, name, orientation, is_exercise, pgn)
             VALUES (?1, (SELECT coalesce(max(place), 0) + 1 FROM chapters WHERE study = ?1), ?2, ?3, ?4, ?5)",
        )?;
        let mut ids = Vec::new();
        for it in chapters {
            ids.push(insert.insert(params![study, it.name, it.orientation.code(), it.is_exercise, it.stored()?])?);
        }
        self.check_in(study)?;
        Ok(ids)
    }

    pub fn change_chapter(&self, study: i64, chapter: i64, change: &ChapterChange) -> Result<(), StudyError> {
        let transaction = self.store.begin()?;
        let was = self.heading(self.own(study)?.id, chapter)?;
        let name = change.name.as_ref().map(|rename| rename.apply(&was.name)).transpose()?.unwrap_or(was.name);
        let side = change.orientation.filter(|side| side.opponent() == was.orientation).unwrap_or(was.orientation);
        transaction.execute(
            "UPDATE chapters SET name = ?, orientation = ?, is_exercise = ? WHERE id = ?",
            params![name, side.code(), change.is_exercise.unwrap_or(was.is_exercise), chapter],
        )?;
        if let Some(place) = change.place {
            let mut order: Vec<_> = self.headings(study)?.iter().map(|it| it.id).filter(|&id| id != chapter).collect();
            order.insert(place.min(order.len()), chapter);
            let mut put = transaction.prepare("UPDATE chapters SET place = ?1 WHERE id = ?2 AND place != ?1")?;
            (1..).zip(order).try_for_each(|(place, id)| put.execute([place, id]).map(drop))?;
        }
        self.check_in(study)?;
        Ok(transaction.commit()?)
    }

    /// Makes every chapter an exercise, or none.
    pub fn set_exercises(&self, study: i64, is_exercise: bool) -> Result<(), StudyError> {
        let transaction = self.store.begin()?;
        let id = self.own(study)?.id;
        transaction.execute("UPDATE chapters SET is_exercise = ? WHERE study = ?", params![is_exercise, id])?;
        Ok(transaction.commit()?)
    }

    pub fn delete_chapter(&self, study: i64, chapter: i64) -> Result<(), StudyError> {
        let transaction = self.store.begin()?;
        let id = self.heading(self.own(study)?.id, chapter)?.id;
        transaction.execute("DELETE FROM chapters WHERE id = ?", [id])?;
        self.check_in(study)?;
        Ok(transaction.commit()?)
    }
}

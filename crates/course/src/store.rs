//! A learner's progress: a log of the exercises solved, the wrong moves and the hints.

use rusqlite::{Params, Row, params, types::FromSqlError};
use tabuleiro_host::store::{Learner, Store, StoreError};
use tabuleiro_rules::Move;

use crate::{
    exercise::Exercise,
    lesson::{Lesson, lessons},
};

/// The entries that are kept of one learner at one exercise, besides the best solution.
pub(crate) const KEPT: i64 = 100;

pub struct Progress<'a> {
    store: &'a Store,
    learner: &'a Learner,
}

/// Where something goes in the log. The page numbers its attempts and their steps, so a step that is sent twice is
/// kept once.
pub struct Entry {
    pub lesson: &'static Lesson,
    pub exercise: &'static Exercise,
    pub attempt: u32,
    pub step: u32,
}

/// Times are milliseconds since 1970.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solved {
    pub lesson: String,
    pub exercise: String,
    /// The most that it has been given, from 1 to 3.
    pub stars: u8,
    pub first_at: i64,
    pub last_at: i64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub lesson: String,
    pub exercise: String,
    /// The board before the move. It may lack kings, so read it with `Setup::diagram`.
    pub position: String,
    /// It may be illegal. A touch goes from a square to itself.
    pub played: Move,
    pub at: i64,
}

impl<'a> Progress<'a> {
    pub fn new(store: &'a Store, learner: &'a Learner) -> Progress<'a> {
        Progress { store, learner }
    }

    /// Each exercise that has been solved, the latest last.
    pub fn solved(&self) -> Result<Vec<Solved>, StoreError> {
        self.solved_since(0)
    }

    /// The same, by the solutions from this time on.
    pub fn solved_since(&self, time: i64) -> Result<Vec<Solved>, StoreError> {
        let sql = "SELECT lesson, exercise, max(stars), min(at), max(at) FROM course_log
                   WHERE learner = ? AND at >= ? AND stars NOT NULL GROUP BY lesson, exercise ORDER BY max(id)";
        self.all(sql, params![self.learner, time], |row| {
            let (lesson, exercise, stars, first_at, last_at) = row.try_into()?;
            Ok(Solved { lesson, exercise, stars, first_at, last_at })
        })
    }

    /// The wrong moves that were tried, the latest last.
    pub fn mistakes(&self) -> Result<Vec<Mistake>, StoreError> {
        let sql = "SELECT lesson, exercise, position, move, at FROM course_log
                   WHERE learner = ? AND move NOT NULL ORDER BY id";
        self.all(sql, [self.learner], |row| {
            let played = row.get::<_, String>(3)?.parse().map_err(|_| FromSqlError::InvalidType)?;
            Ok(Mistake { lesson: row.get(0)?, exercise: row.get(1)?, position: row.get(2)?, played, at: row.get(4)? })
        })
    }

    pub fn note_mistake(&self, entry: &Entry, position: &str, played: Move) -> Result<(), StoreError> {
        self.add(entry, Some((position, played.to_string())), None)
    }

    pub fn note_hint(&self, entry: &Entry) -> Result<(), StoreError> {
        self.add(entry, None, None)
    }

    /// Returns the stars that this attempt has earned.
    pub fn note_solved(&self, entry: &Entry, moves: usize) -> Result<u8, StoreError> {
        let slips: u32 = self.store.db().query_row(
            "SELECT count(*) FROM course_log
             WHERE (learner, lesson, exercise, attempt) = (?, ?, ?, ?) AND stars IS NULL",
            params![self.learner, entry.lesson.id, entry.exercise.id, entry.attempt],
            |row| row.get(0),
        )?;
        let stars = entry.exercise.stars(moves, slips as usize);
        self.add(entry, None, Some(stars)).map(|()| stars)
    }

    fn add(&self, entry: &Entry, mistake: Option<(&str, String)>, stars: Option<u8>) -> Result<(), StoreError> {
        let (db, learner, (position, played)) = (self.store.db(), self.learner, mistake.unzip());
        let Entry { lesson: Lesson { id: lesson, .. }, exercise: Exercise { id: exercise, .. }, attempt, step } = entry;
        db.execute(
            "INSERT OR IGNORE INTO course_log (member, browser, lesson, exercise, attempt, step, position, move, stars, at)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, CAST(unixepoch('subsec') * 1000 AS INTEGER))",
            params![learner.member(), learner.browser(), lesson, exercise, attempt, step, position, played, stars],
        )?;
        db.execute(
            "WITH own AS (SELECT id, stars FROM course_log WHERE (learner, lesson, exercise) = (?, ?, ?))
             DELETE FROM course_log WHERE id IN (SELECT id FROM own ORDER BY id DESC LIMIT -1 OFFSET ?)
             AND id NOT IN (SELECT id FROM own WHERE stars NOT NULL ORDER BY stars DESC, id LIMIT 1)",
            params![learner, lesson, exercise, KEPT],
        )?;
        Ok(())
    }

    fn all<T>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl FnMut(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>, StoreError> {
        Ok(self.store.db().prepare_cached(sql)?.query_map(values, read)?.collect::<Result<_, _>>()?)
    }
}

impl Lesson {
    /// The stars of each of its [tasks](Lesson::tasks), with 0 for one that is not solved.
    pub fn stars(&self, solved: &[Solved]) -> Vec<u8> {
        let of = |task: &Exercise| solved.iter().find(|done| done.lesson == self.id && done.exercise == task.id);
        self.tasks().map(|task| of(task).map_or(0, |done| done.stars)).collect()
    }

    /// Where to go on: the first unfinished lesson from the one last worked on, and then from the start.
    pub fn to_continue(solved: &[Solved]) -> Option<&'static Lesson> {
        let all = lessons();
        let last = solved.last().and_then(|done| all.iter().position(|lesson| lesson.id == done.lesson));
        all[last.unwrap_or(0)..].iter().chain(all).find(|lesson| lesson.stars(solved).contains(&0))
    }
}

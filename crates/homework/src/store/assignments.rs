//! Each piece of homework, and whose it is.

use rusqlite::{Row, params};
use tabuleiro_host::store::StoreError;

use super::records::Records;
use crate::assignment::{Assignment, Order, Task};

fn assignment(row: &Row<'_>) -> Result<Assignment, StoreError> {
    let task = match (row.get::<_, Option<String>>("lessons")?, row.get("study")?) {
        (Some(lessons), _) => Task::Lessons { lessons: lessons.split(' ').map(str::to_owned).collect() },
        (_, Some(study)) => Task::Study { study },
        _ => Task::Puzzles {
            game: row.get::<_, String>("game")?.parse().map_err(|_| StoreError::Damaged)?,
            topic: row.get("topic")?,
            count: row.get("count")?,
        },
    };
    let order = Order { task, group: row.get("group_name")?, due: row.get("due")? };
    Ok(Assignment { id: row.get("id")?, order, set_at: row.get("set_at")?, version: row.get("version")? })
}

impl Records<'_> {
    /// The latest due first.
    pub(crate) fn assignments(self) -> Result<Vec<Assignment>, StoreError> {
        self.all("SELECT * FROM homework ORDER BY due DESC, id DESC", [], assignment)
    }

    pub(crate) fn assignment(self, id: i64) -> Result<Option<Assignment>, StoreError> {
        Ok(self.all("SELECT * FROM homework WHERE id = ?", [id], assignment)?.pop())
    }

    /// The soonest due first.
    pub(crate) fn assignments_of(self, member: i64) -> Result<Vec<Assignment>, StoreError> {
        let sql = "SELECT * FROM homework JOIN homework_pupils p ON id = p.homework WHERE member = ? ORDER BY due, id";
        self.all(sql, [member], assignment)
    }

    pub(crate) fn studies_of(self, member: i64) -> Result<Vec<i64>, StoreError> {
        let sql = "SELECT study FROM homework JOIN homework_pupils p ON id = p.homework
                   WHERE member = ? AND study NOT NULL";
        self.ids(sql, [member])
    }

    /// Adds one if there is no id, and gives the id.
    pub(crate) fn save(self, id: Option<i64>, order: &Order, now: i64) -> Result<i64, StoreError> {
        let (lessons, game, topic, count, study) = match &order.task {
            Task::Lessons { lessons } => (Some(lessons.join(" ")), None, None, None, None),
            Task::Puzzles { game, topic, count } => (None, Some(game.code()), Some(topic), Some(count), None),
            Task::Study { study } => (None, None, None, None, Some(study)),
        };
        let sql = "INSERT INTO homework (id, lessons, game, topic, count, study, group_name, due, set_at)
                   VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9) ON CONFLICT DO UPDATE SET version = version + 1,
                   (lessons, game, topic, count, study, group_name, due) = (?2, ?3, ?4, ?5, ?6, ?7, ?8) RETURNING id";
        let values = params![id, lessons, game, topic, count, study, order.group, order.due, now];
        self.ids(sql, values)?.pop().ok_or(StoreError::Damaged)
    }

    pub(crate) fn delete(self, id: i64) -> Result<(), StoreError> {
        self.run("DELETE FROM homework WHERE id = ?", [id])
    }

    pub(crate) fn pupils(self, id: i64) -> Result<Vec<i64>, StoreError> {
        self.ids("SELECT member FROM homework_pupils WHERE homework = ? ORDER BY member", [id])
    }

    /// Gives it to everyone who is now in its group.
    pub(crate) fn enrol(self, id: i64) -> Result<(), StoreError> {
        let sql = "INSERT OR IGNORE INTO homework_pupils SELECT h.id, m.id FROM homework h, members m
                   WHERE h.id = ? AND NOT archived AND (h.group_name IS NULL OR h.group_name = m.group_name)";
        self.run(sql, [id])
    }

    pub(crate) fn dismiss_all(self, id: i64) -> Result<(), StoreError> {
        self.run("DELETE FROM homework_pupils WHERE homework = ?", [id])
    }
}

//! The studies themselves: listing, naming, sharing and deleting.

use rusqlite::{Row, params};
use tabuleiro_host::store::{Learner, Store};

use crate::{Access, Audience, Owner, Person, StudyError, chapter::clean_name, limits};

/// The studies as one person may reach them.
pub struct Studies<'a> {
    pub(super) store: &'a Store,
    person: Person,
    homework: Vec<i64>,
}

#[derive(Clone, Debug)]
pub struct Study {
    pub id: i64,
    pub name: String,
    pub owner: Owner,
    pub audience: Audience,
    pub access: Access,
    pub chapters: usize,
    /// Milliseconds since 1970.
    pub changed: i64,
}

/// A new name, with the one that its author saw.
pub struct Rename {
    pub from: String,
    pub to: String,
}

impl Rename {
    pub(super) fn apply(&self, now: &str) -> Result<String, StudyError> {
        let name = clean_name(&self.to)?;
        if self.from == now || name == now { Ok(name) } else { Err(StudyError::Renamed(now.to_owned())) }
    }
}

const STUDY: &str = "SELECT id, name, member, browser, for_everyone, changed,
    (SELECT count(*) FROM chapters WHERE study = studies.id) FROM studies";
const NOW: &str = "CAST(unixepoch('subsec') * 1000 AS INTEGER)";

impl<'a> Studies<'a> {
    pub fn new(store: &'a Store, person: Person) -> Studies<'a> {
        Studies { store, person, homework: Vec::new() }
    }

    /// Lets the person practise these studies too, though they may not be shared.
    pub fn with_homework(self, homework: Vec<i64>) -> Studies<'a> {
        Studies { homework, ..self }
    }

    pub fn store(&self) -> &'a Store {
        self.store
    }

    pub fn is_homework(&self, id: i64) -> bool {
        self.homework.contains(&id)
    }

    pub fn person(&self) -> &Person {
        &self.person
    }

    /// The person's own and those shared with them, the latest changed first.
    pub fn list(&self) -> Result<Vec<Study>, StudyError> {
        let mut query = self.store.db().prepare_cached(&format!(
            "{STUDY} WHERE for_everyone OR id IN (SELECT study FROM study_groups) OR member = ?1 OR browser = ?2
             OR (?3 AND member IS NULL AND browser IS NULL) ORDER BY changed DESC, id DESC"
        ))?;
        let Person { member, is_teacher, .. } = self.person;
        let sees_teachers = is_teacher || !self.homework.is_empty();
        let rows =
            query.query_map(params![member, self.person.as_browser(), sees_teachers], |row| self.visible(row))?;
        Ok(rows.filter_map(Result::transpose).collect::<Result<_, _>>()?)
    }

    pub fn get(&self, id: i64) -> Result<Study, StudyError> {
        let mut query = self.store.db().prepare_cached(&format!("{STUDY} WHERE id = ?"))?;
        let found = query.query_map([id], |row| self.visible(row))?.next().transpose()?;
        found.flatten().ok_or(StudyError::NoSuchStudy)
    }

    /// A study that the person may change.
    pub fn own(&self, id: i64) -> Result<Study, StudyError> {
        Some(self.get(id)?).filter(|study| study.access == Access::Owner).ok_or(StudyError::NotYours)
    }

    fn visible(&self, row: &Row<'_>) -> rusqlite::Result<Option<Study>> {
        let (id, name, member, browser, everyone, changed, chapters): (i64, _, Option<_>, Option<_>, _, _, u32) =
            row.try_into()?;
        let mut groups = self.store.db().prepare_cached("SELECT name FROM study_groups WHERE study = ? ORDER BY 1")?;
        let groups = groups.query_map([id], |row| row.get(0))?.collect::<Result<_, _>>()?;
        let owner = Learner::from_columns(member, browser).map_or(Owner::Teacher, Owner::Learner);
        let audience = Audience { everyone, groups };
        let access = self.person.access(&owner, &audience).or(self.is_homework(id).then_some(Access::Solver));
        Ok(access.map(|access| Study { id, name, owner, audience, access, chapters: chapters as usize, changed }))
    }

    /// Adds a study with no chapters, inside the caller's transaction.
    pub(super) fn insert(&self, name: &str) -> Result<i64, StudyError> {
        let owner = self.person.as_owner().ok_or(StudyError::NoOwner)?;
        let (member, browser) = match &owner {
            Owner::Teacher => (None, None),
            Owner::Learner(learner) => (learner.member(), learner.browser()),
        };
        let db = self.store.db();
        let count = "SELECT count(*) FROM studies WHERE member IS ? AND browser IS ?";
        if db.query_row(count, params![member, browser], |row| row.get::<_, u32>(0))? as usize >= limits::STUDIES {
            return Err(StudyError::TooManyStudies);
        }
        let insert = format!("INSERT INTO studies (name, member, browser, changed) VALUES (?, ?, ?, {NOW})");
        db.execute(&insert, params![name, member, browser])?;
        Ok(db.last_insert_rowid())
    }

    /// Notes that a study's chapters have changed, and refuses the change if it has made the study too large.
    pub(super) fn check_in(&self, id: i64) -> Result<(), StudyError> {
        let db = self.store.db();
        let size = "SELECT count(*), coalesce(sum(octet_length(pgn)), 0) FROM chapters WHERE study = ?";
        let (chapters, bytes): (i64, i64) = db.query_row(size, [id], |row| row.try_into())?;
        if chapters as usize > limits::CHAPTERS {
            return Err(StudyError::TooManyChapters);
        }
        if bytes as usize > limits::STUDY_BYTES {
            return Err(StudyError::LargeStudy);
        }
        db.execute(&format!("UPDATE studies SET changed = {NOW} WHERE id = ?"), [id])?;
        Ok(())
    }

    pub fn rename(&self, id: i64, rename: &Rename) -> Result<(), StudyError> {
        let transaction = self.store.begin()?;
        let name = rename.apply(&self.own(id)?.name)?;
        transaction.execute("UPDATE studies SET name = ? WHERE id = ?", params![name, id])?;
        Ok(transaction.commit()?)
    }

    pub fn share(&self, id: i64, audience: &Audience) -> Result<(), StudyError> {
        let transaction = self.store.begin()?;
        match self.get(id)?.access {
            Access::Owner if self.person.may_share_with(audience) => {}
            Access::Owner => return Err(StudyError::OtherGroup),
            Access::Supervisor if *audience == Audience::default() => {}
            _ => return Err(StudyError::NotYours),
        }
        transaction.execute("UPDATE studies SET for_everyone = ? WHERE id = ?", params![audience.everyone, id])?;
        transaction.execute("DELETE FROM study_groups WHERE study = ?", [id])?;
        for group in &audience.groups {
            transaction.execute("INSERT OR IGNORE INTO study_groups VALUES (?, ?)", params![id, group])?;
        }
        Ok(transaction.commit()?)
    }

    pub fn delete(&self, id: i64) -> Result<(), StudyError> {
        let transaction = self.store.begin()?;
        transaction.execute("DELETE FROM studies WHERE id = ?", [self.own(id)?.id])?;
        Ok(transaction.commit()?)
    }
}

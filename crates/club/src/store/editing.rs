//! Changing members: by hand, and from a class list.

use rusqlite::params;
use tabuleiro_host::store::Store;

use super::{Club, members::columns};
use crate::{
    error::ClubError,
    list::{Answers, Choice, ClassList, Known, Step, may_be_one, plan},
    member::{Details, Member, table_name},
};

impl Club<'_> {
    /// The member, if they are still as the page that names this version saw them.
    pub fn unchanged(self, id: i64, version: i64) -> Result<Member, ClubError> {
        match self.member(id)? {
            Member { erased: true, .. } => Err(ClubError::NoSuchMember),
            member if member.version != version => Err(ClubError::Stale),
            member => Ok(member),
        }
    }

    /// Refuses someone whom nothing tells from a member, as when a button is pressed twice.
    pub fn check_is_new(self, details: &Details) -> Result<(), ClubError> {
        let twin = self.members()?.into_iter().find(|member| may_be_one(&member.details(), details));
        twin.map_or(Ok(()), |twin| Err(ClubError::AlreadyThere(twin.name)))
    }

    /// A new name reaches the member's saved games too.
    pub fn edit(self, store: &Store, id: i64, version: i64, details: &Details) -> Result<(), ClubError> {
        let old = self.unchanged(id, version)?;
        self.update(id, details)?;
        let name = self.member(id)?.name;
        Ok(if name == old.name { Ok(()) } else { store.rename_player(id, &[], &table_name(&name)) }?)
    }

    pub(super) fn update(self, id: i64, details: &Details) -> Result<(), ClubError> {
        let [name, group, born, sex] = columns(details)?;
        self.run(
            "INSERT INTO former_names SELECT id, name, group_name, born FROM members WHERE id = ?1
             AND (name <> ?2 OR group_name NOT NULL AND group_name IS NOT ?3 OR born NOT NULL AND born IS NOT ?4)",
            params![id, name, group, born],
        )?;
        let sql = "UPDATE members SET name = ?, group_name = ?, born = ?, sex = ?, version = version + 1 WHERE id = ?";
        self.run(sql, params![name, group, born, sex, id]).map(drop)
    }

    /// An archived member keeps everything, and cannot enter.
    pub fn set_archived(self, id: i64, archived: bool) -> Result<(), ClubError> {
        let sql = "UPDATE members SET archived = ?, version = version + 1 WHERE id = ? AND NOT erased";
        self.run(sql, params![archived, id])?;
        self.run("DELETE FROM sessions WHERE member = ? AND ?", params![id, archived]).map(drop)
    }

    /// What importing a list would do with each of its pupils.
    pub fn plan(self, list: &ClassList, answers: &Answers) -> Result<Vec<Step>, ClubError> {
        let current = |it: Member| Known { id: it.id, details: it.details(), is_former: false, archived: it.archived };
        let mut known: Vec<_> = self.members()?.into_iter().map(current).collect();
        known.sort_by_key(|member| member.id);
        let sql = "SELECT id, f.name, f.group_name, f.born, archived FROM former_names f JOIN members ON id = member";
        known.extend(self.all(sql, [], |row| {
            let born = row.get::<_, Option<String>>(3)?.and_then(|date| date.parse().ok());
            let details = Details { name: row.get(1)?, group: row.get(2)?, born, sex: None };
            Ok(Known { id: row.get(0)?, details, is_former: true, archived: row.get(4)? })
        })?);
        Ok(plan(&list.pupils, &known, answers))
    }

    /// Carries a plan out.
    pub fn import(self, list: &ClassList, steps: &[Step]) -> Result<(), ClubError> {
        self.check_room(steps.iter().filter(|step| step.choice == Some(Choice::Add)).count())?;
        for (pupil, step) in list.pupils.iter().zip(steps) {
            let listed = pupil.details.clone();
            match (step.choice, step.member.clone()) {
                (Some(Choice::Add), _) => drop(self.insert(&listed)?),
                (Some(Choice::Archive), Some((id, _))) => self.set_archived(id, true)?,
                (Some(Choice::Update), Some((id, kept))) => {
                    let (group, born, sex) =
                        (listed.group.or(kept.group), listed.born.or(kept.born), kept.sex.or(listed.sex));
                    self.update(id, &Details { name: kept.name, group, born, sex })?;
                }
                _ => {}
            }
        }
        Ok(())
    }
}

//! Listing, adding and editing members.

use chrono::{Datelike, Local};
use rusqlite::{Row, params};
use tabuleiro_words::fold;

use super::{Club, now, short};
use crate::{
    card,
    error::ClubError,
    member::{Details, MAX_MEMBERS, Member, Sex},
};

pub(super) const MEMBER: &str = "id, name, group_name, born, sex, archived, erased, joined, version";

pub(super) fn member(row: &Row<'_>) -> rusqlite::Result<Member> {
    Ok(Member {
        id: row.get(0)?,
        name: row.get(1)?,
        group: row.get(2)?,
        born: row.get::<_, Option<String>>(3)?.and_then(|date| date.parse().ok()),
        sex: row.get::<_, Option<String>>(4)?.map(|sex| if sex == "f" { Sex::Female } else { Sex::Male }),
        archived: row.get(5)?,
        erased: row.get(6)?,
        joined: row.get(7)?,
        version: row.get(8)?,
    })
}

/// Name, group, birth date and sex as they are stored.
pub(super) fn columns(details: &Details) -> Result<[Option<String>; 4], ClubError> {
    let name = Some(short(&details.name)?).filter(|name| !name.is_empty()).ok_or(ClubError::NoName)?;
    let group = details.group.as_deref().map(short).transpose()?.filter(|group| !group.is_empty());
    if details.born.is_some_and(|born| born.year() < 1900 || born > Local::now().date_naive()) {
        return Err(ClubError::BadBirthDate);
    }
    let sex = details.sex.map(|sex| if sex == Sex::Female { "f" } else { "m" }.to_owned());
    Ok([Some(name), group, details.born.map(|born| born.to_string()), sex])
}

impl Club<'_> {
    /// Everyone who has not been erased, archived or not, by name.
    pub fn members(self) -> Result<Vec<Member>, ClubError> {
        let mut members = self.all(&format!("SELECT {MEMBER} FROM members WHERE NOT erased"), [], member)?;
        members.sort_by_cached_key(|member| fold(&member.name));
        Ok(members)
    }

    /// Also finds an erased member, to whom old results still point.
    pub fn member(self, id: i64) -> Result<Member, ClubError> {
        self.one(&format!("SELECT {MEMBER} FROM members WHERE id = ?"), [id], member)?.ok_or(ClubError::NoSuchMember)
    }

    /// Adds a member with a new card, without looking for namesakes. The first member makes the club.
    #[expect(clippy::should_implement_trait, reason = "it is no sum")]
    pub fn add(self, details: &Details) -> Result<i64, ClubError> {
        self.check_room(1)?;
        self.insert(details)
    }

    pub(super) fn check_room(self, wanted: usize) -> Result<(), ClubError> {
        let count = self.one("SELECT count(*) FROM members WHERE NOT erased", [], |row| row.get::<_, u32>(0))?;
        if count.unwrap_or(0) as usize + wanted > MAX_MEMBERS { Err(ClubError::Full) } else { self.found() }
    }

    pub(super) fn insert(self, details: &Details) -> Result<i64, ClubError> {
        let [name, group, born, sex] = columns(details)?;
        self.run(
            "INSERT INTO members (name, group_name, born, sex, card, pictures, joined) VALUES (?, ?, ?, ?, ?, ?, ?)",
            params![name, group, born, sex, self.unused_code()?, card::random_pictures(), now()],
        )?;
        Ok(self.0.last_insert_rowid())
    }
}

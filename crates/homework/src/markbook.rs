//! The handle through which a club's homework is read and changed.

use tabuleiro_club::{Club, ClubError, Member};
use tabuleiro_host::store::{Store, StoreError};
use tabuleiro_study::{Person, Studies};

use crate::store::Records;

/// It checks no permission: the caller knows who is the teacher.
#[derive(Clone, Copy)]
pub struct Markbook<'a> {
    pub(crate) store: &'a Store,
    pub(crate) records: Records<'a>,
    pub(crate) now: i64,
}

impl<'a> Markbook<'a> {
    /// `now` is in milliseconds since 1970.
    pub fn new(store: &'a Store, now: i64) -> Markbook<'a> {
        Markbook { store, records: Records::new(store.db()), now }
    }

    /// The studies that a member may open because they are set as homework.
    pub fn studies_of(self, member: i64) -> Result<Vec<i64>, StoreError> {
        self.records.studies_of(member)
    }

    pub(crate) fn teachers_studies(self) -> Studies<'a> {
        Studies::new(self.store, Person { is_teacher: true, ..Person::default() })
    }

    /// Those of a group, or of the whole club, who have not left. They come by name.
    pub(crate) fn members_of(self, group: Option<&str>) -> Result<Vec<Member>, ClubError> {
        let mut members = Club::new(self.store.db()).members()?;
        members.retain(|member| !member.archived && (group.is_none() || member.group.as_deref() == group));
        Ok(members)
    }
}

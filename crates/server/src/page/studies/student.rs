//! Who is asking about studies, and how they are refused.

use std::sync::Arc;

use axum::{
    extract::FromRequestParts,
    http::{StatusCode, request::Parts},
};
use tabuleiro_club::{Club, ClubError, now};
use tabuleiro_homework::Markbook;
use tabuleiro_host::store::Store;
use tabuleiro_study::{Person, Pupil, Studies, StudyError};
use tabuleiro_words::{Language, say};

use crate::{
    caller,
    page::{asker::Asker, complaint::Complaint, site::Site},
};

/// Anyone at all: the teacher, a member or a stranger.
pub(in crate::page) struct Student {
    pub(in crate::page) site: Arc<Site>,
    pub(in crate::page) language: Language,
    pub(in crate::page) person: Person,
}

/// Lets `?` gather the errors of a job, which [`Student::refuse`] then puts into words.
pub(super) enum Fault {
    Study(StudyError),
    Club(ClubError),
    Said(Complaint),
}

impl From<StudyError> for Fault {
    fn from(error: StudyError) -> Fault {
        Fault::Study(error)
    }
}

impl From<ClubError> for Fault {
    fn from(error: ClubError) -> Fault {
        Fault::Club(error)
    }
}

impl From<Complaint> for Fault {
    fn from(complaint: Complaint) -> Fault {
        Fault::Said(complaint)
    }
}

impl FromRequestParts<Arc<Site>> for Student {
    type Rejection = Complaint;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Result<Student, Complaint> {
        let Asker { language, is_owner, member, .. } = Asker::from_request_parts(parts, site).await?;
        let group = member.and_then(|id| site.door.read(|club| club.member(id)).ok()?.group);
        let person = Person { is_teacher: is_owner, member, group, browser: caller::browser(&parts.headers) };
        Ok(Student { site: Arc::clone(site), language, person })
    }
}

impl Student {
    /// Does something with the studies that this person can reach, in turn with the page's other work on the store.
    pub(super) async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Studies<'_>, Club<'_>) -> Result<T, Fault> + Send + 'static,
    ) -> Result<T, Complaint> {
        let (person, language) = (self.person.clone(), self.language);
        let run = move |store: &Store| {
            let homework = person.member.map(|member| Markbook::new(store, now()).studies_of(member)).transpose();
            let homework = homework.map_err(|error| Complaint::of_store(&error, language))?.unwrap_or_default();
            Ok(job(&Studies::new(store, person).with_homework(homework), Club::new(store.db())))
        };
        self.site.library.run(self.language, run).await?.map_err(|fault| self.refuse(fault))
    }

    pub(super) fn refuse(&self, fault: impl Into<Fault>) -> Complaint {
        let error = match fault.into() {
            Fault::Study(error) => error,
            Fault::Club(error) => return Complaint::of_club(&error, self.language),
            Fault::Said(complaint) => return complaint,
        };
        let status = match error {
            StudyError::NoSuchStudy | StudyError::NoSuchChapter => StatusCode::NOT_FOUND,
            StudyError::NotYours | StudyError::NoOwner | StudyError::ExerciseOnly | StudyError::OtherGroup => {
                StatusCode::FORBIDDEN
            }
            StudyError::Clash | StudyError::Renamed(_) | StudyError::OffTheLine | StudyError::QuestionClosed => {
                StatusCode::CONFLICT
            }
            StudyError::Store(_) => StatusCode::INTERNAL_SERVER_ERROR,
            _ => StatusCode::UNPROCESSABLE_ENTITY,
        };
        Complaint(status, error.explain(self.language))
    }

    /// Says whether so many more bytes may be stored. Only the teacher's are not counted.
    pub(super) fn allowance(&self) -> impl FnOnce(usize) -> bool + Send + use<> {
        let (site, is_teacher) = (Arc::clone(&self.site), self.person.is_teacher);
        move |bytes| is_teacher || site.library.admits(bytes)
    }

    /// Who this is in a presentation.
    pub(super) fn pupil(&self) -> Result<Pupil, Complaint> {
        let pupil = self.person.member.map(Pupil::Member).or(self.person.browser.map(Pupil::Browser));
        pupil.ok_or_else(|| Complaint(StatusCode::FORBIDDEN, say!(self.language, "studies-no-cookies")))
    }
}

/// In a club devices are shared, so a study needs an owner who has entered.
pub(super) fn may_create(person: &Person, club: Club<'_>) -> Result<bool, ClubError> {
    Ok(person.is_teacher || person.member.is_some() || person.browser.is_some() && club.settings()?.is_none())
}

//! The list of studies, and one study's name, sharing and chapters.

use std::collections::BTreeSet;

use axum::{Json, extract::Path};
use serde::{Deserialize, Serialize};
use tabuleiro_club::Club;
use tabuleiro_host::store::Learner;
use tabuleiro_rules::Side;
use tabuleiro_study::{Access, Audience, ChapterChange, Heading, Owner, Person, Rename, Study};
use tabuleiro_words::{Language, say};
use ts_rs::TS;

use super::student::{Student, may_create};
use crate::page::complaint::Complaint;

#[derive(Serialize, TS)]
pub(in crate::page) struct StudyList {
    studies: Vec<ListedStudy>,
    may_create: bool,
}

#[derive(Serialize, TS)]
pub(in crate::page) struct ListedStudy {
    id: i64,
    name: String,
    is_own: bool,
    /// Whose it is, if it is someone else's.
    by: Option<String>,
    /// With whom it is shared. Only the owner and the teacher are told.
    audience: Option<StudyAudience>,
    chapter_count: usize,
    changed: i64,
}

#[derive(Serialize, Deserialize, TS)]
pub(in crate::page) struct StudyAudience {
    everyone: bool,
    groups: Vec<String>,
}

#[derive(Serialize, TS)]
pub(in crate::page) struct ShownStudy {
    #[serde(flatten)]
    study: ListedStudy,
    chapters: Vec<ListedChapter>,
    /// The widest audience that the asker may choose.
    may_share: StudyAudience,
    may_copy: bool,
}

#[derive(Serialize, TS)]
pub(in crate::page) struct ListedChapter {
    id: i64,
    /// Empty for one that is called by its number.
    name: String,
    #[ts(type = "Side")]
    orientation: Side,
    is_exercise: bool,
    is_readable: bool,
    version: i64,
}

#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(in crate::page) enum StudyChange {
    Rename(Renaming),
    Share(StudyAudience),
    /// Makes every chapter an exercise, or none.
    Exercises {
        on: bool,
    },
    Delete,
    /// What is left out stays as it is.
    Chapter {
        id: i64,
        #[ts(optional)]
        name: Option<Renaming>,
        #[ts(optional, type = "Side")]
        orientation: Option<Side>,
        #[ts(optional)]
        is_exercise: Option<bool>,
        #[ts(optional)]
        place: Option<usize>,
    },
    DeleteChapter {
        id: i64,
    },
}

#[derive(Deserialize, TS)]
pub(in crate::page) struct Renaming {
    from: String,
    to: String,
}

impl ListedStudy {
    fn of(study: Study, club: Club<'_>, language: Language) -> ListedStudy {
        let by = match study.owner {
            _ if study.access == Access::Owner => None,
            Owner::Learner(Learner::Member(id)) => club.member(id).ok().map(|member| member.name),
            _ => Some(say!(language, "studies-by-teacher")),
        };
        let Audience { everyone, groups } = study.audience;
        ListedStudy {
            id: study.id,
            name: study.name,
            is_own: study.access == Access::Owner,
            by,
            audience: (study.access > Access::Pupil).then_some(StudyAudience { everyone, groups }),
            chapter_count: study.chapters,
            changed: study.changed,
        }
    }
}

impl From<Heading> for ListedChapter {
    fn from(Heading { id, name, orientation, is_exercise, version, is_readable }: Heading) -> ListedChapter {
        ListedChapter { id, name, orientation, is_exercise, is_readable, version }
    }
}

pub(super) async fn list(student: Student) -> Result<Json<StudyList>, Complaint> {
    let language = student.language;
    let list = student.run(move |studies, club| {
        let listed = studies.list()?.into_iter().map(|study| ListedStudy::of(study, club, language));
        Ok(StudyList { studies: listed.collect(), may_create: may_create(studies.person(), club)? })
    });
    Ok(Json(list.await?))
}

pub(super) async fn show(student: Student, Path(id): Path<i64>) -> Result<Json<ShownStudy>, Complaint> {
    let language = student.language;
    let shown = student.run(move |studies, club| {
        let (study, person @ Person { is_teacher, group, .. }) = (studies.get(id)?, studies.person());
        let mut groups: BTreeSet<_> = group.iter().cloned().collect();
        if *is_teacher {
            groups.extend(club.members()?.into_iter().filter(|it| !it.archived).filter_map(|member| member.group));
            groups.extend(study.audience.groups.iter().cloned());
        }
        Ok(ShownStudy {
            study: ListedStudy::of(study, club, language),
            chapters: studies.headings(id)?.into_iter().map(ListedChapter::from).collect(),
            may_share: StudyAudience { everyone: *is_teacher, groups: groups.into_iter().collect() },
            may_copy: may_create(person, club)?,
        })
    });
    shown.await.map(Json)
}

pub(super) async fn change(
    student: Student,
    Path(study): Path<i64>,
    Json(change): Json<StudyChange>,
) -> Result<Json<()>, Complaint> {
    let rename = |Renaming { from, to }| Rename { from, to };
    let changed = student.run(move |studies, _| {
        Ok(match change {
            StudyChange::Rename(name) => studies.rename(study, &rename(name)),
            StudyChange::Share(StudyAudience { everyone, groups }) => {
                studies.share(study, &Audience { everyone, groups })
            }
            StudyChange::Exercises { on } => studies.set_exercises(study, on),
            StudyChange::Delete => studies.delete(study),
            StudyChange::Chapter { id, name, orientation, is_exercise, place } => {
                let change = ChapterChange { name: name.map(rename), orientation, is_exercise, place };
                studies.change_chapter(study, id, &change)
            }
            StudyChange::DeleteChapter { id } => studies.delete_chapter(study, id),
        }?)
    });
    changed.await?;
    student.site.changed(format!("study/{study}"));
    student.site.changed("studies");
    Ok(Json(()))
}

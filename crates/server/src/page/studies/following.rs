//! A pupil's side of a lesson. Anyone who can open the page may follow, and is told no name.

use std::time::Instant;

use axum::{Extension, Json, extract::Path};
use serde::{Deserialize, Serialize};
use tabuleiro_host::clean_name;
use tabuleiro_rules::Move;
use tabuleiro_study::{Pupil, StudyError};
use ts_rs::TS;

use super::{
    lessons::{Asked, Shared, Votes, notation, votes},
    student::Student,
};
use crate::page::{analysis::Tree, complaint::Complaint};

#[derive(Serialize, TS)]
pub(in crate::page) struct OpenLesson {
    study: i64,
    name: String,
}

#[derive(Deserialize)]
pub(super) struct Hello {
    /// What someone who is no member calls themselves.
    name: Option<String>,
}

#[derive(Serialize, TS)]
pub(in crate::page) struct FollowedLesson {
    name: String,
    title: String,
    /// The last move alone, if there is one.
    tree: Tree,
    is_flipped: bool,
    question: Option<Asked>,
    #[ts(type = "[move: Move, notation: string] | null")]
    answer: Option<(Move, String)>,
    /// Empty until the question is closed.
    votes: Vec<Votes>,
}

#[derive(Deserialize)]
pub(super) struct Answer {
    question: u64,
    #[serde(rename = "move")]
    played: Move,
}

pub(super) async fn list(Extension(lessons): Shared) -> Json<Vec<OpenLesson>> {
    Json(lessons.open().iter().map(|(&study, it)| OpenLesson { study, name: it.board().study.clone() }).collect())
}

/// `None` while the lesson is not on.
pub(super) async fn follow(
    student: Student,
    Extension(lessons): Shared,
    Path(study): Path<i64>,
    Json(hello): Json<Hello>,
) -> Result<Json<Option<FollowedLesson>>, Complaint> {
    let (pupil, now) = (student.pupil()?, Instant::now());
    let mut lessons = lessons.open();
    let Some(lesson) = lessons.get_mut(&study) else { return Ok(Json(None)) };
    let before = lesson.pupils(now).count();
    let follower = lesson.see(pupil, now).map_err(|error| student.refuse(error))?;
    let name = clean_name(hello.name.as_deref()).ok().flatten().filter(|_| matches!(pupil, Pupil::Browser(_)));
    let (answer, is_renamed) = (follower.answer, follower.name != name);
    follower.name = name;
    if is_renamed || lesson.pupils(now).count() != before {
        student.site.changed(format!("class/{study}"));
    }
    let (slide, question) = (lesson.board(), Asked::of(lesson));
    Ok(Json(Some(FollowedLesson {
        name: slide.study.clone(),
        title: slide.title.clone(),
        tree: Tree::of(&slide.record),
        is_flipped: slide.is_flipped,
        question,
        answer: answer.map(|played| (played, notation(lesson, played))),
        votes: if question.is_some_and(|asked| asked.is_closed) { votes(lesson) } else { Vec::new() },
    })))
}

pub(super) async fn answer(
    student: Student,
    Extension(lessons): Shared,
    Path(study): Path<i64>,
    Json(Answer { question, played }): Json<Answer>,
) -> Result<Json<()>, Complaint> {
    let pupil = student.pupil()?;
    let mut lessons = lessons.open();
    let lesson = lessons.get_mut(&study).ok_or(StudyError::QuestionClosed);
    let taken = lesson.and_then(|lesson| lesson.answer(pupil, question, played, Instant::now()));
    taken.map_err(|error| student.refuse(error))?;
    student.site.changed(format!("class/{study}"));
    Ok(Json(()))
}

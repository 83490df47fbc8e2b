//! A pupil's side of a presentation. Anyone who can open the page may follow, and is told no name.

use std::time::Instant;

use axum::{Extension, Json, extract::Path};
use serde::{Deserialize, Serialize};
use tabuleiro_host::clean_name;
use tabuleiro_rules::Move;
use tabuleiro_study::{Pupil, StudyError};
use ts_rs::TS;

use super::{
    presentations::{Asked, Shared, Votes, notation, votes},
    student::Student,
};
use crate::page::{analysis::Tree, complaint::Complaint};

#[derive(Serialize, TS)]
pub(in crate::page) struct OpenPresentation {
    study: i64,
    name: String,
}

#[derive(Deserialize)]
pub(super) struct Hello {
    /// What someone who is no member calls themselves.
    name: Option<String>,
}

#[derive(Serialize, TS)]
pub(in crate::page) struct FollowedPresentation {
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

pub(super) async fn list(Extension(presentations): Shared) -> Json<Vec<OpenPresentation>> {
    Json(
        presentations
            .open()
            .iter()
            .map(|(&study, it)| OpenPresentation { study, name: it.board().study.clone() })
            .collect(),
    )
}

/// `None` while the presentation is not on.
pub(super) async fn follow(
    student: Student,
    Extension(presentations): Shared,
    Path(study): Path<i64>,
    Json(hello): Json<Hello>,
) -> Result<Json<Option<FollowedPresentation>>, Complaint> {
    let (pupil, now) = (student.pupil()?, Instant::now());
    let mut presentations = presentations.open();
    let Some(presentation) = presentations.get_mut(&study) else { return Ok(Json(None)) };
    let before = presentation.pupils(now).count();
    let follower = presentation.see(pupil, now).map_err(|error| student.refuse(error))?;
    let name = clean_name(hello.name.as_deref()).ok().flatten().filter(|_| matches!(pupil, Pupil::Browser(_)));
    let (answer, is_renamed) = (follower.answer, follower.name != name);
    follower.name = name;
    if is_renamed || presentation.pupils(now).count() != before {
        student.site.changed(format!("class/{study}"));
    }
    let (slide, question) = (presentation.board(), Asked::of(presentation));
    Ok(Json(Some(FollowedPresentation {
        name: slide.study.clone(),
        title: slide.title.clone(),
        tree: Tree::of(&slide.record),
        is_flipped: slide.is_flipped,
        question,
        answer: answer.map(|played| (played, notation(presentation, played))),
        votes: if question.is_some_and(|asked| asked.is_closed) { votes(presentation) } else { Vec::new() },
    })))
}

pub(super) async fn answer(
    student: Student,
    Extension(presentations): Shared,
    Path(study): Path<i64>,
    Json(Answer { question, played }): Json<Answer>,
) -> Result<Json<()>, Complaint> {
    let pupil = student.pupil()?;
    let mut presentations = presentations.open();
    let presentation = presentations.get_mut(&study).ok_or(StudyError::QuestionClosed);
    let taken = presentation.and_then(|presentation| presentation.answer(pupil, question, played, Instant::now()));
    taken.map_err(|error| student.refuse(error))?;
    student.site.changed(format!("class/{study}"));
    Ok(Json(()))
}

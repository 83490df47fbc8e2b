//! The teacher's side of a presentation. The page that presents is told counts; names have a route of their own.

use std::{sync::Arc, time::Instant};

use axum::{
    Extension, Json,
    extract::{Path, State},
};
use serde::{Deserialize, Serialize};
use tabuleiro_rules::{
    Match,
    pgn::{self, Notes, Record},
};
use tabuleiro_study::{Presentation, Pupil, Question, StudyError};
use ts_rs::TS;

use super::{
    presentations::{Asked, Shared, Slide, Votes, notation, votes},
    student::Student,
};
use crate::{
    limits,
    page::{analysis::board::Place, asker::Teacher, complaint::Complaint, site::Site},
};

/// The whole of the teacher's board, so that sending it again mends any loss.
#[derive(Deserialize, TS)]
pub(in crate::page) struct Presented {
    chapter: i64,
    title: String,
    path: String,
    place: Place,
    comment: String,
    shapes: Vec<String>,
    is_flipped: bool,
    question: Option<Asked>,
}

#[derive(Serialize, TS)]
pub(in crate::page) struct Attendance {
    chapter: i64,
    path: String,
    is_flipped: bool,
    question: Option<Asked>,
    following: usize,
    votes: Vec<Votes>,
}

#[derive(Deserialize)]
pub(super) struct Device {
    code: String,
}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(in crate::page) enum PresentationNames {
    NoPresentation,
    /// The teacher must first type this code on the page that presents.
    Code {
        code: String,
    },
    Pupils {
        is_asking: bool,
        pupils: Vec<NamedAnswer>,
    },
}

#[derive(Serialize, TS)]
pub(in crate::page) struct NamedAnswer {
    name: Option<String>,
    /// In English letters.
    answer: Option<String>,
}

impl Attendance {
    fn of(presentation: &mut Presentation<Slide>) -> Attendance {
        let now = Instant::now();
        presentation.see_teacher(now);
        let Slide { chapter, ref path, is_flipped, .. } = *presentation.board();
        let (question, following) = (Asked::of(presentation), presentation.pupils(now).count());
        Attendance { chapter, path: path.clone(), is_flipped, question, following, votes: votes(presentation) }
    }
}

/// `None` while the presentation is not on.
pub(super) async fn attend(
    _: Teacher,
    Extension(presentations): Shared,
    Path(study): Path<i64>,
) -> Json<Option<Attendance>> {
    Json(presentations.open().get_mut(&study).map(Attendance::of))
}

/// Starts the presentation if it is not on.
pub(super) async fn show(
    _: Teacher,
    student: Student,
    Extension(presentations): Shared,
    Path(study): Path<i64>,
    Json(presented): Json<Presented>,
) -> Result<Json<Attendance>, Complaint> {
    let Presented { chapter, title, path, place, comment, shapes, is_flipped, question } = presented;
    // Only the first board waits for the store, so that no import can hold up a class.
    let known = presentations.open().get(&study).map(|presentation| presentation.board().study.clone());
    let name = match known {
        Some(name) => name,
        None => student.run(move |studies, _| Ok(studies.get(study)?.name)).await?,
    };
    let game = place.reach(student.language).await?;
    let record = last_move_of(&game, comment, &shapes).ok_or_else(|| Complaint::internal(student.language))?;
    let slide = Slide { study: name, title, record, is_flipped, chapter, path };
    let question = question.map(|Asked { number, is_closed }| Question { number, is_closed });

    let mut presentations = presentations.open();
    let presentation = match presentations.remove(&study) {
        Some(mut presentation) => {
            presentation.show(slide, game.position().clone(), question);
            presentation
        }
        None => {
            student.site.changed("presentations");
            Presentation::new(slide, game.position().clone(), question, Instant::now())
        }
    };
    student.site.changed(format!("presentation/{study}"));
    Ok(Json(Attendance::of(presentations.entry(study).or_insert(presentation))))
}

fn last_move_of(game: &Match, comment: String, shapes: &[String]) -> Option<Record> {
    let mut record = Record::new(game.positions()[game.plies().saturating_sub(1)].clone());
    let (line, start) = (record.main_line_mut(), pgn::Path::default());
    let path = game.changes().last().map_or(Ok(start.clone()), |last| line.add_move(&start, last.played())).ok()?;
    let mut notes = Notes::default();
    notes.text = comment;
    notes.shapes = shapes.iter().filter_map(|shape| shape.parse().ok()).take(limits::SHAPES).collect();
    line.set_notes(&path, &notes).ok()?;
    Some(record)
}

pub(super) async fn end(
    _: Teacher,
    State(site): State<Arc<Site>>,
    Extension(presentations): Shared,
    Path(study): Path<i64>,
) -> Json<()> {
    presentations.open().remove(&study);
    site.changed(format!("presentation/{study}"));
    site.changed("presentations");
    Json(())
}

pub(super) async fn admit(
    _: Teacher,
    student: Student,
    Extension(presentations): Shared,
    Path(study): Path<i64>,
    Json(device): Json<Device>,
) -> Result<Json<()>, Complaint> {
    let mut presentations = presentations.open();
    let found = presentations.get_mut(&study).zip(device.code.parse().ok()).ok_or(StudyError::NoSuchDevice);
    found.and_then(|(presentation, code)| presentation.admit(code)).map_err(|error| student.refuse(error))?;
    student.site.changed(format!("class/{study}"));
    Ok(Json(()))
}

/// For the teacher, and for the one device that she has let in.
pub(super) async fn names(
    student: Student,
    Extension(presentations): Shared,
    Path(study): Path<i64>,
) -> Result<Json<PresentationNames>, Complaint> {
    let now = Instant::now();
    let mut presentations = presentations.open();
    let Some(presentation) = presentations.get_mut(&study) else { return Ok(Json(PresentationNames::NoPresentation)) };
    if !student.person.is_teacher
        && let device = student.pupil()?
        && !presentation.is_teachers(device)
    {
        let code = presentation.code_of(device, now).map_err(|error| student.refuse(error))?;
        return Ok(Json(PresentationNames::Code { code: code.to_string() }));
    }
    let pupils = presentation.pupils(now).map(|(pupil, follower)| NamedAnswer {
        name: match pupil {
            Pupil::Member(id) => student.site.door.read(|club| club.member(id)).ok().map(|member| member.name),
            Pupil::Browser(_) => follower.name.clone(),
        },
        answer: follower.answer.map(|played| notation(presentation, played)),
    });
    Ok(Json(PresentationNames::Pupils { is_asking: presentation.question().is_some(), pupils: pupils.collect() }))
}

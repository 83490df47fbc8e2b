//! One step of an exercise. It is judged, then stored, and only then answered, and is safe to send twice.

use std::{sync::Arc, time::Duration};

use axum::{Extension, Json, extract::Path};
use serde::{Deserialize, Serialize};
use tabuleiro_course::{Attempt, Entry, Exercise, Progress, Verdict, lesson};
use tabuleiro_engine::Interrupt;
use tabuleiro_rules::Move;
use tabuleiro_words::{Language, say};
use ts_rs::TS;

use super::{frame::LessonFrame, lessons::no_such_lesson};
use crate::page::{complaint::Complaint, learner::Learning, thinker::Queue};

/// Roughly what a step takes, so that it is served with the beginners' computers.
const COST: Duration = Duration::from_millis(2);

#[derive(Deserialize, TS)]
pub(in crate::page) struct ExerciseStep {
    exercise: String,
    /// Any number for each try at an exercise, and another for each step of that try.
    attempt: u32,
    step: u32,
    /// As the last reply gave it, or empty to start.
    #[ts(type = "Move[]")]
    path: Vec<Move>,
    /// Without one, only the board is asked for.
    #[ts(optional)]
    action: Option<ExerciseAction>,
}

#[derive(Clone, Copy, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub(in crate::page) enum ExerciseAction {
    /// A touch is a move from a square to itself.
    Move(#[ts(type = "Move")] Move),
    Hint,
}

#[derive(Default, Serialize, TS)]
pub(in crate::page) struct ExerciseReply {
    verdict: Option<ExerciseVerdict>,
    /// After a wrong move they show why, and the exercise goes on from where it was.
    frames: Vec<LessonFrame>,
    #[ts(type = "Move[]")]
    path: Vec<Move>,
    /// How many of the path's moves are the learner's.
    moves: usize,
    /// Why the move is wrong, or the point of the solution.
    text: Option<String>,
    #[ts(type = "Move | null")]
    hint: Option<Move>,
    /// What this try has earned, once it is solved.
    stars: Option<u8>,
}

#[derive(Clone, Copy, PartialEq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub(in crate::page) enum ExerciseVerdict {
    Right,
    Solved,
    Wrong,
    /// A move that cannot be made. It is not held against the learner.
    Refused,
}

/// What a step leaves in the learner's log.
enum Note {
    Mistake { position: String, played: Move },
    Hint,
    Solved { moves: usize },
}

pub(super) async fn step(
    learning: Learning,
    Extension(queue): Extension<Arc<Queue>>,
    Path(id): Path<String>,
    Json(step): Json<ExerciseStep>,
) -> Result<Json<ExerciseReply>, Complaint> {
    let language = learning.asker.language;
    let found = lesson(&id).and_then(|lesson| Some((lesson, lesson.task(&step.exercise)?)));
    let (lesson, exercise) = found.ok_or_else(|| no_such_lesson(language))?;
    let entry = Entry { lesson, exercise, attempt: step.attempt, step: step.step };
    let (mut reply, note) = queue
        .join(language)?
        .think(&learning.site.host, COST, move |turn| judge(exercise, &step, language, turn))
        .await??;
    if let Some(note) = note {
        let saved = learning.write(move |store, learner| {
            let progress = Progress::new(store, learner);
            match note {
                Note::Mistake { position, played } => progress.note_mistake(&entry, &position, played).map(|()| None),
                Note::Hint => progress.note_hint(&entry).map(|()| None),
                Note::Solved { moves } => progress.note_solved(&entry, moves).map(Some),
            }
        });
        reply.stars = saved.await?;
    }
    Ok(Json(reply))
}

fn judge(
    exercise: &Exercise,
    step: &ExerciseStep,
    language: Language,
    stop: &dyn Interrupt,
) -> Result<(ExerciseReply, Option<Note>), Complaint> {
    if step.path.len() > Attempt::MOST_PLIES {
        return Err(Complaint::bad_input(say!(language, "course-too-long")));
    }
    let lost = || Complaint::bad_input(say!(language, "course-lost-place"));
    let mut attempt = Attempt::resume(exercise, &step.path).ok_or_else(lost)?;
    let (mut reply, mut note) = (ExerciseReply::default(), None);
    let frames = match step.action {
        None => attempt.opening(),
        Some(ExerciseAction::Hint) => {
            (reply.hint, note) = (attempt.hint(stop), Some(Note::Hint));
            Vec::new()
        }
        Some(ExerciseAction::Move(played)) => match attempt.play(played, stop) {
            Verdict::Right(frames) if attempt.is_solved() => {
                (reply.verdict, reply.text) = (Some(ExerciseVerdict::Solved), exercise.moral(language));
                note = Some(Note::Solved { moves: attempt.moves() });
                frames
            }
            Verdict::Right(frames) => {
                reply.verdict = Some(ExerciseVerdict::Right);
                frames
            }
            Verdict::Wrong(fault, frames) => {
                reply.verdict =
                    Some(if fault.is_mistake() { ExerciseVerdict::Wrong } else { ExerciseVerdict::Refused });
                reply.text = Some(fault.explain(language));
                note = fault.is_mistake().then(|| Note::Mistake { position: attempt.frame().view.position, played });
                frames
            }
        },
    };
    let frames = LessonFrame::all(frames, language);
    Ok((ExerciseReply { frames, path: attempt.path().to_vec(), moves: attempt.moves(), ..reply }, note))
}

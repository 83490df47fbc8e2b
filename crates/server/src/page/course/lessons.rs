//! The list of lessons and each lesson, with the asker's stars.

use axum::{Json, extract::Path, http::StatusCode};
use serde::Serialize;
use tabuleiro_course::{Attempt, Exercise, Lesson, Progress, Solved, example, lesson, lessons};
use tabuleiro_rules::{Game, Piece, Side};
use tabuleiro_words::{Language, say};
use tokio::task::spawn_blocking;
use ts_rs::TS;

use super::frame::LessonFrame;
use crate::page::{asker::Asker, complaint::Complaint, learner::Learning};

#[derive(Serialize, TS)]
pub(in crate::page) struct CoursePath {
    stages: Vec<CourseStage>,
    /// The lesson to continue with, unless all are finished.
    next: Option<String>,
}

#[derive(Serialize, TS)]
pub(in crate::page) struct CourseStage {
    title: String,
    #[ts(type = "Game")]
    game: Game,
    lessons: Vec<ListedLesson>,
}

#[derive(Serialize, TS)]
pub(in crate::page) struct ListedLesson {
    id: String,
    stage: String,
    title: String,
    about: String,
    #[ts(type = "Piece[]")]
    emblem: Vec<Piece>,
    sign: String,
    /// For each exercise but the examples, with 0 for one that is not solved.
    stars: Vec<u8>,
}

#[derive(Serialize, TS)]
pub(in crate::page) struct ShownLesson {
    #[serde(flatten)]
    listed: ListedLesson,
    #[ts(type = "Game")]
    game: Game,
    is_for_beginners: bool,
    exercises: Vec<ShownExercise>,
    next: Option<ListedLesson>,
}

#[derive(Serialize, TS)]
pub(in crate::page) struct ShownExercise {
    id: String,
    text: String,
    is_example: bool,
    is_touched: bool,
    #[ts(type = "Side")]
    side: Side,
    /// The most moves that lose no star, where there is such a limit.
    par: Option<usize>,
    /// All of an example; of an exercise, those that lead to its start.
    frames: Vec<LessonFrame>,
}

#[derive(Serialize, TS)]
pub(in crate::page) struct LessonFile {
    pgn: String,
}

impl ListedLesson {
    fn new(lesson: &Lesson, solved: &[Solved], language: Language) -> ListedLesson {
        ListedLesson {
            id: lesson.id.clone(),
            stage: lesson.stage.to_owned(),
            title: lesson.title(language),
            about: lesson.about(language),
            emblem: lesson.emblem.clone(),
            sign: lesson.sign.clone(),
            stars: lesson.stars(solved),
        }
    }
}

impl ShownExercise {
    fn new(exercise: &Exercise, language: Language) -> ShownExercise {
        let frames = match exercise.is_example {
            true => {
                example(exercise).into_iter().map(|(frame, next)| LessonFrame::new(frame, next, language)).collect()
            }
            false => LessonFrame::all(Attempt::new(exercise).opening(), language),
        };
        ShownExercise {
            id: exercise.id.clone(),
            text: exercise.text(language),
            is_example: exercise.is_example,
            is_touched: exercise.is_touched(),
            side: exercise.start().turn(),
            par: exercise.par(),
            frames,
        }
    }
}

pub(super) fn no_such_lesson(language: Language) -> Complaint {
    Complaint(StatusCode::NOT_FOUND, say!(language, "course-no-such-lesson"))
}

async fn solved(learning: &Learning) -> Result<Vec<Solved>, Complaint> {
    learning.read(|store, learner| Progress::new(store, learner).solved()).await
}

pub(super) async fn path(learning: Learning) -> Result<Json<CoursePath>, Complaint> {
    let (solved, language) = (solved(&learning).await?, learning.asker.language);
    let stages = lessons().chunk_by(|a, b| a.stage == b.stage).map(|lessons| CourseStage {
        title: lessons[0].stage_title(language),
        game: lessons[0].game,
        lessons: lessons.iter().map(|lesson| ListedLesson::new(lesson, &solved, language)).collect(),
    });
    Ok(Json(CoursePath {
        stages: stages.collect(),
        next: Lesson::to_continue(&solved).map(|lesson| lesson.id.clone()),
    }))
}

pub(super) async fn show(learning: Learning, Path(id): Path<String>) -> Result<Json<ShownLesson>, Complaint> {
    let language = learning.asker.language;
    let lesson = lesson(&id).ok_or_else(|| no_such_lesson(language))?;
    let next = lessons().iter().skip_while(|other| other.id != id).nth(1).filter(|next| next.game == lesson.game);
    let solved = solved(&learning).await?;
    let shown = spawn_blocking(move || ShownLesson {
        listed: ListedLesson::new(lesson, &solved, language),
        game: lesson.game,
        is_for_beginners: lesson.is_for_beginners(),
        exercises: lesson.exercises.iter().map(|exercise| ShownExercise::new(exercise, language)).collect(),
        next: next.map(|next| ListedLesson::new(next, &solved, language)),
    });
    shown.await.map(Json).map_err(|_| Complaint::internal(language))
}

pub(super) async fn file(asker: Asker, Path(id): Path<String>) -> Result<Json<LessonFile>, Complaint> {
    let lesson = lesson(&id).ok_or_else(|| no_such_lesson(asker.language))?;
    Ok(Json(LessonFile { pgn: lesson.to_pgn(asker.language) }))
}

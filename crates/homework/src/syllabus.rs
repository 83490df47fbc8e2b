//! A task with its lessons or chapters looked up.

use tabuleiro_course::{Lesson, lesson, lessons};
use tabuleiro_rules::Game;
use tabuleiro_study::{Opened, Studies};
use tabuleiro_training::Topic;
use tabuleiro_words::{Language, say};

use crate::{assignment::Task, error::HomeworkError, practice::is_answered};

pub(crate) enum Syllabus {
    Lessons(Vec<&'static Lesson>),
    Puzzles {
        game: Game,
        topic: Topic,
        count: u32,
    },
    /// Only the chapters that have a move to find, each with its number in the study.
    Study {
        name: String,
        chapters: Vec<(usize, Opened)>,
    },
}

impl Syllabus {
    pub(crate) fn of(task: &Task, studies: &Studies<'_>) -> Result<Syllabus, HomeworkError> {
        Ok(match *task {
            Task::Lessons { lessons: ref ids } => {
                Syllabus::Lessons(lessons().iter().filter(|lesson| ids.contains(&lesson.id)).collect())
            }
            Task::Puzzles { game, ref topic, count } => Syllabus::Puzzles { game, topic: topic_of(topic)?, count },
            Task::Study { study } => Syllabus::Study {
                name: studies.own(study)?.name,
                chapters: (1..).zip(studies.read_all(study)?).filter(|(_, it)| !is_answered(it, &[])).collect(),
            },
        })
    }

    pub(crate) fn title(&self, language: Language) -> String {
        match *self {
            Syllabus::Lessons(ref lessons) => title_of_lessons(lessons, language),
            Syllabus::Puzzles { game, topic, count } => {
                say!(language, "homework-so-many-puzzles", count = count, topic = title_of_topic(game, topic, language))
            }
            Syllabus::Study { ref name, .. } => name.clone(),
        }
    }
}

/// At least one lesson, each once, in the order of the course.
pub(crate) fn lessons_of(ids: &[String]) -> Result<Vec<&'static Lesson>, HomeworkError> {
    match ids {
        [] => Err(HomeworkError::NoLessons),
        _ if ids.iter().any(|id| lesson(id).is_none()) => Err(HomeworkError::NoSuchLesson),
        _ => Ok(lessons().iter().filter(|lesson| ids.contains(&lesson.id)).collect()),
    }
}

/// The mix or a theme. A learner's repeats and own mistakes cannot be set.
pub(crate) fn topic_of(code: &str) -> Result<Topic, HomeworkError> {
    code.parse().ok().filter(|topic| matches!(topic, Topic::Mixed | Topic::Theme(_))).ok_or(HomeworkError::NoPuzzles)
}

pub(crate) fn theme_code(topic: Topic) -> Option<&'static str> {
    if let Topic::Theme(theme) = topic { Some(theme.code) } else { None }
}

pub(crate) fn title_of_lessons(lessons: &[&Lesson], language: Language) -> String {
    match lessons {
        [first, _, _, _, ..] => {
            say!(language, "homework-and-more-lessons", first = first.title(language), count = lessons.len() - 1)
        }
        _ => lessons.iter().map(|lesson| lesson.title(language)).collect::<Vec<_>>().join(" · "),
    }
}

pub(crate) fn title_of_topic(game: Game, topic: Topic, language: Language) -> String {
    match topic {
        Topic::Theme(theme) => theme.name(language),
        _ => say!(language, &format!("{game}-name")),
    }
}

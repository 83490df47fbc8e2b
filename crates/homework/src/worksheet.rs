//! The questions of a worksheet.

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use tabuleiro_puzzles::{Library, Puzzle, Wanted};
use tabuleiro_rules::{Game, pgn::Path};
use tabuleiro_study::Studies;
use tabuleiro_words::{Language, say};
use ts_rs::TS;

use crate::{
    assignment::MOST_PUZZLES,
    error::HomeworkError,
    markbook::Markbook,
    question::Question,
    syllabus::{lessons_of, theme_code, title_of_lessons, title_of_topic, topic_of},
};

/// A topic is `mixed` or a theme's code.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[ts(rename = "WorksheetSource")]
pub enum Source {
    Puzzles {
        #[ts(type = "Game")]
        game: Game,
        topic: String,
        rating: u16,
        count: u32,
    },
    /// The puzzles that a group, or the whole club, has missed lately.
    Missed {
        #[ts(type = "Game")]
        game: Game,
        topic: String,
        group: Option<String>,
        count: u32,
    },
    Lessons {
        lessons: Vec<String>,
    },
    Study {
        study: i64,
    },
}

#[derive(Debug, Serialize, TS)]
pub struct Worksheet {
    pub title: String,
    /// The time as of which it was made. Asking as of the same time gives the same puzzles.
    pub at: i64,
    pub questions: Vec<Question>,
}

impl Markbook<'_> {
    /// Anyone may have the lessons and the chapters that they may read. Puzzles' answers are for the teacher alone.
    pub fn worksheet(
        self,
        source: &Source,
        studies: &Studies<'_>,
        library: &Library,
        language: Language,
    ) -> Result<Worksheet, HomeworkError> {
        let asked = |puzzle: &Puzzle| Question {
            prompt: say!(language, "homework-find-best"),
            ..Question::of_puzzle(puzzle, &[], language)
        };
        let (title, questions) = match *source {
            Source::Puzzles { .. } | Source::Missed { .. } if !studies.person().is_teacher => {
                return Err(HomeworkError::TeacherOnly);
            }
            Source::Puzzles { count, .. } | Source::Missed { count, .. } if !(1..=MOST_PUZZLES).contains(&count) => {
                return Err(HomeworkError::BadCount);
            }
            Source::Puzzles { game, ref topic, rating, count } => {
                let topic = topic_of(topic)?;
                let wanted = Wanted { game, theme: theme_code(topic), rating };
                let puzzles = draw(library, &wanted, count as usize, &mut Rng::with_seed(self.now as u64));
                (title_of_topic(game, topic, language), puzzles.iter().map(asked).collect())
            }
            Source::Missed { game, ref topic, ref group, count } => {
                let topic = topic_of(topic)?;
                let missed = self.missed_puzzles(&self.members_of(group.as_deref())?, game)?;
                let missed = missed.iter().filter(|it| theme_code(topic).is_none_or(|code| it.has_theme(code)));
                let title = say!(language, "homework-revision", topic = title_of_topic(game, topic, language));
                (title, missed.take(count as usize).map(asked).collect())
            }
            Source::Lessons { ref lessons } => {
                let lessons = lessons_of(lessons)?;
                let tasks = lessons.iter().flat_map(|&lesson| lesson.tasks().map(move |task| (lesson, task)));
                let tasks = tasks.filter(|(_, task)| !task.is_played_out());
                let questions = tasks.filter_map(|(lesson, task)| Question::of_exercise(lesson, task, language));
                (title_of_lessons(&lessons, language), questions.collect())
            }
            Source::Study { study } => {
                let (chapters, start) = ((1..).zip(studies.read_all(study)?), Path::default());
                let questions = chapters.filter_map(|(number, it)| Question::of_chapter(number, &it, &start, language));
                (studies.get(study)?.name, questions.collect())
            }
        };
        Ok(Worksheet { title, at: self.now, questions })
    }
}

/// Different puzzles, the easiest first. There are fewer if the theme runs out.
fn draw(library: &Library, wanted: &Wanted<'_>, count: usize, dice: &mut Rng) -> Vec<Puzzle> {
    let mut puzzles: Vec<Puzzle> = Vec::new();
    while puzzles.len() < count {
        let Some(next) = library.choose(wanted, &|id| puzzles.iter().any(|it| it.id == id), dice) else { break };
        puzzles.push(next);
    }
    puzzles.sort_by_key(|puzzle| puzzle.rating);
    puzzles
}

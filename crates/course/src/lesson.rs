//! The lessons, read from the PGN files in `lessons/`.

use std::sync::LazyLock;

use tabuleiro_rules::{
    Game, Letters, Piece,
    pgn::{Path, Reader, Record},
};
use tabuleiro_words::{Language, say};

use crate::exercise::Exercise;

/// The stages of the course in order, each with its file.
pub(crate) const STAGES: [(&str, &str); 8] = [
    ("pieces", include_str!("../lessons/pieces.pgn")),
    ("captures", include_str!("../lessons/captures.pgn")),
    ("checks", include_str!("../lessons/checks.pgn")),
    ("special", include_str!("../lessons/special.pgn")),
    ("principles", include_str!("../lessons/principles.pgn")),
    ("tactics", include_str!("../lessons/tactics.pgn")),
    ("endings", include_str!("../lessons/endings.pgn")),
    ("crosses", include_str!("../lessons/crosses.pgn")),
];

#[derive(Debug)]
pub struct Lesson {
    /// Progress and homework are stored under it, so it never changes.
    pub id: String,
    pub stage: &'static str,
    pub game: Game,
    /// Its picture: a piece or two, and a sign such as `#`. Either may be empty.
    pub emblem: Vec<Piece>,
    pub sign: String,
    /// With the examples, in order.
    pub exercises: Vec<Exercise>,
}

/// The whole course, in the order in which it is taught.
pub fn lessons() -> &'static [Lesson] {
    static LESSONS: LazyLock<Vec<Lesson>> =
        LazyLock::new(|| STAGES.into_iter().flat_map(|(stage, pgn)| read_stage(stage, pgn)).collect());
    &LESSONS
}

pub fn lesson(id: &str) -> Option<&'static Lesson> {
    lessons().iter().find(|lesson| lesson.id == id)
}

/// Panics on a faulty file. They are built in, and the tests read them all.
fn read_stage(stage: &'static str, pgn: &str) -> Vec<Lesson> {
    let mut lessons: Vec<Lesson> = Vec::new();
    let mut reader = Reader::new(pgn.as_bytes());
    while let Ok(Some(mut entry)) = reader.next_game() {
        let line = entry.line();
        let record = entry.read().unwrap_or_else(|fault| panic!("{stage}.pgn: {fault}"));
        let id = record.tag("Lesson").unwrap_or_default().to_owned();
        if lessons.last().is_none_or(|lesson| lesson.id != id) {
            lessons.push(Lesson::opened_by(&record, &id, stage));
        }
        let exercise = Exercise::read(&id, record).unwrap_or_else(|| panic!("{stage}.pgn: bad tags at line {line}"));
        lessons.last_mut().expect("one was just added").exercises.push(exercise);
    }
    lessons
}

impl Lesson {
    fn opened_by(record: &Record, id: &str, stage: &'static str) -> Lesson {
        let emblem = record.tag("Emblem").unwrap_or_default().split_whitespace();
        Lesson {
            id: id.to_owned(),
            stage,
            game: record.main_line().start().game(),
            emblem: emblem.map(|piece| piece.parse().expect("an emblem is made of pieces")).collect(),
            sign: record.tag("Sign").unwrap_or_default().to_owned(),
            exercises: Vec::new(),
        }
    }

    pub fn title(&self, language: Language) -> String {
        say!(language, &format!("lesson-{}", self.id))
    }

    /// Its idea in a few words.
    pub fn about(&self, language: Language) -> String {
        say!(language, &format!("lesson-{}-about", self.id))
    }

    pub fn stage_title(&self, language: Language) -> String {
        say!(language, &format!("lesson-stage-{}", self.stage))
    }

    /// Whether it may be a child's first, and so is read aloud unasked.
    pub fn is_for_beginners(&self) -> bool {
        ["pieces", "captures", "checks", "crosses"].contains(&self.stage)
    }

    /// The exercises that are there to be solved: all but the examples.
    pub fn tasks(&self) -> impl Iterator<Item = &Exercise> {
        self.exercises.iter().filter(|exercise| !exercise.is_example)
    }

    pub fn task(&self, id: &str) -> Option<&Exercise> {
        self.tasks().find(|exercise| exercise.id == id)
    }

    /// The lesson as a study, with its texts as comments.
    pub fn to_pgn(&self, language: Language) -> String {
        let mut number = 0;
        let chapter = |exercise: &Exercise| {
            number += usize::from(!exercise.is_example);
            let name = match exercise.is_example {
                true => say!(language, "course-example"),
                false => say!(language, "course-exercise-number", number = number),
            };
            let mut record = exercise.record.clone();
            record.set_tag("StudyName", &self.title(language));
            record.set_tag("ChapterName", &name);
            let solution: Path = exercise.line().plies().iter().filter_map(|ply| ply.played()).collect();
            comment(&mut record, &Path::default(), &exercise.text(language));
            comment(&mut record, &solution, &exercise.moral(language).unwrap_or_default());
            record.write(Letters::English)
        };
        self.exercises.iter().map(chapter).collect()
    }
}

fn comment(record: &mut Record, at: &Path, text: &str) {
    let mut notes = record.main_line().node(at).expect("the path is the record's own").notes();
    notes.text = format!("{} {text}", notes.text);
    record.main_line_mut().set_notes(at, &notes).expect("the path is the record's own");
}

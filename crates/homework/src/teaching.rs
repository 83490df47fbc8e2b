//! A class's mistakes as a study of the teacher's, for the teaching board. It has counts, and never a name.

use tabuleiro_puzzles::Theme;
use tabuleiro_rules::pgn::{Notes, Path, Record, Shape, ShapeColor};
use tabuleiro_study::{Access, Chapter, Kind, Stamp, Touch};
use tabuleiro_words::{Language, say};

use crate::{
    assignment::day_of,
    error::HomeworkError,
    markbook::Markbook,
    report::Scope,
    stumbles::{Stumble, Try},
};

/// A chapter's tags: which stumble it shows, and the comment that it was given, to tell whether she has rewritten it.
const KEY: &str = "Stumble";
const COMMENT: &str = "StumbleComment";
/// The NAG of `?`.
const MISTAKE: u8 = 2;

impl Markbook<'_> {
    /// Gives the study and the chapter of the stumble with this key, or of the first. Asking again adds only what is
    /// new to the same study, and brings its counts up to date.
    pub fn teach(
        self,
        scope: &Scope,
        theme: Option<&str>,
        key: Option<&str>,
        most: usize,
        language: Language,
    ) -> Result<(i64, i64), HomeworkError> {
        let report = self.report(scope, theme, most, language)?;
        let wanted = report.stumbles.iter().find(|it| key.is_none_or(|key| key == it.key));
        let wanted = wanted.ok_or(HomeworkError::NothingToTeach)?;
        let day = report.homework.map_or_else(|| day_of(self.now).to_string(), |homework| homework.order.due);
        let about = theme.and_then(Theme::of).map(|theme| theme.name(language)).into_iter().chain([report.title, day]);
        let name = say!(language, "homework-study-name", about = about.collect::<Vec<_>>().join(" · "));

        let studies = self.teachers_studies();
        let study = match studies.list()?.iter().find(|it| it.access == Access::Owner && it.name == name) {
            Some(study) => study.id,
            None => studies.create(&[(name, Vec::new())])?[0],
        };
        let (known, mut new) = (studies.read_all(study)?, Vec::new());
        for stumble in &report.stumbles {
            let Some(chapter) = known.iter().find(|it| it.record.tag(KEY) == Some(&stumble.key)) else {
                new.push(chapter_of(stumble, language));
                continue;
            };
            let comment = chapter.record.main_line().root().notes().text;
            if chapter.record.tag(COMMENT) == Some(&comment) && comment != comment_on(stumble, language) {
                let (stamp, path) = (Stamp { tab: self.now, number: 1, seen: None }, Path::default());
                let mut editing =
                    studies.edit(study, chapter.heading.id, stamp, Touch { kind: Kind::Comment, path })?;
                if let Some(record) = editing.record() {
                    annotate(record, stumble, language);
                }
                editing.save(|_| true)?;
            }
        }
        studies.add(study, &new)?;
        let chapter = studies.read_all(study)?.into_iter().find(|it| it.record.tag(KEY) == Some(&wanted.key));
        Ok((study, chapter.ok_or(HomeworkError::NothingToTeach)?.heading.id))
    }
}

fn chapter_of(stumble: &Stumble, language: Language) -> Chapter {
    let question = &stumble.question;
    let mut record = Record::new(question.position.clone());
    let _ = question.line.iter().try_for_each(|&next| record.main_line_mut().push(next).map(drop));
    record.set_tag(KEY, &stumble.key);
    annotate(&mut record, stumble, language);
    Chapter { name: question.title.clone(), orientation: question.position.turn(), is_exercise: false, record }
}

fn comment_on(stumble: &Stumble, language: Language) -> String {
    let counted = |it: &Try| Some(format!("{} ({})", it.written.as_ref()?, it.names.len()));
    let moves: Vec<_> = stumble.tries.iter().filter_map(counted).collect();
    let tried = (!moves.is_empty()).then(|| say!(language, "homework-tried", moves = moves.join(", ")));
    format!("{} {}", stumble.question.prompt, tried.unwrap_or_default()).trim().to_owned()
}

/// Draws the wrong moves, and adds those that are legal as variations marked `?`.
fn annotate(record: &mut Record, stumble: &Stumble, language: Language) {
    let (question, start) = (&stumble.question, Path::default());
    let wrong = stumble.tries.iter().filter_map(|it| it.played);
    let mut notes = Notes::default();
    notes.text = comment_on(stumble, language);
    notes.shapes.extend(question.stars.iter().map(|&square| Shape::new(ShapeColor::Yellow, square, square)));
    notes.shapes.extend(question.rocks.iter().map(|&square| Shape::new(ShapeColor::Blue, square, square)));
    notes.shapes.extend(wrong.clone().map(|played| Shape::new(ShapeColor::Red, played.from(), played.to())));
    record.set_tag(COMMENT, &notes.text);

    let line = record.main_line_mut();
    line.set_notes(&start, &notes).expect("every game has a start");
    // With no answer before it, a wrong move would be the main line.
    for played in wrong.filter(|played| question.line.first().is_some_and(|right| right != played)) {
        if let Ok(path) = line.add_move(&start, played)
            && let Some(mut notes) = line.node(&path).map(|node| node.notes())
        {
            notes.nags = vec![MISTAKE];
            line.set_notes(&path, &notes).expect("the move was just added");
        }
    }
}

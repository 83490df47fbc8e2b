//! A chapter is a game record with a name and a side. In PGN those are tags, as lichess writes them.

use tabuleiro_host::is_invisible;
use tabuleiro_rules::{Letters, Side, pgn::Record};

use crate::{StudyError, limits};

const STUDY_NAME: &str = "StudyName";
const CHAPTER_NAME: &str = "ChapterName";
const ORIENTATION: &str = "Orientation";
const MODE: &str = "ChapterMode";
/// The mode that lichess calls an interactive lesson.
const EXERCISE: &str = "gamebook";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chapter {
    /// Empty for a chapter that is called by its number.
    pub name: String,
    /// The side at the bottom of the board, which is the one that is practised.
    pub orientation: Side,
    /// Those with whom the study is shared may practise it, but not read it.
    pub is_exercise: bool,
    pub record: Record,
}

impl From<Record> for Chapter {
    fn from(record: Record) -> Chapter {
        let (game, turn) = (record.main_line().start().game(), record.main_line().start().turn());
        let tagged = tag(&record, ORIENTATION).and_then(|side| side.to_lowercase().parse::<Side>().ok());
        let players = || Some(format!("{} – {}", tag(&record, "White")?, tag(&record, "Black")?));
        let named = tag(&record, CHAPTER_NAME).or_else(|| Some(names_in_event(&record)?.1)).map(str::to_owned);
        let other = || tag(&record, "Event").or_else(|| tag(&record, "White")).map(str::to_owned);
        Chapter {
            name: visible(&named.or_else(players).or_else(other).unwrap_or_default()),
            orientation: tagged.filter(|side| game.has_side(*side)).unwrap_or(turn),
            is_exercise: tag(&record, MODE) == Some(EXERCISE),
            record,
        }
    }
}

impl Chapter {
    /// The chapter as one game of a study's file.
    pub fn into_pgn(mut self, study: &str) -> String {
        self.record.set_tag(STUDY_NAME, study);
        if !self.name.is_empty() {
            self.record.set_tag(CHAPTER_NAME, &self.name);
        }
        self.record.set_tag(ORIENTATION, self.orientation.code());
        if self.is_exercise || self.record.tag(MODE) == Some(EXERCISE) {
            self.record.set_tag(MODE, if self.is_exercise { EXERCISE } else { "normal" });
        }
        self.record.write(Letters::English)
    }

    /// The record as it is stored, if it is within the limits.
    pub(crate) fn stored(&self) -> Result<String, StudyError> {
        let text =
            (self.record.main_line().total_plies() <= limits::PLIES).then(|| self.record.write(Letters::English));
        text.filter(|text| text.len() <= limits::CHAPTER_BYTES)
            .ok_or_else(|| StudyError::LargeChapter(self.name.clone()))
    }
}

/// The studies in a file, in order. Games that name no study make up one, called `otherwise`.
pub fn studies_in(records: Vec<Record>, otherwise: &str) -> Vec<(String, Vec<Chapter>)> {
    let mut studies: Vec<(String, Vec<Chapter>)> = Vec::new();
    for record in records {
        let name = visible(tag(&record, STUDY_NAME).or_else(|| Some(names_in_event(&record)?.0)).unwrap_or(otherwise));
        match studies.iter_mut().find(|(known, _)| *known == name) {
            Some((_, chapters)) => chapters.push(record.into()),
            None => studies.push((name, vec![record.into()])),
        }
    }
    studies
}

/// A name that someone typed, with single spaces and nothing invisible.
pub fn clean_name(typed: &str) -> Result<String, StudyError> {
    match visible(typed) {
        name if name.is_empty() => Err(StudyError::NoName),
        name if name.chars().count() > limits::NAME => Err(StudyError::LongName),
        name => Ok(name),
    }
}

fn visible(text: &str) -> String {
    let words = text.split_whitespace().map(|word| word.replace(is_invisible, ""));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// A tag that says something.
fn tag<'a>(record: &'a Record, name: &str) -> Option<&'a str> {
    record.tag(name).map(str::trim).filter(|value| !["", "?"].contains(value))
}

/// Older lichess files have the study's and the chapter's name only in `Event`.
fn names_in_event(record: &Record) -> Option<(&str, &str)> {
    tag(record, "Site").filter(|site| site.contains("/study/"))?;
    tag(record, "Event")?.split_once(": ")
}

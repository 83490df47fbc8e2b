//! The positions in which pupils went wrong, with their moves counted across the class.

use std::{cmp::Reverse, collections::BTreeMap};

use serde::Serialize;
use tabuleiro_club::Member;
use tabuleiro_course::{Exercise, Lesson};
use tabuleiro_puzzles::Puzzle;
use tabuleiro_rules::Move;
use tabuleiro_study::Opened;
use tabuleiro_training::{Attempt, Verdict};
use tabuleiro_words::Language;
use ts_rs::TS;

use crate::question::{Question, written};

/// One pupil's wrong move.
pub(crate) struct Slip<'a> {
    pub(crate) place: Place<'a>,
    /// `None` if they had the answer shown without trying.
    pub(crate) played: Option<Move>,
}

pub(crate) enum Place<'a> {
    Exercise { lesson: &'a Lesson, exercise: &'a Exercise, board: String },
    Puzzle { puzzle: Box<Puzzle>, so_far: Vec<Move> },
    Chapter { number: usize, chapter: &'a Opened, path: String },
}

#[derive(Debug, Serialize, TS)]
pub struct Stumble {
    /// The same in every report.
    pub key: String,
    pub question: Question,
    /// How many went wrong here.
    pub pupils: usize,
    /// The commonest first.
    pub tries: Vec<Try>,
}

#[derive(Debug, Serialize, TS)]
#[ts(rename = "WrongTry")]
pub struct Try {
    /// `None` for having the answer shown.
    #[serde(rename = "move")]
    #[ts(type = "Move | null")]
    pub played: Option<Move>,
    pub written: Option<String>,
    /// Each pupil counts once, however often they tried it.
    pub names: Vec<String>,
}

impl Slip<'_> {
    pub(crate) fn all_in(Attempt { puzzle, work, result, .. }: &Attempt) -> Vec<Slip<'static>> {
        let slip = |ply: usize, played| {
            let so_far = work.moves.iter().take(ply).copied().collect();
            Slip { place: Place::Puzzle { puzzle: Box::new(puzzle.clone()), so_far }, played }
        };
        if work.wrong.is_empty() && *result == Some(Verdict::Missed) {
            return vec![slip(0, None)];
        }
        work.wrong.iter().map(|wrong| slip(wrong.ply, Some(wrong.played))).collect()
    }

    pub(crate) fn has_theme(&self, code: &str) -> bool {
        matches!(&self.place, Place::Puzzle { puzzle, .. } if puzzle.has_theme(code))
    }
}

impl Place<'_> {
    fn key(&self) -> String {
        match self {
            Place::Exercise { lesson, exercise, board } => format!("lesson {} {} {board}", lesson.id, exercise.id),
            Place::Puzzle { puzzle, so_far } => {
                so_far.iter().fold(format!("puzzle {}", puzzle.id), |key, played| format!("{key} {played}"))
            }
            Place::Chapter { chapter, path, .. } => format!("chapter {} {path}", chapter.heading.id).trim().to_owned(),
        }
    }

    fn question(&self, language: Language) -> Option<Question> {
        match self {
            Place::Exercise { lesson, exercise, board } => Question::in_exercise(lesson, exercise, board, language),
            Place::Puzzle { puzzle, so_far } => Some(Question::of_puzzle(puzzle, so_far, language)),
            Place::Chapter { number, chapter, path } => {
                Question::of_chapter(*number, chapter, &path.parse().ok()?, language)
            }
        }
    }
}

/// Those at which most pupils stumbled come first. The slips must come pupil by pupil.
pub(crate) fn stumbles(slips: &[(&Member, Slip<'_>)], most: usize, language: Language) -> Vec<Stumble> {
    let mut places: BTreeMap<String, Vec<(&Member, &Slip<'_>)>> = BTreeMap::new();
    for (member, slip) in slips {
        places.entry(slip.place.key()).or_default().push((member, slip));
    }
    let pupils = |slips: &[(&Member, &Slip<'_>)]| slips.chunk_by(|a, b| a.0.id == b.0.id).count();
    let mut places: Vec<_> = places.into_iter().collect();
    places.sort_by_cached_key(|(_, slips)| (Reverse(pupils(slips)), slips.iter().all(|it| it.1.played.is_none())));

    let stumble = |(key, slips): (String, Vec<(&Member, &Slip<'_>)>)| {
        let question = slips[0].1.place.question(language)?;
        let mut moves: Vec<(Option<Move>, Vec<&Member>)> = Vec::new();
        for &(member, slip) in &slips {
            match moves.iter_mut().find(|(played, _)| *played == slip.played) {
                Some((_, members)) if members.iter().any(|known| known.id == member.id) => {}
                Some((_, members)) => members.push(member),
                None => moves.push((slip.played, vec![member])),
            }
        }
        moves.sort_by_key(|(played, members)| (played.is_none(), Reverse(members.len())));
        let tries = moves.into_iter().map(|(played, members)| Try {
            played,
            written: played.map(|played| written(&question.position, played, language)),
            names: members.iter().map(|member| member.name.clone()).collect(),
        });
        Some(Stumble { key, pupils: pupils(&slips), tries: tries.collect(), question })
    };
    places.into_iter().filter_map(stumble).take(most).collect()
}

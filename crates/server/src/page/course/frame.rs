//! One picture of an exercise, as the page gets it.

use std::collections::BTreeMap;

use serde::Serialize;
use tabuleiro_course::Frame;
use tabuleiro_rules::{Move, Square};
use tabuleiro_words::Language;
use ts_rs::TS;

use crate::page::narrator::NarratedView;

#[derive(Serialize, TS)]
pub(in crate::page) struct LessonFrame {
    view: NarratedView,
    #[ts(type = "Square[]")]
    stars: Vec<Square>,
    #[ts(type = "Square[]")]
    rocks: Vec<Square>,
    /// Where a king that has no move cannot go.
    #[ts(type = "Square[]")]
    barred: Vec<Square>,
    /// The square that is to be found by its name.
    #[ts(type = "Square | null")]
    wanted: Option<Square>,
    /// As in PGN: `Ge2e4`, `Rd5`.
    shapes: Vec<String>,
    /// In an example, the move that a hand makes from here.
    #[ts(type = "Move | null")]
    next: Option<Move>,
}

impl LessonFrame {
    pub(super) fn new(frame: Frame, next: Option<Move>, language: Language) -> LessonFrame {
        let Frame { view, stars, rocks, barred, wanted, shapes } = frame;
        let news = language.news_of_view(&view, &BTreeMap::new());
        let shapes = shapes.iter().map(ToString::to_string).collect();
        LessonFrame { view: NarratedView { view, news }, stars, rocks, barred, wanted, shapes, next }
    }

    pub(super) fn all(frames: Vec<Frame>, language: Language) -> Vec<LessonFrame> {
        frames.into_iter().map(|frame| LessonFrame::new(frame, None, language)).collect()
    }
}

//! The proof of an explanation, as programs and the page get it.

use serde::Serialize;
use tabuleiro_engine::{review::Cause, tactics::Tactic};
use tabuleiro_rules::{
    Move, Position,
    pgn::{Shape, ShapeColor},
};
use ts_rs::TS;

use super::notation::notation_of;

#[derive(Clone, Debug, Serialize, TS)]
pub struct Proof {
    pub kind: &'static str,
    /// From the position before the move.
    #[ts(type = "Move[]")]
    pub line: Vec<Move>,
    pub line_notation: Vec<String>,
    /// The net material along the line, for a kind that is about material.
    pub points: u32,
    #[ts(inline)]
    pub idea: Option<Picture>,
}

/// How to draw a tactical idea.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Picture {
    /// Its name on lichess, if it has one.
    pub theme: Option<&'static str>,
    /// The index in the line of the move that carries it out.
    pub key: usize,
    /// How many moves of the line lead to the board that the shapes are for.
    pub after: usize,
    /// As PGN writes them: red for attacks and their targets, blue for defences that fail.
    pub shapes: Vec<String>,
}

impl Proof {
    pub fn new(before: &Position, cause: &Cause) -> Proof {
        Proof {
            kind: cause.kind.code(),
            line: cause.line.clone(),
            line_notation: notation_of(before, &cause.line),
            points: cause.kind.points(),
            idea: cause.tactic.as_ref().map(Picture::new),
        }
    }
}

impl Picture {
    pub fn new(tactic: &Tactic) -> Picture {
        let idea = &tactic.idea;
        let arrow = |color| move |way: Move| Shape::new(color, way.from(), way.to());
        let shapes = (idea.attacks().into_iter().map(arrow(ShapeColor::Red)))
            .chain(idea.defences().into_iter().map(arrow(ShapeColor::Blue)))
            .chain(idea.marks().into_iter().map(|square| Shape::new(ShapeColor::Red, square, square)));
        let shapes = shapes.map(|shape| shape.to_string()).collect();
        Picture { theme: idea.theme(), key: tactic.ply, after: tactic.plies_to_picture(), shapes }
    }
}

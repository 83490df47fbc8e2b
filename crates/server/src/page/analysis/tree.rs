//! A move tree as the page gets it. It holds enough to draw any of its boards without asking again.

use std::collections::BTreeMap;

use axum::Json;
use serde::{Deserialize, Serialize};
use tabuleiro_host::protocol::Create;
use tabuleiro_rules::{
    Game, Letters, Move, Piece, Position, Setup, Side, Square,
    pgn::{Node, Record, Shape},
};
use tabuleiro_words::Language;
use ts_rs::TS;

use crate::page::{asker::Asker, complaint::Complaint};

/// A position as text, which may be only a diagram.
#[derive(Clone, Serialize, Deserialize, TS)]
pub(in crate::page) struct Start {
    #[ts(type = "Game")]
    game: Game,
    position: String,
    chess960: bool,
}

#[derive(Serialize, TS)]
pub(in crate::page) struct Tree {
    start: Start,
    size: u8,
    #[ts(type = "Side")]
    first: Side,
    first_number: u32,
    is_diagram: bool,
    #[ts(type = "Record<Square, Piece>")]
    board: BTreeMap<Square, Piece>,
    #[ts(type = "Square | null")]
    check: Option<Square>,
    notes: Notes,
    tags: BTreeMap<String, String>,
    /// A move comes before those that follow it, and the main line before its variations.
    moves: Vec<TreeMove>,
    pgn: String,
}

#[derive(Serialize, TS)]
pub(in crate::page) struct TreeMove {
    /// From 1. It follows the latest move of the ply before.
    ply: usize,
    /// `None` for a null move.
    #[serde(rename = "move")]
    #[ts(type = "Move | null")]
    played: Option<Move>,
    notation: String,
    /// What stands on each square that the move changes.
    #[ts(type = "Record<Square, Piece | null>")]
    changes: BTreeMap<Square, Option<Piece>>,
    #[ts(type = "Square | null")]
    check: Option<Square>,
    notes: Notes,
}

/// Most moves have none, so whatever is empty is left out.
#[derive(Serialize, TS)]
#[ts(optional_fields)]
pub(in crate::page) struct Notes {
    /// The comment that opens a variation.
    #[serde(skip_serializing_if = "Option::is_none")]
    before: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    nags: Option<Vec<u8>>,
    /// As PGN writes them: `Ge2e4` is a green arrow, and `Rd5` a red circle.
    #[serde(skip_serializing_if = "Option::is_none")]
    shapes: Option<Vec<String>>,
    /// The milliseconds that the player had left.
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<u64>,
}

impl Start {
    pub(super) fn of(position: &Position) -> Start {
        Start { game: position.game(), position: position.to_string(), chess960: position.is_chess960() }
    }

    pub(super) fn read(&self, language: Language) -> Result<Position, Complaint> {
        read_setup(&Setup::new(self.game).position(&self.position).chess960(self.chess960), language)
    }
}

pub(super) fn read_setup(setup: &Setup, language: Language) -> Result<Position, Complaint> {
    setup.diagram().map_err(|error| Complaint::bad_input(language.setup_error(&error)))
}

impl Tree {
    pub(in crate::page) fn of(record: &Record) -> Tree {
        let root = record.main_line().root();
        let start = root.position();
        Tree {
            start: Start::of(start),
            size: start.size(),
            first: start.turn(),
            first_number: start.move_number(),
            is_diagram: start.is_diagram(),
            board: start.pieces().into_iter().collect(),
            check: start.checked_king(),
            notes: Notes::of(root),
            tags: record.tags().map(|(name, value)| (name.to_owned(), value.to_owned())).collect(),
            moves: root.walk().filter_map(|(ply, node)| TreeMove::of(ply, node)).collect(),
            pgn: record.write(Letters::English),
        }
    }
}

impl TreeMove {
    /// `None` for the start of the game.
    fn of(number: usize, node: Node<'_>) -> Option<TreeMove> {
        let (ply, after) = (node.ply()?, node.position());
        let squares = ply.before().pieces().into_iter().chain(after.pieces()).map(|(square, _)| square);
        let changed = squares.filter(|&square| ply.before().piece_at(square) != after.piece_at(square));
        Some(TreeMove {
            ply: number,
            played: ply.played(),
            notation: ply.write(Letters::English),
            changes: changed.map(|square| (square, after.piece_at(square))).collect(),
            check: after.checked_king(),
            notes: Notes::of(node),
        })
    }
}

impl Notes {
    fn of(node: Node<'_>) -> Notes {
        fn unless_empty<T: Default + PartialEq>(value: T) -> Option<T> {
            (value != T::default()).then_some(value)
        }
        let notes = node.notes();
        Notes {
            before: unless_empty(notes.before),
            text: unless_empty(notes.text),
            nags: unless_empty(notes.nags),
            shapes: unless_empty(notes.shapes.iter().map(Shape::to_string).collect()),
            clock: notes.clock.map(|left| left.as_millis() as u64),
        }
    }
}

/// A tree with no moves yet.
pub(super) async fn start(asker: Asker, Json(create): Json<Create>) -> Result<Json<Tree>, Complaint> {
    Ok(Json(Tree::of(&Record::new(read_setup(&create.setup(), asker.language)?))))
}

//! A board as plain data, so that front ends draw it without knowing any rule.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};
use tabuleiro_engine::blame;
use tabuleiro_openings::{Opening, opening_of};
use tabuleiro_rules::{Ability, Change, Letters, Match, Move, Piece, Position, Side, Square};
use ts_rs::TS;

pub type BySide<T> = BTreeMap<Side, T>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct View {
    pub ply: usize,
    pub position: String,
    #[ts(type = "Side")]
    pub turn: Side,
    pub move_number: u32,
    pub size: u8,
    #[ts(type = "Record<Square, Piece>")]
    pub board: BTreeMap<Square, Piece>,
    #[ts(type = "Move[]")]
    pub legal: Vec<Move>,
    /// What each legal move would convert, for those that convert anything.
    #[ts(type = "Record<Move, Square[]>")]
    pub conversions: BTreeMap<Move, Vec<Square>>,
    /// The king that is in check.
    #[ts(type = "Square | null")]
    pub check: Option<Square>,
    /// From each piece that gives it to that king.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<String>>", optional)]
    pub checks: Vec<Move>,
    pub last: Option<LastMove>,
    #[ts(type = "BySide<number>")]
    pub points: BySide<u32>,
    /// The pieces that each side has captured.
    #[ts(type = "BySide<Piece[]>")]
    pub captured: BySide<Vec<Piece>>,
    /// The last position on the way here that has a name.
    #[serde(default)]
    pub opening: Option<Arc<Opening>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct LastMove {
    #[serde(rename = "move")]
    #[ts(type = "Move")]
    pub played: Move,
    /// In English letters.
    pub notation: String,
    #[ts(type = "Piece")]
    pub piece: Piece,
    /// Each piece's way: one, or in castling the king's and then the rook's.
    #[ts(type = "[Square, Square][]")]
    pub slides: Vec<[Square; 2]>,
    #[ts(type = "Piece | null")]
    pub captured: Option<Piece>,
    #[ts(type = "Square[]")]
    pub converted: Vec<Square>,
}

impl View {
    /// Whether the pieces are chess figures, and not signs.
    pub fn has_figures(&self) -> bool {
        self.board.values().all(|piece| piece.role().is_some())
    }

    /// The board of a match as it stands.
    pub fn of(game: &Match) -> View {
        let position = game.position();
        let sides = position.game().sides();
        let legal = game.legal_moves();
        let has_conversions = position.game().description().has(Ability::Conversions);
        let converts = |&next: &Move| Some((next, position.play(next).ok()?.1.converted().to_vec()));
        View {
            ply: game.plies(),
            position: position.to_string(),
            turn: position.turn(),
            move_number: position.move_number(),
            size: position.size(),
            board: position.pieces().into_iter().collect(),
            conversions: legal
                .iter()
                .filter(|_| has_conversions)
                .filter_map(converts)
                .filter(|(_, squares)| !squares.is_empty())
                .collect(),
            legal,
            check: position.checked_king(),
            checks: blame::checks(position),
            last: game.changes().last().map(|change| LastMove::new(&game.positions()[game.plies() - 1], change)),
            points: sides.map(|side| (side, game.points(side))).into(),
            captured: sides.map(|side| (side, game.captured_by(side))).into(),
            opening: opening_of(game.positions()),
        }
    }

    /// The board as it stood after so many plies, if the match is that long.
    pub fn at(game: &Match, ply: usize) -> Option<View> {
        let mut earlier = game.clone();
        for _ in 0..game.plies().checked_sub(ply)? {
            earlier.undo();
        }
        Some(View::of(&earlier))
    }
}

impl LastMove {
    fn new(before: &Position, change: &Change) -> LastMove {
        let played = change.played();
        let ways = change.castled().map_or(vec![played], Vec::from);
        LastMove {
            played,
            notation: before.write_move(played, Letters::English).unwrap_or_else(|_| played.to_string()),
            piece: change.piece(),
            slides: ways.iter().map(|way| [way.from(), way.to()]).collect(),
            captured: change.captured().map(|(_, piece)| piece),
            converted: change.converted().to_vec(),
        }
    }
}

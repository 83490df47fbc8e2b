//! What `tools/cruzes` needs in order to learn the weights of the top level.

use std::{sync::atomic::AtomicBool, time::Duration};

use tabuleiro_rules::{Match, Position};

pub use super::shapes::FEATURES;
use super::{board::Board, limits::Limits, search::search_within};
use crate::{Analysis, request::Request};

/// Each feature of a position, as often as it occurs, and what plain counting makes of it for plus.
pub fn features(position: &Position) -> (Vec<usize>, i32) {
    let board = Board::new(position, false);
    let mut found: Vec<_> = board.whole_board_features().collect();
    (0..board.pieces.len()).for_each(|piece| board.each_shape(piece, piece, |feature| found.push(feature)));
    (found, board.count().0 * [1, -1][board.turn])
}

/// The top level's search, cut down to so many nodes.
pub fn think(game: &Match, nodes: u64, seed: u64) -> Analysis {
    let request = Request::level(8, seed, Duration::MAX);
    search_within(game, &request, Limits { nodes, ..Limits::of(request.effort) }, &AtomicBool::new(false)).0
}

//! The analysis board and the position editor. These routes keep nothing: the page sends the tree or the moves each time.

pub(super) mod board;
pub(super) mod edit;
pub(super) mod editor;
pub(super) mod engine;
pub(super) mod paste;
#[cfg(test)]
mod tests;
pub(super) mod tree;

use std::sync::Arc;

use axum::{Router, extract::DefaultBodyLimit, routing::post};

use super::site::Site;
use crate::limits;

pub(super) use {edit::Edit, tree::Tree};

/// Bytes that a ply may take in a request, on the largest board.
const PLY_BYTES: usize = 12;

pub(super) fn routes() -> Router<Arc<Site>> {
    let with_tree = Router::new()
        .route("/page/analysis/edit", post(edit::edit))
        .route("/page/analysis/paste", post(paste::paste))
        .layer(DefaultBodyLimit::max(limits::TREE_REQUEST));
    Router::new()
        .route("/page/analysis/start", post(tree::start))
        .route("/page/analysis/board", post(board::board))
        .route("/page/analysis/move", post(board::meant))
        .route("/page/analysis/engine", post(engine::engine))
        .route("/page/editor/read", post(editor::read))
        .route("/page/editor/arrange", post(editor::arrange))
        .layer(DefaultBodyLimit::max(limits::TREE_PLIES * PLY_BYTES))
        .merge(with_tree)
}

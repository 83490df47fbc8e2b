//! Solving puzzles, making them of a player's own games, and importing them.

pub(super) mod importing;
pub(super) mod menu;
pub(super) mod mistakes;
pub(super) mod shelf;
pub(super) mod shown;
pub(super) mod solving;

use std::sync::Arc;

use axum::{
    Extension, Router,
    extract::DefaultBodyLimit,
    routing::{get, post},
};

use super::{site::Site, thinker::Queue};
use crate::limits;

pub(super) fn routes() -> Router<Arc<Site>> {
    let judges = Arc::new(Queue::new(limits::PUZZLE_MOVES_AT_ONCE, limits::PUZZLE_MOVES));
    let searchers = Arc::new(Queue::new(limits::REVIEWS_AT_ONCE, limits::REVIEWS));
    let imports = Extension(Arc::new(importing::Imports::default()));
    Router::new()
        .route("/page/puzzles", get(menu::menu))
        .route("/page/puzzles/progress/{member}", get(menu::of_member))
        .route("/page/puzzles/next", post(solving::next))
        .route("/page/puzzles/attempts/{id}", post(solving::step).layer(Extension(judges)))
        .route("/page/puzzles/mistakes", post(mistakes::search).layer(Extension(searchers)))
        .route("/page/puzzles/imported", get(importing::status).layer(imports.clone()))
        .route("/page/puzzles/stop", post(importing::stop).layer(imports.clone()))
        .route("/page/puzzles/clear", post(importing::clear).layer(imports.clone()))
        .route("/page/puzzles/import", post(importing::import).layer((imports, DefaultBodyLimit::disable())))
}

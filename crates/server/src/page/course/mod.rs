//! The course: its path, its lessons, and the steps of an exercise.

pub(super) mod frame;
pub(super) mod lessons;
pub(super) mod step;

use std::sync::Arc;

use axum::{
    Extension, Router,
    routing::{get, post},
};

use super::{site::Site, thinker::Queue};

/// Moves that are judged at once, and the places in their queue: one for each device of several classes.
const AT_ONCE: usize = 4;
const PLACES: usize = 256;

pub(super) fn routes() -> Router<Arc<Site>> {
    Router::new()
        .route("/page/course", get(lessons::path))
        .route("/page/course/{lesson}", get(lessons::show))
        .route("/page/course/{lesson}/pgn", get(lessons::file))
        .route("/page/course/{lesson}/steps", post(step::step))
        .layer(Extension(Arc::new(Queue::new(AT_ONCE, PLACES))))
}

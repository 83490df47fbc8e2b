//! The club's tournaments. The teacher changes them, members look and report, and nobody else sees anything.

pub(super) mod jobs;
pub(super) mod looking;
pub(super) mod teaching;

use std::sync::Arc;

use axum::{
    Router,
    routing::{get, post},
};

use super::site::Site;

pub(super) fn routes() -> Router<Arc<Site>> {
    Router::new()
        .route("/page/events", get(looking::list).post(teaching::create))
        .route("/page/events/advice", post(teaching::advice))
        .route("/page/events/candidates", get(teaching::candidates))
        .route("/page/events/summons", get(looking::summons))
        .route("/page/events/member/{member}", get(looking::of_member))
        .route("/page/events/{id}", get(looking::event).post(teaching::change))
        .route("/page/events/{id}/delete", post(teaching::delete))
        .route("/page/events/{id}/say", post(looking::say))
        .route("/page/events/{id}/players/{entrant}", get(looking::card))
        .route("/page/events/{id}/players/{entrant}/why/{round}", get(looking::why))
}

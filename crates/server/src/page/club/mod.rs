//! The club's members: the teacher's routes, and those by which pupils enter and see their pages.

pub(super) mod entering;
mod jobs;
pub(super) mod members;

use std::sync::Arc;

use axum::{
    Router,
    routing::{get, post},
};

use super::site::Site;

pub(super) fn routes() -> Router<Arc<Site>> {
    Router::new()
        .route("/page/club/who", get(entering::who))
        .route("/page/club/enter", post(entering::by_code))
        .route("/page/club/add", post(members::add))
}

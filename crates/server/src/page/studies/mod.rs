//! Studies, practising their chapters, and presentations taught from them.

pub(super) mod chapter;
pub(super) mod files;
pub(super) mod following;
pub(super) mod practice;
pub(super) mod presentations;
pub(super) mod presenting;
pub(super) mod student;
pub(super) mod study;

use std::sync::Arc;

use axum::{
    Extension, Router,
    extract::DefaultBodyLimit,
    routing::{get, post},
};

use super::site::Site;
use crate::limits;

pub(super) fn routes() -> Router<Arc<Site>> {
    Router::new()
        .route("/page/studies", get(study::list))
        .route("/page/studies/import", post(files::import))
        .route("/page/studies/{study}", get(study::show).post(study::change))
        .route("/page/studies/{study}/pgn", get(files::export))
        .route("/page/studies/{study}/{chapter}", get(chapter::read).post(chapter::edit))
        .route("/page/studies/{study}/{chapter}/practice", post(practice::practise))
        .route("/page/presentations", get(following::list))
        .route("/page/presentations/{study}", get(presenting::attend).post(presenting::show))
        .route("/page/presentations/{study}/end", post(presenting::end))
        .route("/page/presentations/{study}/admit", post(presenting::admit))
        .route("/page/presentations/{study}/names", get(presenting::names))
        .route("/page/presentations/{study}/follow", post(following::follow))
        .route("/page/presentations/{study}/answer", post(following::answer))
        .layer(DefaultBodyLimit::max(limits::TREE_REQUEST))
        .layer(Extension(Arc::new(presentations::Presentations::default())))
}

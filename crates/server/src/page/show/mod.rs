//! An event outside its own screens: on a projector, on paper and in files.

mod exporting;
mod games;
pub(super) mod importing;
pub(super) mod live;
pub(super) mod tables;
pub(super) mod workbook;

use std::sync::Arc;

use axum::{
    Router,
    routing::{get, post},
};

use super::site::Site;

pub(super) fn routes() -> Router<Arc<Site>> {
    Router::new()
        .route("/page/events/import", post(importing::import))
        .route("/page/events/{id}/live", post(live::boards))
        .route("/page/events/{id}/tables/{kind}", get(exporting::tables))
        .route("/page/events/{id}/pgn", get(exporting::pgn))
        .route("/page/events/{id}/trf", get(exporting::trf))
        .route("/page/events/{id}/xlsx", get(exporting::xlsx))
}

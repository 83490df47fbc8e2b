//! Homework, the teacher's results, and worksheets.

mod jobs;
pub(super) mod results;
mod setting;
mod spreadsheet;
mod worksheet;

use std::sync::Arc;

use axum::{
    Router,
    routing::{get, post},
};

use super::site::Site;

pub(super) fn routes() -> Router<Arc<Site>> {
    Router::new()
        // Anyone's.
        .route("/page/homework/own", get(results::own))
        .route("/page/homework/worksheet", post(worksheet::make))
        // The teacher's.
        .route("/page/homework/set", post(setting::set))
        .route("/page/homework/change", post(setting::change))
        .route("/page/homework/delete", post(setting::delete))
        .route("/page/homework/list", post(results::list))
        .route("/page/homework/report", post(results::report))
        .route("/page/homework/teach", post(results::teach))
        .route("/page/homework/xlsx", post(spreadsheet::xlsx))
}

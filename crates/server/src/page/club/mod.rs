//! The club's members: the teacher's routes, and those by which pupils enter and see their pages.

pub(super) mod backup;
pub(super) mod cards;
pub(super) mod entering;
pub(super) mod importing;
mod jobs;
pub(super) mod members;
pub(super) mod profile;
mod results;

use std::sync::Arc;

use axum::{
    Router,
    extract::DefaultBodyLimit,
    routing::{get, post},
};

use super::site::Site;

/// Room for the ids of a whole club.
const MANY_IDS: DefaultBodyLimit = DefaultBodyLimit::max(1 << 20);

pub(super) fn routes() -> Router<Arc<Site>> {
    Router::new()
        // Anyone's.
        .route("/page/club/who", get(entering::who))
        .route("/page/club/enter", post(entering::by_code))
        .route("/page/club/leave", post(entering::leave))
        // A club tablet's.
        .route("/page/club/names", get(entering::names))
        .route("/page/club/pick", post(entering::by_pictures))
        // A member's.
        .route("/page/club/members", get(members::list))
        .route("/page/club/members/{id}", get(profile::show))
        // The teacher's.
        .route("/page/club/add", post(members::add))
        .route("/page/club/edit", post(members::edit))
        .route("/page/club/archive", post(members::archive).layer(MANY_IDS))
        .route("/page/club/merge", post(members::merge))
        .route("/page/club/erase", post(members::erase).layer(MANY_IDS))
        .route("/page/club/import", post(importing::import))
        .route("/page/club/cards", post(cards::list).layer(MANY_IDS))
        .route("/page/club/reset", post(cards::reset))
        .route("/page/club/settings", get(cards::settings).post(cards::set_up))
        .route("/page/club/tablet-code", post(cards::tablet_code))
        .route("/page/club/forget-tablets", post(cards::forget_tablets))
        .route("/page/club/result", post(results::record))
        .route("/page/club/correct", post(results::correct))
        .route("/page/club/progress", post(results::progress))
        .route("/page/club/backup", get(backup::download))
        .route("/page/club/restore", post(backup::restore))
}

//! The owner's link, and the owner's button that stops the server.

use std::{sync::Arc, time::Duration};

use axum::{Json, extract::State, http::StatusCode};
use serde::{Deserialize, Serialize};
use tabuleiro_host::Token;
use ts_rs::TS;

use super::{asker::Teacher, site::Site};

#[derive(Deserialize)]
pub(super) struct Shown {
    secret: Token,
}

#[derive(Serialize, TS)]
pub(super) struct OwnerCheck {
    owner: bool,
}

/// Checks a link before the page keeps it, so that a wrong one never replaces a good one.
pub(super) async fn check(State(server): State<Arc<Site>>, Json(shown): Json<Shown>) -> Json<OwnerCheck> {
    Json(OwnerCheck { owner: shown.secret.hash() == server.secret.hash() })
}

pub(super) async fn stop(State(server): State<Arc<Site>>, _: Teacher) -> StatusCode {
    // A moment later, so that this answer gets out first.
    tokio::spawn(async move {
        tokio::time::sleep(Duration::from_millis(200)).await;
        server.stop();
    });
    StatusCode::NO_CONTENT
}

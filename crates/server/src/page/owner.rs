//! Checks an owner's link before the page keeps it, so that a wrong one never replaces a good one.

use std::sync::Arc;

use axum::{Json, extract::State};
use serde::{Deserialize, Serialize};
use tabuleiro_host::Token;
use ts_rs::TS;

use super::site::Site;

#[derive(Deserialize)]
pub(super) struct Shown {
    secret: Token,
}

#[derive(Serialize, TS)]
pub(super) struct OwnerCheck {
    owner: bool,
}

pub(super) async fn check(State(server): State<Arc<Site>>, Json(shown): Json<Shown>) -> Json<OwnerCheck> {
    Json(OwnerCheck { owner: shown.secret.hash() == server.secret.hash() })
}

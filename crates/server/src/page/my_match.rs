//! The rating at which "My match" would play whoever is asking.

use axum::Json;
use serde::{Deserialize, Serialize};
use tabuleiro_host::clean_name;
use tabuleiro_rules::Game;
use ts_rs::TS;

use super::{complaint::Complaint, learner::Learning};

#[derive(Deserialize)]
pub(super) struct Wanted {
    game: Game,
    /// The name that they will play under.
    name: Option<String>,
}

#[derive(Serialize, TS)]
pub(super) struct MyMatch {
    rating: u16,
}

pub(super) async fn rating(learning: Learning, Json(wanted): Json<Wanted>) -> Result<Json<MyMatch>, Complaint> {
    let name = clean_name(wanted.name.as_deref()).unwrap_or_default();
    let rating = learning.read(move |store, learner| store.my_match(learner, wanted.game, name.as_deref())).await?;
    Ok(Json(MyMatch { rating }))
}

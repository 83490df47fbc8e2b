//! The board that a new game would start from.

use axum::Json;
use serde::Serialize;
use tabuleiro_host::protocol::{Create, View};
use tabuleiro_rules::Match;
use tabuleiro_words::say;
use ts_rs::TS;

use super::asker::Asker;

#[derive(Serialize, TS)]
pub(super) struct Preview {
    /// `None` when the set-up is no position at all.
    view: Option<View>,
    /// Why no game can start from it.
    fault: Option<String>,
}

/// The page asks as the user types, so a fault is an ordinary answer.
pub(super) async fn preview(asker: Asker, Json(create): Json<Create>) -> Json<Preview> {
    Json(match create.setup().lot(create.seed.unwrap_or_default()).start() {
        Ok(position) => {
            let game = Match::new(position);
            let fault = game.outcome().map(|_| say!(asker.language, "web-position-is-over"));
            Preview { view: Some(View::of(&game)), fault }
        }
        Err(error) => Preview { view: None, fault: Some(asker.language.setup_error(&error)) },
    })
}

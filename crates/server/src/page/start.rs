//! The board that a new game would start from.

use axum::Json;
use serde::{Deserialize, Serialize};
use tabuleiro_host::protocol::{Create, View};
use tabuleiro_rules::{Match, Position, Setup, SetupError, Side};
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

#[derive(Deserialize)]
pub(super) struct Wanted {
    #[serde(flatten)]
    create: Create,
    /// The side that gives odds, and their code.
    odds: Option<(Side, String)>,
}

impl Wanted {
    fn start(&self) -> Result<Position, SetupError> {
        let start = self.create.setup().lot(self.create.seed.unwrap_or_default()).start()?;
        let Some((giver, code)) = &self.odds else { return Ok(start) };
        let odds = start.game().description().odds().iter().find(|odds| odds.code() == code);
        let draft = start.draft().with_odds(*giver, *odds.ok_or(SetupError::NoSuchOption(start.game(), "odds"))?);
        Setup::new(start.game()).position(&draft.to_string()).chess960(start.is_chess960()).start()
    }
}

/// The page asks as the user types, so a fault is an ordinary answer.
pub(super) async fn preview(asker: Asker, Json(wanted): Json<Wanted>) -> Json<Preview> {
    Json(match wanted.start() {
        Ok(position) => {
            let game = Match::new(position);
            let fault = game.outcome().map(|_| say!(asker.language, "web-position-is-over"));
            Preview { view: Some(View::of(&game)), fault }
        }
        Err(error) => Preview { view: None, fault: Some(asker.language.setup_error(&error)) },
    })
}

//! Why a move is not allowed, in words and as arrows, for any board of the page.

use axum::{Json, http::StatusCode};
use serde::{Deserialize, Serialize};
use tabuleiro_engine::blame;
use tabuleiro_rules::{Game, Move, Setup};
use ts_rs::TS;

use super::{asker::Asker, complaint::Complaint};

#[derive(Deserialize)]
pub(super) struct Tried {
    game: Game,
    position: String,
    #[serde(default)]
    chess960: bool,
    /// As it was made or typed, or the square of a piece that cannot move.
    #[serde(rename = "move")]
    text: String,
}

#[derive(Serialize, TS)]
pub(super) struct MoveRefusal {
    message: String,
    #[ts(type = "Move[]")]
    arrows: Vec<Move>,
}

/// `null` for a legal move.
pub(super) async fn explain(asker: Asker, Json(tried): Json<Tried>) -> Result<Json<Option<MoveRefusal>>, Complaint> {
    let (language, text) = (asker.language, tried.text.trim());
    let position = (Setup::new(tried.game).position(&tried.position).chess960(tried.chess960).start())
        .map_err(|error| Complaint(StatusCode::UNPROCESSABLE_ENTITY, language.setup_error(&error)))?;
    let is_own = |square: &_| position.piece_at(*square).is_some_and(|piece| piece.side() == position.turn());
    let error = match text.parse().ok().filter(is_own) {
        Some(square) => position.moves_from(square).err(),
        None => position.read_move(text, language.letters()).err(),
    };
    Ok(Json(error.map(|error| MoveRefusal {
        message: language.move_error(&error),
        arrows: blame::refusal(&position, &error, text, language.letters()),
    })))
}

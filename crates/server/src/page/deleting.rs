//! Deleting a saved game. A key is never enough, since spectators and anyone with a replay's link hold one.
//!
//! The owner may delete any game. Anyone else may delete only a game that is theirs alone: one in which they held every
//! person's seat, or one that they imported and nobody has imported since.

use std::sync::Arc;

use axum::{
    Json,
    extract::{Path, State},
    http::StatusCode,
};
use serde::Deserialize;
use tabuleiro_host::{
    Token,
    store::{Store, StoreError, Summary},
};
use tabuleiro_words::{Language, say};

use super::{asker::Asker, complaint::Complaint, keys, site::Site};

#[derive(Deserialize)]
pub(super) struct Proof {
    /// The token of a seat at the game's table, or the receipt of its import.
    token: Option<Token>,
}

/// Whether [`delete`] would be allowed, so that the page can ask the right question.
pub(super) async fn may_delete(
    State(server): State<Arc<Site>>,
    asker: Asker,
    Path(key): Path<String>,
    Json(proof): Json<Proof>,
) -> Result<Json<bool>, Complaint> {
    let secret = server.secret.clone();
    let job = move |store: &Store| {
        let found = deletable(store, &secret, asker, &key, &proof);
        Ok(Json(found.map_err(|error| complaint(&error, asker.language))?.is_some()))
    };
    server.library.run(asker.language, job).await
}

pub(super) async fn delete(
    State(server): State<Arc<Site>>,
    asker: Asker,
    Path(key): Path<String>,
    Json(proof): Json<Proof>,
) -> Result<Json<()>, Complaint> {
    let language = asker.language;
    let shared = Arc::clone(&server);
    let job = move |store: &Store| {
        let failed = |error| complaint(&error, language);
        let game = deletable(store, &shared.secret, asker, &key, &proof).map_err(failed)?;
        let game = game.ok_or_else(|| Complaint(StatusCode::FORBIDDEN, say!(language, "library-not-yours")))?;
        if let Some(code) = game.code.as_ref().and_then(|code| code.parse().ok()) {
            shared.host.put_away(code);
        }
        store.delete(&[game.id]).map(Json).map_err(failed)
    };
    server.library.run(language, job).await
}

/// The game that a key opens, or `None` if the asker may not delete it.
fn deletable(
    store: &Store,
    secret: &Token,
    asker: Asker,
    key: &str,
    proof: &Proof,
) -> Result<Option<Summary>, StoreError> {
    let game = keys::unlock(store, secret, key)?;
    let is_allowed = match &proof.token {
        _ if asker.is_owner => true,
        None => false,
        Some(token) if game.code.is_some() => store.is_only_player(game.id, token)?,
        Some(token) => game.is_imported_once() && token.hash() == keys::receipt_of(secret, &game).hash(),
    };
    Ok(is_allowed.then_some(game))
}

fn complaint(error: &StoreError, language: Language) -> Complaint {
    match error {
        StoreError::InUse => Complaint(StatusCode::CONFLICT, say!(language, "library-in-use")),
        _ => Complaint::of_store(error, language),
    }
}

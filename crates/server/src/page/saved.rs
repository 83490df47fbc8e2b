//! One saved game: its record and its PGN.

use std::sync::Arc;

use axum::{
    Json,
    extract::{Path, State},
    response::IntoResponse,
};
use serde::Serialize;
use tabuleiro_files::record_of;
use tabuleiro_host::{
    protocol::{BySide, Player},
    store::{Store, StoreError, Summary},
};
use tabuleiro_rules::{Game, Letters, Outcome, Side, pgn::Record};
use ts_rs::TS;

use super::{
    analysis::Tree,
    arena,
    asker::Asker,
    complaint::Complaint,
    download::{PGN, download},
    keys,
    site::Site,
};

/// What a saved game has in common with a table's state.
#[derive(Serialize, TS)]
pub(super) struct Sheet {
    id: i64,
    key: String,
    #[ts(type = "Game")]
    game: Game,
    size: u8,
    chess960: bool,
    #[ts(type = "Side")]
    first: Side,
    first_number: u32,
    #[ts(type = "BySide<Player | undefined>")]
    players: BySide<Player>,
    #[ts(type = "Outcome | null")]
    result: Option<Outcome>,
    ending: Option<String>,
}

#[derive(Serialize, TS)]
pub(super) struct SavedGame {
    #[serde(flatten)]
    sheet: Sheet,
    networked: bool,
    tree: Tree,
}

/// Does something with the game that a key opens: a saved one, or one of the tournament.
pub(super) async fn with_game<T: Send + 'static>(
    server: &Site,
    asker: Asker,
    key: String,
    job: impl FnOnce(&Summary, Record) -> Result<T, Complaint> + Send + 'static,
) -> Result<T, Complaint> {
    let secret = server.secret.clone();
    let language = asker.language;
    if let Some((code, number)) = arena::parse_key(&key) {
        let event = arena::find(server, asker, code).await?;
        let run = move |_: &Store| {
            let missing = || Complaint::of_store(&StoreError::NoSuchGame, language);
            let (game, record) = arena::game(&event, number, language).ok_or_else(missing)?;
            job(&game, record)
        };
        return server.library.run(language, run).await;
    }
    let open = move |store: &Store| {
        let saved = keys::unlock(store, &secret, &key).and_then(|game| store.get(game.id))?;
        Ok((record_of(&saved, language)?, saved.summary))
    };
    let run = move |store: &Store| {
        let (record, game) = open(store).map_err(|error| Complaint::of_store(&error, language))?;
        job(&game, record)
    };
    server.library.run(language, run).await
}

pub(super) async fn record(
    State(server): State<Arc<Site>>,
    asker: Asker,
    Path(key): Path<String>,
) -> Result<Json<SavedGame>, Complaint> {
    let own_key = key.clone();
    let language = asker.language;
    let job = move |game: &Summary, record: Record| {
        let line = record.main_line();
        let players = game.players();
        let who = |side| language.who(side, players.get(&side));
        let start = line.start();
        let sheet = Sheet {
            id: game.id,
            key: own_key,
            game: game.game,
            size: start.size(),
            chess960: start.is_chess960(),
            first: start.turn(),
            first_number: start.move_number(),
            result: game.result,
            ending: game.result.map(|outcome| language.ending(outcome, line.end().turn(), who)),
            players,
        };
        Ok(Json(SavedGame { sheet, networked: game.networked, tree: Tree::of(&record) }))
    };
    with_game(&server, asker, key, job).await
}

pub(super) async fn pgn(
    State(server): State<Arc<Site>>,
    asker: Asker,
    Path(key): Path<String>,
) -> Result<impl IntoResponse, Complaint> {
    let job = |game: &Summary, record: Record| {
        Ok(download(PGN, &format!("tabuleiro-{}.pgn", game.id), record.write(Letters::English).into()))
    };
    with_game(&server, asker, key, job).await
}

//! "My games": listing, replaying and downloading the games that a browser has keys to.

use std::{cmp::Reverse, collections::BTreeMap, ops::ControlFlow, sync::Arc};

use axum::{
    Json,
    extract::{Path, State},
    response::IntoResponse,
};
use serde::Deserialize;
use serde_json::{Value, json};
use tabuleiro_files::record_of;
use tabuleiro_host::{
    Refusal, Token,
    protocol::View,
    store::{Filter, Store, StoreError, Summary},
};
use tabuleiro_rules::{
    Letters,
    pgn::{Ply, Record},
};
use tabuleiro_words::Language;

use super::{Asker, Complaint, PGN, Server, arena, download, keys, limits};

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Wanted {
    keys: Vec<String>,
    /// Part of a player's name.
    player: String,
    /// Only games older than this id.
    before: Option<i64>,
}

/// One page of games, the newest first.
pub(super) async fn list(
    State(server): State<Arc<Server>>,
    asker: Asker,
    Json(wanted): Json<Wanted>,
) -> Result<Json<Value>, Complaint> {
    let secret = server.secret.clone();
    let job = move |store: &Store| {
        let mut found = find(store, &secret, &wanted, asker.is_owner)
            .map_err(|error| Complaint::of_store(&error, asker.language))?;
        let more = found.len() > limits::GAMES_LISTED;
        found.truncate(limits::GAMES_LISTED);
        let games: Vec<_> = found.iter().map(|game| entry(game, &keys::key_of(&secret, game))).collect();
        Ok(Json(json!({"games": games, "more": more, "owner": asker.is_owner})))
    };
    server.library.run(asker.language, job).await
}

fn find(store: &Store, secret: &Token, wanted: &Wanted, is_owner: bool) -> Result<Vec<Summary>, StoreError> {
    let player = Some(wanted.player.trim().to_owned()).filter(|player| !player.is_empty());
    let filter = Filter { player, newest_first: true };
    let is_on_page = |game: &Summary| wanted.before.is_none_or(|before| game.id < before);
    let mut found = Vec::new();
    if is_owner {
        store.list(&filter, |game| {
            found.extend(Some(game).filter(is_on_page));
            if found.len() > limits::GAMES_LISTED { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
    } else {
        for key in &wanted.keys {
            match keys::unlock(store, secret, key) {
                Ok(game) => found.extend(Some(game).filter(|game| is_on_page(game) && filter.admits(game))),
                Err(StoreError::NoSuchGame) => {}
                Err(error) => return Err(error),
            }
        }
        found.sort_by_key(|game| Reverse(game.id));
    }
    Ok(found)
}

fn entry(game: &Summary, key: &str) -> Value {
    json!({
        "id": game.id,
        "key": key,
        "code": game.code,
        "game": game.game,
        "networked": game.networked,
        "players": game.players(),
        "plies": game.plies,
        "result": game.result,
        "updated": game.updated,
    })
}

/// Does something with the game that a key opens: a saved one, or one of the tournament.
pub(super) async fn with_game<T: Send + 'static>(
    server: &Server,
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
    State(server): State<Arc<Server>>,
    asker: Asker,
    Path(key): Path<String>,
) -> Result<Json<Value>, Complaint> {
    let own_key = key.clone();
    let language = asker.language;
    let job = move |game: &Summary, record: Record| {
        let line = record.main_line();
        let players = game.players();
        let who = |side| language.who(side, players.get(&side));
        let mut about = entry(game, &own_key);
        about["size"] = json!(line.start().size());
        about["chess960"] = json!(line.start().is_chess960());
        about["first"] = json!(line.start().turn());
        about["first_number"] = json!(line.start().move_number());
        about["comment"] = json!(line.comment());
        about["moves"] = line.plies().iter().map(scoresheet_entry).collect();
        about["tags"] = json!(record.tags().collect::<BTreeMap<_, _>>());
        about["ending"] = json!(game.result.map(|outcome| language.ending(outcome, line.end().turn(), who)));
        Ok(Json(about))
    };
    with_game(&server, asker, key, job).await
}

fn scoresheet_entry(ply: &Ply) -> Value {
    let written = ply.played().and_then(|played| ply.before().write_move(played, Letters::English).ok());
    json!({
        "notation": written.as_deref().unwrap_or("--"),
        "move": ply.played(),
        "nags": ply.nags(),
        "comment": ply.comment(),
        "clock": ply.clock().map(|left| left.as_millis() as u64),
    })
}

pub(super) fn check_ply(record: &Record, ply: usize, language: Language) -> Result<(), Complaint> {
    let is_there = ply <= record.main_line().plies().len();
    is_there.then_some(()).ok_or_else(|| Complaint::bad_input(language.refusal(&Refusal::NoSuchPly)))
}

/// The board after so many plies, as `look` gives it at a table.
pub(super) async fn view(
    State(server): State<Arc<Server>>,
    asker: Asker,
    Path((key, ply)): Path<(String, usize)>,
) -> Result<Json<Value>, Complaint> {
    let job = move |game: &Summary, record: Record| {
        check_ply(&record, ply, asker.language)?;
        let view = View { ply, ..View::of(&record.match_after(ply)) };
        let mut told = json!(view);
        told["news"] = json!(asker.language.news_of_view(&view, &game.players()));
        Ok(Json(told))
    };
    with_game(&server, asker, key, job).await
}

pub(super) async fn pgn(
    State(server): State<Arc<Server>>,
    asker: Asker,
    Path(key): Path<String>,
) -> Result<impl IntoResponse, Complaint> {
    let job = |game: &Summary, record: Record| {
        Ok(download(PGN, &format!("tabuleiro-{}.pgn", game.id), record.write(Letters::English).into()))
    };
    with_game(&server, asker, key, job).await
}

//! The tournament's page: entries, live boards, standings and games, for whoever has its code.

use std::{sync::Arc, time::Instant};

use axum::{
    Json,
    body::Body,
    extract::{Path, State},
    http::StatusCode,
    response::IntoResponse,
};
use futures_util::{StreamExt, stream};
use serde::Deserialize;
use serde_json::{Value, json};
use tabuleiro_arena::{Finished, Tournament, standings, write_csv};
use tabuleiro_host::{protocol::TableState, store::Summary};
use tabuleiro_rules::{Letters, pgn::Record};
use tabuleiro_words::{Language, say};
use tokio::time::sleep;

use super::{
    asker::Asker,
    complaint::Complaint,
    download::{PGN, download},
    roster::Roster,
};
use crate::{Server, limits};

/// Games that a download writes before other work gets a turn.
const BATCH: usize = 100;

/// The tournament with this code. Tries are counted and slowed as they are on a socket.
pub(super) async fn find(server: &Server, asker: Asker, code: &str) -> Result<Arc<Tournament>, Complaint> {
    if server.guesses.is_guessing(asker.from, Instant::now()) {
        sleep(limits::GUESSING_DELAY).await;
    }
    server.tournament.clone().filter(|event| code.parse() == Ok(event.code)).ok_or_else(|| {
        server.guesses.count_wrong(asker.from, Instant::now());
        Complaint(StatusCode::NOT_FOUND, say!(asker.language, "web-arena-missing"))
    })
}

/// Asked of a code that no table has, so "no" is an ordinary answer.
pub(super) async fn exists(State(server): State<Arc<Server>>, asker: Asker, Path(code): Path<String>) -> Json<Value> {
    Json(json!({"exists": server.tournament.is_some() && find(&server, asker, &code).await.is_ok()}))
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Wanted {
    /// The `version` of the results that the page has, which are then not sent again.
    known: String,
    /// Only this player's games.
    player: String,
    games: usize,
}

pub(super) async fn show(
    State(server): State<Arc<Server>>,
    asker: Asker,
    Path(code): Path<String>,
    Json(wanted): Json<Wanted>,
) -> Result<Json<Value>, Complaint> {
    let event = find(&server, asker, &code).await?;
    let port = server.addresses.socket.port();
    let job = move |_: &_| {
        let now = event.now();
        let roster = Roster::new(&now.plan, asker.language);
        let rules = &roster.plan.rules;
        let present = now.present().collect::<Vec<_>>();
        let live =
            now.live.values().take(limits::LIVE_BOARDS).map(|(players, table)| board(table, roster.names_of(*players)));
        let version = format!("{} {} {} {}", now.has_begun, now.finished.len(), wanted.games, wanted.player);
        Ok(Json(json!({
            "code": event.code.to_string(),
            "game": rules.table.game,
            "chess960": rules.table.chess960,
            "size": rules.table.size,
            "clock": rules.table.clock,
            "port": port,
            "begun": now.has_begun,
            "entered": rules.players.iter().zip(&roster.names).map(|(_, name)| name).chain(present).collect::<Vec<_>>(),
            "done": now.finished.len(),
            "total": now.plan.game_count(),
            "playing": now.live.len(),
            "live": live.collect::<Vec<_>>(),
            "results": (version != wanted.known).then(|| results(&now.finished, &roster, &wanted, asker.language)),
            "version": version,
        })))
    };
    server.library.run(asker.language, job).await
}

fn board(table: &TableState, names: [&str; 2]) -> Value {
    let view = &table.view;
    json!({
        "number": table.id,
        "names": names,
        "clock": table.clock,
        "version": table.version,
        "view": {"size": view.size, "board": view.board, "last": view.last, "check": view.check, "turn": view.turn},
    })
}

/// The standings, and the latest games.
fn results(finished: &[Finished], roster: &Roster, wanted: &Wanted, language: Language) -> Value {
    let is_wanted = |game: &&Finished| wanted.player.is_empty() || roster.names_in(game).contains(&&*wanted.player);
    let row = |game: &Finished| {
        json!({
            "number": game.number,
            "key": format!("{KEY}{}-{}", roster.plan.code, game.number),
            "names": roster.names_in(game),
            "result": game.result,
            "why": roster.fault(game).unwrap_or_else(|| say!(language, "web-arena-reason", reason = game.result.reason().code())),
            "forfeit": game.fault.is_some(),
        })
    };
    let mut latest = finished.iter().rev().filter(is_wanted);
    let games: Vec<_> = latest.by_ref().take(wanted.games.min(limits::ARENA_GAMES_LISTED)).map(row).collect();
    let has_more = games.len() < limits::ARENA_GAMES_LISTED && latest.next().is_some();
    json!({"standings": standings(&roster.plan, finished), "games": games, "more": has_more})
}

/// How the key to a tournament's game starts. The code and the game's number follow.
const KEY: &str = "arena-";

pub(super) fn parse_key(key: &str) -> Option<(&str, usize)> {
    let (code, number) = key.strip_prefix(KEY)?.split_once('-')?;
    Some((code, number.parse().ok()?))
}

/// A finished game, as if it were a saved one.
pub(super) fn game(event: &Tournament, number: usize, language: Language) -> Option<(Summary, Record)> {
    let now = event.now();
    let roster = Roster::new(&now.plan, language);
    let game = now.finished.iter().find(|game| game.number == number)?;
    let record = roster.record(game)?;
    let summary = Summary {
        id: number as i64,
        game: now.plan.rules.table.game,
        code: None,
        created: 0,
        updated: 0,
        networked: false,
        names: roster.names_in(game).map(|name| Some(name.to_owned())),
        computers: [None, None],
        plies: record.main_line().plies().len(),
        position: record.main_line().end().to_string(),
        result: Some(game.result),
    };
    Some((summary, record))
}

pub(super) async fn pgn(
    State(server): State<Arc<Server>>,
    asker: Asker,
    Path(code): Path<String>,
) -> Result<impl IntoResponse, Complaint> {
    let event = find(&server, asker, &code).await?;
    let language = asker.language;
    let file = format!("arena-{}.pgn", event.code);
    let mut order: Vec<_> = event.now().finished.iter().map(|game| game.number).zip(0..).collect();
    order.sort_unstable();
    let batches: Vec<Vec<(usize, usize)>> = order.chunks(BATCH).map(<[_]>::to_vec).collect();
    let write = move |batch: Vec<(usize, usize)>| {
        let server = Arc::clone(&server);
        let event = Arc::clone(&event);
        let job = move |_: &_| {
            let now = event.now();
            let games: Vec<_> = batch.iter().map(|&(_, index)| now.finished[index].clone()).collect();
            let roster = Roster::new(&now.plan, language);
            drop(now);
            let written = games.iter().map(|game| Some(roster.record(game)?.write(Letters::English)));
            written.collect::<Option<String>>().ok_or_else(|| Complaint::internal(language))
        };
        async move { server.library.run(language, job).await.map_err(|Complaint(_, why)| why) }
    };
    Ok(download(PGN, &file, Body::from_stream(stream::iter(batches).then(write))))
}

pub(super) async fn csv(
    State(server): State<Arc<Server>>,
    asker: Asker,
    Path(code): Path<String>,
) -> Result<impl IntoResponse, Complaint> {
    let event = find(&server, asker, &code).await?;
    let language = asker.language;
    let job = move |_: &_| {
        let now = event.now();
        let mut text = Vec::new();
        let table = standings(&Roster::new(&now.plan, language).plan, &now.finished);
        write_csv(&mut text, &table, language).map_err(|_| Complaint::internal(language))?;
        Ok(download("text/csv; charset=utf-8", &format!("arena-{}.csv", event.code), text.into()))
    };
    server.library.run(language, job).await
}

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
use serde::{Deserialize, Serialize};
use tabuleiro_arena::{Conditions, Finished, PublicView, Standing, Tournament, write_csv};
use tabuleiro_host::{Code, protocol::TimeControl, store::Summary};
use tabuleiro_rules::{Game, Letters, Outcome, pgn::Record};
use tabuleiro_words::{Language, say};
use tokio::time::sleep;
use ts_rs::TS;

use super::{
    asker::Asker,
    complaint::Complaint,
    download::{PGN, download},
    show::live::LiveGame,
    site::Site,
};
use crate::limits;

/// Games that a download writes before other work gets a turn.
const BATCH: usize = 100;

/// The tournament with this code. Tries are counted and slowed as they are on a socket.
pub(super) async fn find(server: &Site, asker: Asker, code: &str) -> Result<Arc<Tournament>, Complaint> {
    if server.guesses.is_guessing(asker.from, Instant::now()) {
        sleep(limits::GUESSING_DELAY).await;
    }
    server.tournament.clone().filter(|event| code.parse() == Ok(event.code)).ok_or_else(|| {
        server.guesses.count_wrong(asker.from, Instant::now());
        Complaint(StatusCode::NOT_FOUND, say!(asker.language, "web-arena-missing"))
    })
}

#[derive(Serialize, TS)]
pub(super) struct ArenaExists {
    exists: bool,
}

/// Asked of a code that no table has, so "no" is an ordinary answer.
pub(super) async fn exists(
    State(server): State<Arc<Site>>,
    asker: Asker,
    Path(code): Path<String>,
) -> Json<ArenaExists> {
    Json(ArenaExists { exists: server.tournament.is_some() && find(&server, asker, &code).await.is_ok() })
}

#[derive(Serialize, TS)]
pub(super) struct Arena {
    code: String,
    #[ts(type = "Game")]
    game: Game,
    chess960: Option<bool>,
    size: Option<u64>,
    clock: Option<TimeControl>,
    port: u16,
    begun: bool,
    entered: Vec<String>,
    /// Entrants who have games left, and are not connected.
    awaited: Vec<String>,
    done: usize,
    total: usize,
    playing: usize,
    live: Vec<LiveGame>,
    /// `null` when they are still those of the `version` that was asked with.
    results: Option<ArenaResults>,
    version: String,
}

/// The standings, and the latest games.
#[derive(Serialize, TS)]
pub(super) struct ArenaResults {
    standings: Vec<Standing>,
    games: Vec<FinishedGame>,
    more: bool,
}

#[derive(Serialize, TS)]
pub(super) struct FinishedGame {
    number: usize,
    key: String,
    names: [String; 2],
    #[ts(type = "Outcome")]
    result: Outcome,
    why: String,
    forfeit: bool,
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
    State(server): State<Arc<Site>>,
    asker: Asker,
    Path(code): Path<String>,
    Json(wanted): Json<Wanted>,
) -> Result<Json<Arena>, Complaint> {
    let event = find(&server, asker, &code).await?;
    let port = server.addresses.socket.port();
    let job = move |_: &_| {
        let status = event.status();
        let public = PublicView::new(&status.plan, asker.language);
        let Conditions { table, players, .. } = &status.plan.conditions;
        let live = status.live.values().take(limits::LIVE_BOARDS);
        let live =
            live.map(|(players, table)| LiveGame::at(table.id, public.names_of(*players).map(str::to_owned), table));
        let version = format!("{} {} {} {}", status.has_begun, status.finished.len(), wanted.games, wanted.player);
        Ok(Json(Arena {
            code: event.code.to_string(),
            game: table.game,
            chess960: table.chess960,
            size: table.size,
            clock: table.clock,
            port,
            begun: status.has_begun,
            entered: [&public.names[..players.len()], &status.present].concat(),
            awaited: status.awaited(),
            done: status.finished.len(),
            total: status.plan.game_count(),
            playing: status.live.len(),
            live: live.collect(),
            results: (version != wanted.known)
                .then(|| results(&status.finished, &public, event.code, &wanted, asker.language)),
            version,
        }))
    };
    server.library.run(asker.language, job).await
}

fn results(
    finished: &[Finished],
    public: &PublicView,
    code: Code,
    wanted: &Wanted,
    language: Language,
) -> ArenaResults {
    let is_wanted =
        |game: &&Finished| wanted.player.is_empty() || public.names_of(game.players).contains(&&*wanted.player);
    let row = |game: &Finished| FinishedGame {
        number: game.number,
        key: format!("{KEY}{code}-{}", game.number),
        names: public.names_of(game.players).map(str::to_owned),
        result: game.result,
        why: public
            .fault(game)
            .unwrap_or_else(|| say!(language, "web-arena-reason", reason = game.result.reason().code())),
        forfeit: public.fault(game).is_some(),
    };
    let mut latest = finished.iter().rev().filter(is_wanted);
    let games: Vec<_> = latest.by_ref().take(wanted.games.min(limits::ARENA_GAMES_LISTED)).map(row).collect();
    let more = games.len() < limits::ARENA_GAMES_LISTED && latest.next().is_some();
    ArenaResults { standings: public.standings(finished), games, more }
}

/// How the key to a tournament's game starts. The code and the game's number follow.
const KEY: &str = "arena-";

pub(super) fn parse_key(key: &str) -> Option<(&str, usize)> {
    let (code, number) = key.strip_prefix(KEY)?.split_once('-')?;
    Some((code, number.parse().ok()?))
}

/// A finished game, as if it were a saved one.
pub(super) fn game(event: &Tournament, number: usize, language: Language) -> Option<(Summary, Record)> {
    let status = event.status();
    let public = PublicView::new(&status.plan, language);
    let game = status.finished.iter().find(|game| game.number == number)?;
    let record = public.record(game)?;
    let summary = Summary {
        id: number as i64,
        game: status.plan.conditions.table.game,
        code: None,
        created: 0,
        updated: 0,
        networked: false,
        names: public.names_of(game.players).map(|name| Some(name.to_owned())),
        computers: [None, None],
        plies: record.main_line().plies().len(),
        position: record.main_line().end().to_string(),
        result: Some(game.result),
    };
    Some((summary, record))
}

pub(super) async fn pgn(
    State(server): State<Arc<Site>>,
    asker: Asker,
    Path(code): Path<String>,
) -> Result<impl IntoResponse, Complaint> {
    let event = find(&server, asker, &code).await?;
    let language = asker.language;
    let file = format!("arena-{}.pgn", event.code);
    let mut order: Vec<_> = event.status().finished.iter().map(|game| game.number).zip(0..).collect();
    order.sort_unstable();
    let batches: Vec<Vec<(usize, usize)>> = order.chunks(BATCH).map(<[_]>::to_vec).collect();
    let write = move |batch: Vec<(usize, usize)>| {
        let server = Arc::clone(&server);
        let event = Arc::clone(&event);
        let job = move |_: &_| {
            let status = event.status();
            let games: Vec<_> = batch.iter().map(|&(_, index)| status.finished[index].clone()).collect();
            let public = PublicView::new(&status.plan, language);
            drop(status);
            let written = games.iter().map(|game| Some(public.record(game)?.write(Letters::English)));
            written.collect::<Option<String>>().ok_or_else(|| Complaint::internal(language))
        };
        async move { server.library.run(language, job).await.map_err(|Complaint(_, why)| why) }
    };
    Ok(download(PGN, &file, Body::from_stream(stream::iter(batches).then(write))))
}

pub(super) async fn csv(
    State(server): State<Arc<Site>>,
    asker: Asker,
    Path(code): Path<String>,
) -> Result<impl IntoResponse, Complaint> {
    let event = find(&server, asker, &code).await?;
    let language = asker.language;
    let job = move |_: &_| {
        let status = event.status();
        let mut text = Vec::new();
        let table = PublicView::new(&status.plan, language).standings(&status.finished);
        write_csv(&mut text, &table, language).map_err(|_| Complaint::internal(language))?;
        Ok(download("text/csv; charset=utf-8", &format!("arena-{}.csv", event.code), text.into()))
    };
    server.library.run(language, job).await
}

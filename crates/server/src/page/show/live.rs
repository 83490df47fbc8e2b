//! Games in progress, as a projector shows them.

use std::sync::Arc;

use axum::{
    Json,
    extract::{Path, State},
};
use serde::{Deserialize, Serialize};
use tabuleiro_championship::{Id, TableStatus, store};
use tabuleiro_host::{
    protocol::{BySide, TableState, View},
    store::{Contents, Played},
};
use tabuleiro_rules::{Outcome, Side};
use tokio::sync::oneshot;
use ts_rs::TS;

use crate::{
    limits,
    page::{asker::Insider, complaint::Complaint, events::jobs::read, site::Site},
};

#[derive(Serialize, TS)]
pub(in crate::page) struct LiveGame {
    number: i64,
    names: [String; 2],
    #[ts(type = "BySide<number> | null")]
    clock: Option<BySide<u64>>,
    clock_running: bool,
    /// The sides whose players are not at the table.
    #[ts(type = "Side[]")]
    absent: Vec<Side>,
    #[ts(type = "Outcome | null")]
    result: Option<Outcome>,
    view: View,
}

impl LiveGame {
    pub(in crate::page) fn at(number: i64, names: [String; 2], table: &TableState) -> LiveGame {
        let absent = table.players.iter().filter(|(_, player)| !player.present && table.result.is_none());
        LiveGame {
            number,
            names,
            clock: table.clock.clone(),
            clock_running: table.clock_running,
            absent: absent.map(|(&side, _)| side).collect(),
            result: table.result,
            view: without_moves(table.view.clone()),
        }
    }

    /// A game that nobody has come to since the server started, or for a long time.
    fn deserted(number: i64, names: [String; 2], played: &Played, are_computers: [bool; 2]) -> LiveGame {
        let sides = played.game.position().game().sides();
        let unused = played.time_control.map(|both| both.map(|control| control.initial_ms));
        LiveGame {
            number,
            names,
            clock: played.clocks.last().copied().or(unused).map(|left| sides.into_iter().zip(left).collect()),
            clock_running: false,
            absent: sides.into_iter().filter(|side| !are_computers[side.index()]).collect(),
            result: None,
            view: without_moves(View::of(&played.game)),
        }
    }
}

fn without_moves(view: View) -> View {
    View { legal: Vec::new(), conversions: Default::default(), ..view }
}

#[derive(Deserialize)]
pub(super) struct Wanted {
    boards: Vec<Id>,
}

/// Those of the wanted boards that are being played on screens.
pub(super) async fn boards(
    State(site): State<Arc<Site>>,
    Insider(asker): Insider,
    Path(id): Path<i64>,
    Json(Wanted { mut boards }): Json<Wanted>,
) -> Result<Json<Vec<LiveGame>>, Complaint> {
    boards.truncate(limits::LIVE_BOARDS);
    let event = read(&site, asker, move |_, store| store::load(store, id)).await?;
    let (entrants, mut games) = (event.by_id(), Vec::new());
    for board in event.rounds.iter().flat_map(|round| &round.boards).filter(|board| boards.contains(&board.id)) {
        let Some(game) = board.next_game() else { continue };
        let table = board.games[game].table.filter(|table| table.status != TableStatus::Adjourned);
        let names = board.sides(game).map(|id| entrants[&id].name(asker.language));
        games.extend(table.map(|table| (board.number as i64, names, table)));
    }
    let (tell, told) = oneshot::channel();
    site.host.peek(games.iter().map(|(.., table)| table.code).collect(), move |states| drop(tell.send(states)));
    let states = told.await.map_err(|_| Complaint::busy(asker.language))?;
    read(&site, asker, move |_, store| {
        let live = games.into_iter().zip(states).filter_map(|((number, names, table), state)| {
            if let Some(state) = state {
                return Some(LiveGame::at(number, names, &state));
            }
            let saved = store.get(table.saved_game).ok()?;
            let Contents::Played(played) = &saved.contents else { return None };
            Some(LiveGame::deserted(number, names, played, saved.summary.computers.each_ref().map(Option::is_some)))
        });
        Ok(Json(live.collect()))
    })
    .await
}

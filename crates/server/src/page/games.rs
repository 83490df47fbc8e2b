//! "My games": listing the games that a browser has keys to.

use std::{cmp::Reverse, ops::ControlFlow, sync::Arc};

use axum::{Json, extract::State};
use serde::{Deserialize, Serialize};
use tabuleiro_host::{
    Token,
    protocol::{BySide, Player},
    store::{Filter, Store, StoreError, Summary},
};
use tabuleiro_rules::{Game, Outcome};
use ts_rs::TS;

use super::{asker::Asker, complaint::Complaint, keys};
use crate::{Server, limits};

#[derive(Serialize, TS)]
pub(super) struct GameList {
    games: Vec<ListedGame>,
    more: bool,
    owner: bool,
}

#[derive(Serialize, TS)]
pub(super) struct ListedGame {
    id: i64,
    key: String,
    code: Option<String>,
    #[ts(type = "Game")]
    game: Game,
    networked: bool,
    #[ts(type = "BySide<Player | undefined>")]
    players: BySide<Player>,
    plies: usize,
    #[ts(type = "Outcome | null")]
    result: Option<Outcome>,
    updated: i64,
}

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
) -> Result<Json<GameList>, Complaint> {
    let secret = server.secret.clone();
    let job = move |store: &Store| {
        let mut found = find(store, &secret, &wanted, asker.is_owner)
            .map_err(|error| Complaint::of_store(&error, asker.language))?;
        let more = found.len() > limits::GAMES_LISTED;
        found.truncate(limits::GAMES_LISTED);
        let games = found.iter().map(|game| ListedGame::new(game, keys::key_of(&secret, game))).collect();
        Ok(Json(GameList { games, more, owner: asker.is_owner }))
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

impl ListedGame {
    fn new(game: &Summary, key: String) -> ListedGame {
        ListedGame {
            id: game.id,
            key,
            code: game.code.clone(),
            game: game.game,
            networked: game.networked,
            players: game.players(),
            plies: game.plies,
            result: game.result,
            updated: game.updated,
        }
    }
}

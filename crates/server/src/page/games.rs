//! "My games": listing the games that a browser has keys to.

use std::{cmp::Reverse, ops::ControlFlow, sync::Arc};

use axum::{Json, extract::State};
use serde::{Deserialize, Serialize};
use tabuleiro_files::{event_and_date, has_player};
use tabuleiro_host::{
    Token,
    protocol::{BySide, Player},
    store::{Contents, Filter, Store, StoreError, Summary},
};
use tabuleiro_rules::{Game, Outcome};
use ts_rs::TS;

use super::{asker::Asker, complaint::Complaint, keys, site::Site};
use crate::limits;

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
    /// When it was played here or imported, in milliseconds since 1970.
    created: i64,
    /// The tags of an imported game. `date` is as PGN has it, such as `1972.07.??`.
    event: Option<String>,
    date: Option<String>,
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
    State(server): State<Arc<Site>>,
    asker: Asker,
    Json(wanted): Json<Wanted>,
) -> Result<Json<GameList>, Complaint> {
    let secret = server.secret.clone();
    let job = move |store: &Store| {
        let mut found = find(store, &secret, &wanted, asker.is_owner)
            .map_err(|error| Complaint::of_store(&error, asker.language))?;
        let more = found.len() > limits::GAMES_LISTED;
        found.truncate(limits::GAMES_LISTED);
        let games = found.iter().map(|game| ListedGame::new(game, store, &secret)).collect();
        Ok(Json(GameList { games, more, owner: asker.is_owner }))
    };
    server.library.run(asker.language, job).await
}

/// At least one game more than a page holds, if there are so many. Damaged games are left out.
fn find(store: &Store, secret: &Token, wanted: &Wanted, is_owner: bool) -> Result<Vec<Summary>, StoreError> {
    let fits = |game: &Summary| wanted.before.is_none_or(|before| game.id < before) && has_player(game, &wanted.player);
    let mut found = Vec::new();
    if is_owner {
        store.list(&Filter { before: wanted.before, newest_first: true }, |game| {
            found.extend(Some(game).filter(fits));
            if found.len() > limits::GAMES_LISTED { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
    } else {
        for key in &wanted.keys {
            match keys::unlock(store, secret, key) {
                Ok(game) => found.extend(Some(game).filter(fits)),
                Err(StoreError::NoSuchGame | StoreError::Damaged) => {}
                Err(error) => return Err(error),
            }
        }
        found.sort_by_key(|game| Reverse(game.id));
        // A browser may hold an older and a newer key to one game.
        found.dedup_by_key(|game| game.id);
    }
    Ok(found)
}

impl ListedGame {
    pub(super) fn new(game: &Summary, store: &Store, secret: &Token) -> ListedGame {
        let imported = game.code.is_none().then(|| store.get(game.id).map(|saved| saved.contents));
        let [event, date] = match imported {
            Some(Ok(Contents::Imported(pgn))) => event_and_date(&pgn),
            _ => [None, None],
        };
        ListedGame {
            id: game.id,
            key: keys::key_of(secret, game),
            code: game.code.clone(),
            game: game.game,
            networked: game.networked,
            players: game.players(),
            plies: game.plies,
            result: game.result,
            created: game.created,
            event,
            date,
        }
    }
}

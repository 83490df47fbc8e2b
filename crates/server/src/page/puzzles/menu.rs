//! What there is to solve, and how a learner is doing.

use std::sync::Arc;

use axum::{
    Json,
    extract::{Path, State},
    http::StatusCode,
};
use serde::Serialize;
use tabuleiro_club::now;
use tabuleiro_host::store::{Learner, Store, StoreError};
use tabuleiro_rules::Game;
use tabuleiro_training::{Progress, Training};
use tabuleiro_words::say;
use ts_rs::TS;

use super::shelf::puzzles_of;
use crate::page::{asker::Asker, complaint::Complaint, learner::Learning, site::Site};

/// A game that has puzzles.
#[derive(Serialize, TS)]
pub(in crate::page) struct PuzzleMenu {
    progress: Progress,
    themes: Vec<ListedTheme>,
}

#[derive(Serialize, TS)]
pub(in crate::page) struct ListedTheme {
    code: &'static str,
    group: &'static str,
    count: u64,
}

pub(super) async fn menu(learning: Learning) -> Result<Json<Vec<PuzzleMenu>>, Complaint> {
    let puzzles = puzzles_of(&learning.site);
    let menus = learning.read(move |store, learner| {
        let menu = |&game: &Game| {
            let themes = puzzles.themes(game).into_iter();
            let themes = themes.map(|(theme, count)| ListedTheme { code: theme.code, group: theme.group, count });
            Ok(PuzzleMenu { progress: Training::new(store, learner, now()).progress(game)?, themes: themes.collect() })
        };
        Game::ALL.iter().filter(|&&game| puzzles.count(game) > 0).map(menu).collect::<Result<_, StoreError>>()
    });
    menus.await.map(Json)
}

/// The games in which a member has tried puzzles. Only they and the teacher may see it.
pub(super) async fn of_member(
    State(site): State<Arc<Site>>,
    Asker { language, is_owner, member, .. }: Asker,
    Path(id): Path<i64>,
) -> Result<Json<Vec<Progress>>, Complaint> {
    if !is_owner && member != Some(id) {
        return Err(Complaint(StatusCode::FORBIDDEN, say!(language, "solving-private")));
    }
    let read = move |store: &Store| {
        let all = Game::ALL.iter().map(|&game| Training::new(store, &Learner::Member(id), now()).progress(game));
        all.collect::<Result<Vec<_>, _>>().map_err(|error| Complaint::of_store(&error, language))
    };
    let mut all = site.library.run(language, read).await?;
    all.retain(|progress| progress.tried > 0);
    Ok(Json(all))
}

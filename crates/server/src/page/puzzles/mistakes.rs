//! Looking for puzzles in one of a player's games. Hanging up calls the search off.

use std::{sync::Arc, time::Duration};

use axum::{Extension, Json};
use serde::{Deserialize, Serialize};
use tabuleiro_club::now;
use tabuleiro_files::record_of;
use tabuleiro_host::{Turn, store::StoreError};
use tabuleiro_puzzles::find;
use tabuleiro_rules::Side;
use tabuleiro_training::{Topic, Training, add_wins_in_one, hung_pieces};
use ts_rs::TS;

use crate::{
    limits,
    page::{
        complaint::Complaint,
        help::{check_may_have_help, check_not_live},
        keys,
        learner::Learning,
        thinker::Queue,
    },
};

/// More than a step of a review, so that games and reviews come first.
const COST: Duration = Duration::from_secs(3);

#[derive(Deserialize)]
pub(super) struct OwnGame {
    key: String,
    side: Option<Side>,
}

#[derive(Serialize, TS)]
pub(in crate::page) struct SearchedGame {
    /// The topic that has only this game's puzzles.
    topic: String,
    found: u32,
}

pub(super) async fn search(
    learning: Learning,
    Extension(searchers): Extension<Arc<Queue>>,
    Json(OwnGame { key, side }): Json<OwnGame>,
) -> Result<Json<SearchedGame>, Complaint> {
    let (site, language) = (&learning.site, learning.asker.language);
    check_may_have_help(&site.host, learning.asker).await?;
    let secret = site.secret.clone();
    let open = learning.read(move |store, learner| {
        let saved = store.get(keys::unlock(store, &secret, &key)?.id)?;
        let is_searched = Training::new(store, learner, now()).has_searched(&saved.summary)?;
        let record = (!is_searched).then(|| record_of(&saved, language)).transpose()?;
        Ok::<_, StoreError>((saved.summary, record))
    });
    let (saved, unsearched) = open.await?;
    check_not_live(&saved, language)?;
    let id = saved.id;
    if let Some(record) = unsearched {
        let cache = site.context.folder().ok();
        let search = move |turn: &Turn| {
            let game = record.match_after(record.main_line().plies().len().min(limits::REVIEW_PLIES as usize));
            let mut found = find(&game, cache.as_deref(), turn);
            add_wins_in_one(&game, &mut found);
            let hung = hung_pieces(&game, &found, turn);
            (found, hung, game)
        };
        let (found, hung, game) = searchers.join(language)?.think(&site.host, COST, search).await?;
        let keep = learning.write(move |store, learner| {
            Training::new(store, learner, now()).keep_mistakes(&saved, &game, side, &found, &hung)
        });
        keep.await?;
    }
    let found = learning.read(move |store, learner| Training::new(store, learner, now()).mistakes_in(id)).await?;
    Ok(Json(SearchedGame { topic: Topic::Mistakes(Some(id)).to_string(), found }))
}

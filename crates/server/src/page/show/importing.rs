//! A TRF file: what was understood of it, and making an event of that.

use std::sync::Arc;

use axum::{
    Json,
    body::{Body, to_bytes},
    extract::{Query, State},
};
use serde::{Deserialize, Serialize};
use tabuleiro_championship::{Event, Fault, view::EventView};
use tabuleiro_club::{Club, now};
use tabuleiro_files::text_of;
use tabuleiro_rules::Game;
use tabuleiro_tournament::{
    MAX_ROUNDS, System,
    trf::{self, Problem},
};
use tabuleiro_words::{quoted, say};
use ts_rs::TS;

use crate::page::{
    asker::Teacher,
    complaint::Complaint,
    events::jobs::{direct, read, view},
    site::Site,
};

/// TRF has no record for the game and the size of its board, so ours end with this comment.
pub(super) const GAME_COMMENT: &str = "### game ";

/// The body is the file. What is not given here is taken from it.
#[derive(Deserialize)]
pub(super) struct Choices {
    file: String,
    name: Option<String>,
    game: Option<Game>,
    size: Option<u8>,
    rounds: Option<usize>,
    /// Saves the event, and only once for each key.
    key: Option<String>,
}

#[derive(Serialize, TS)]
#[ts(rename = "TrfPreview")]
pub(in crate::page) struct Preview {
    event: EventView,
    states_rounds: bool,
    warnings: Vec<String>,
    saved: Option<i64>,
}

pub(super) async fn import(
    State(site): State<Arc<Site>>,
    Teacher(asker): Teacher,
    Query(choices): Query<Choices>,
    body: Body,
) -> Result<Json<Preview>, Complaint> {
    let (language, file) = (asker.language, quoted(&choices.file));
    let explain = |fault: &trf::Fault| language.trf_fault(&file, fault);
    let too_large = |_| Complaint::bad_input(explain(&trf::Fault { line: 0, problem: Problem::TooLarge }));
    let bytes = to_bytes(body, trf::MAX_BYTES).await.map_err(too_large)?;
    let parse = move |_: &Site| {
        let text = text_of(&bytes);
        Ok(trf::read(&text).map(|trf| (trf, stated_game(&text))))
    };
    let (mut trf, stated) =
        direct(&site, asker, parse).await?.map_err(|fault| Complaint::bad_input(explain(&fault)))?;
    let (warnings, states_rounds) = (trf.warnings.iter().map(explain).collect(), trf.states_rounds);

    let Choices { name, game, size, rounds, key, .. } = choices;
    let unnamed = || say!(language, "show-imported-name");
    trf.name =
        name.or_else(|| trf.name.contains(char::is_alphanumeric).then(|| trf.name.clone())).unwrap_or_else(unnamed);
    let (game, size) = game.map(|game| (game, size)).or(stated).unwrap_or((Game::ALL[0], None));
    let event = read(&site, asker, move |_, store| {
        if let Some(rounds) = rounds.filter(|_| trf.tournament.system == System::Swiss) {
            let least = trf.tournament.rounds.len().max(1);
            if !(least..=MAX_ROUNDS).contains(&rounds) {
                return Err(Fault::OutOfRange("rounds", least, MAX_ROUNDS));
            }
            trf.tournament.planned_rounds = rounds;
        }
        let mut event = Event::from_trf(&trf, game, Club::new(store.db()), now())?;
        let is_offered = |size: &u8| game.description().sizes().any(|offered| offered == *size);
        event.settings.size = size.filter(is_offered).unwrap_or(event.settings.size);
        Ok(event)
    })
    .await?;
    direct(&site, asker, move |site| {
        let shown = view(site, asker, &event, None);
        let saved = key.map(|key| site.events.director.create(&key, event, Vec::new())).transpose()?;
        Ok(Json(Preview { event: shown, states_rounds, warnings, saved }))
    })
    .await
}

fn stated_game(text: &str) -> Option<(Game, Option<u8>)> {
    let (code, size) = text.split(['\r', '\n']).find_map(|line| line.strip_prefix(GAME_COMMENT))?.split_once(' ')?;
    Some((Game::ALL.iter().copied().find(|game| game.code() == code)?, size.trim().parse().ok()))
}

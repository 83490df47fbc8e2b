//! The teacher's routes.

use std::sync::Arc;

use axum::{
    Json,
    extract::{Path, Query, State},
};
use serde::{Deserialize, Serialize};
use tabuleiro_championship::{
    Change, Event, Fault, Settings,
    view::{Advice, EventView},
};
use tabuleiro_club::{Club, now};
use tabuleiro_rules::Game;
use tabuleiro_tournament::{Leeway, MAX_PLAYERS, PairingError};
use ts_rs::TS;

use super::jobs::{Shown, direct, read, view};
use crate::page::{asker::Teacher, complaint::Complaint, site::Site};

type Reply<T> = Result<Json<T>, Complaint>;

#[derive(Deserialize)]
pub(super) struct Field {
    game: Game,
    players: usize,
}

#[derive(Deserialize)]
pub(super) struct NewEvent {
    /// Chosen by the form, so that sending it twice makes one event.
    key: String,
    settings: Settings,
    members: Vec<i64>,
}

#[derive(Deserialize)]
pub(super) struct Seen {
    results: usize,
}

/// A member who could be entered.
#[derive(Serialize, TS)]
pub(in crate::page) struct Candidate {
    id: i64,
    name: String,
    group: Option<String>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "EventChanged")]
pub(in crate::page) enum Changed {
    Event(Box<EventView>),
    Impossible(Impossible),
}

/// The round has no legal pairing.
#[derive(Serialize, TS)]
pub(in crate::page) struct Impossible {
    message: String,
    /// Each leeway that would give one, and what it means.
    #[ts(type = "[string, string][]")]
    ways: Vec<(Leeway, String)>,
}

pub(super) async fn advice(Teacher(asker): Teacher, Json(field): Json<Field>) -> Json<Advice> {
    Json(Advice::of(field.game, field.players.min(MAX_PLAYERS), asker.language))
}

pub(super) async fn candidates(State(site): State<Arc<Site>>, Teacher(asker): Teacher) -> Reply<Vec<Candidate>> {
    let members = read(&site, asker, |_, store| Ok(Club::new(store.db()).members()?)).await?;
    let active = members.into_iter().filter(|member| !member.archived);
    Ok(Json(active.map(|member| Candidate { id: member.id, name: member.name, group: member.group }).collect()))
}

pub(super) async fn create(
    State(site): State<Arc<Site>>,
    Teacher(asker): Teacher,
    Json(NewEvent { key, settings, members }): Json<NewEvent>,
) -> Reply<i64> {
    direct(&site, asker, move |site| site.events.director.create(&key, Event::new(settings, now())?, members).map(Json))
        .await
}

pub(super) async fn change(
    State(site): State<Arc<Site>>,
    Teacher(asker): Teacher,
    Path(id): Path<i64>,
    Query(Shown { round }): Query<Shown>,
    Json(change): Json<Change>,
) -> Reply<Changed> {
    direct(&site, asker, move |site| match site.events.director.change(id, &change) {
        Err(ref fault @ Fault::Pairing(PairingError::Impossible { ref ways })) => {
            let ways = ways.iter().map(|&way| (way, asker.language.leeway(way))).collect();
            Ok(Json(Changed::Impossible(Impossible { message: fault.explain(asker.language), ways })))
        }
        event => Ok(Json(Changed::Event(Box::new(view(site, asker, &event?, round))))),
    })
    .await
}

pub(super) async fn delete(
    State(site): State<Arc<Site>>,
    Teacher(asker): Teacher,
    Path(id): Path<i64>,
    Json(seen): Json<Seen>,
) -> Reply<()> {
    direct(&site, asker, move |site| site.events.director.delete(id, seen.results).map(Json)).await
}

//! The routes for everyone in the club.

use std::sync::Arc;

use axum::{
    Json,
    extract::{Path, Query, State},
};
use serde::Serialize;
use tabuleiro_championship::{
    Fault, Id, PupilChange, store,
    view::{Card, EventView, Listed, Participation},
};
use ts_rs::TS;

use super::jobs::{Shown, as_reader, direct, read, view};
use crate::page::{asker::Insider, complaint::Complaint, site::Site};

type Reply<T> = Result<Json<T>, Complaint>;

/// A table at which the member is awaited.
#[derive(Serialize, TS)]
pub(in crate::page) struct Summons {
    event: i64,
    code: String,
}

pub(super) async fn list(State(site): State<Arc<Site>>, Insider(asker): Insider) -> Reply<Vec<Listed>> {
    read(&site, asker, |_, store| Listed::all(store).map(Json)).await
}

pub(super) async fn summons(State(site): State<Arc<Site>>, Insider(asker): Insider) -> Reply<Vec<Summons>> {
    let Some(member) = asker.member else { return Ok(Json(Vec::new())) };
    let tables = read(&site, asker, move |_, store| store::open_tables(store, Some(member))).await?;
    Ok(Json(tables.into_iter().map(|(event, code)| Summons { event, code: code.to_string() }).collect()))
}

pub(super) async fn of_member(
    State(site): State<Arc<Site>>,
    Insider(asker): Insider,
    Path(member): Path<i64>,
) -> Reply<Vec<Participation>> {
    read(&site, asker, move |_, store| Participation::all(store, member, asker.language).map(Json)).await
}

pub(super) async fn event(
    State(site): State<Arc<Site>>,
    Insider(asker): Insider,
    Path(id): Path<i64>,
    Query(Shown { round }): Query<Shown>,
) -> Reply<EventView> {
    read(&site, asker, move |site, store| Ok(Json(view(site, asker, &store::load(store, id)?, round)))).await
}

pub(super) async fn card(
    State(site): State<Arc<Site>>,
    Insider(asker): Insider,
    Path((id, entrant)): Path<(i64, Id)>,
) -> Reply<Card> {
    read(&site, asker, move |site, store| {
        let event = store::load(store, id)?;
        as_reader(site, asker, |reader| Card::of(&event, entrant, reader).map(Json))
    })
    .await
}

pub(super) async fn why(
    State(site): State<Arc<Site>>,
    Insider(asker): Insider,
    Path((id, entrant, round)): Path<(i64, Id, usize)>,
) -> Reply<Vec<String>> {
    let event = read(&site, asker, move |_, store| store::load(store, id)).await?;
    direct(&site, asker, move |site| {
        as_reader(site, asker, |reader| site.events.reasons.explain(&event, round, entrant, reader).map(Json))
    })
    .await
}

pub(super) async fn say(
    State(site): State<Arc<Site>>,
    Insider(asker): Insider,
    Path(id): Path<i64>,
    Query(Shown { round }): Query<Shown>,
    Json(change): Json<PupilChange>,
) -> Reply<EventView> {
    direct(&site, asker, move |site| {
        let event = site.events.director.hear_pupil(id, asker.member.ok_or(Fault::NotYours)?, change)?;
        Ok(Json(view(site, asker, &event, round)))
    })
    .await
}

//! Setting, changing and deleting homework. Each request is safe to send twice.

use std::sync::Arc;

use axum::{Json, extract::State};
use serde::Deserialize;
use tabuleiro_homework::Order;

use super::jobs;
use crate::page::{asker::Teacher, complaint::Complaint, puzzles::shelf::puzzles_of, site::Site};

#[derive(Deserialize)]
pub(super) struct Change {
    id: i64,
    version: i64,
    order: Order,
}

#[derive(Deserialize)]
pub(super) struct Chosen {
    id: i64,
}

pub(super) async fn set(
    State(site): State<Arc<Site>>,
    Teacher(asker): Teacher,
    Json(order): Json<Order>,
) -> Result<Json<i64>, Complaint> {
    let puzzles = puzzles_of(&site);
    jobs::change(&site, asker.language, move |markbook| markbook.set(&order, &puzzles).map(Json)).await
}

pub(super) async fn change(
    State(site): State<Arc<Site>>,
    Teacher(asker): Teacher,
    Json(Change { id, version, order }): Json<Change>,
) -> Result<Json<()>, Complaint> {
    let puzzles = puzzles_of(&site);
    jobs::change(&site, asker.language, move |markbook| markbook.change(id, version, &order, &puzzles).map(Json)).await
}

pub(super) async fn delete(
    State(site): State<Arc<Site>>,
    Teacher(asker): Teacher,
    Json(Chosen { id }): Json<Chosen>,
) -> Result<Json<()>, Complaint> {
    jobs::change(&site, asker.language, move |markbook| markbook.delete(id).map(Json)).await
}

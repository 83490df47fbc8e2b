//! Rated games outside tournaments, and the teacher's table of progress.

use std::sync::Arc;

use axum::{Json, extract::State};
use serde::Deserialize;
use tabuleiro_club::{Progress, RatedResult};
use tabuleiro_rules::Game;

use super::jobs;
use crate::page::{asker::Teacher, complaint::Complaint, site::Site};

#[derive(Deserialize)]
pub(super) struct Wooden {
    /// The page's own number for it, so that sending it twice records it once.
    number: u64,
    game: Game,
    players: [i64; 2],
    /// The first side's half points.
    score: u8,
    played: i64,
}

pub(super) async fn record(
    State(site): State<Arc<Site>>,
    Teacher(asker): Teacher,
    Json(Wooden { number, game, players, score, played }): Json<Wooden>,
) -> Result<Json<()>, Complaint> {
    let result = RatedResult { game, players, winner: RatedResult::winner_of(game, score), played, saved_game: None };
    jobs::change(&site, asker, move |club, _| club.record_wooden(&number.to_string(), &result).map(Json)).await
}

#[derive(Deserialize)]
pub(super) struct Correction {
    result: i64,
    was: u8,
    score: Option<u8>,
}

pub(super) async fn correct(
    State(site): State<Arc<Site>>,
    Teacher(asker): Teacher,
    Json(Correction { result, was, score }): Json<Correction>,
) -> Result<Json<()>, Complaint> {
    jobs::change(&site, asker, move |club, _| club.correct(result, was, score).map(Json)).await
}

#[derive(Deserialize)]
pub(super) struct Period {
    game: Game,
    days: u16,
}

pub(super) async fn progress(
    State(site): State<Arc<Site>>,
    Teacher(asker): Teacher,
    Json(Period { game, days }): Json<Period>,
) -> Result<Json<Vec<Progress>>, Complaint> {
    jobs::read(&site, asker, move |club, _| tabuleiro_club::progress(club, game, days).map(Json)).await
}

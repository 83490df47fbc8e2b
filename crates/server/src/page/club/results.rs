//! Rated games outside tournaments, and the teacher's table of progress.

use std::sync::{Arc, Weak, mpsc};

use axum::{Json, extract::State};
use serde::Deserialize;
use tabuleiro_club::{Club, ClubError, Progress, RatedResult};
use tabuleiro_host::{fixture::Report, store::Store};
use tabuleiro_rules::Game;

use super::jobs;
use crate::{
    Server,
    page::{asker::Teacher, complaint::Complaint, site::Site},
};

/// Rates each rated game as it ends, and first those that ended just before a crash. `store` is for this alone.
pub(in crate::page) fn follow_games(server: &Arc<Server>, store: Store) {
    let (tell, ended) = mpsc::channel();
    server.host.organise(move |report| match report {
        Report::Result(result) if result.fixture.is_none() => tell.send(result.id).unwrap_or(()),
        _ => {}
    });
    let server = Arc::downgrade(server);
    std::thread::spawn(move || {
        let mut is_behind = rate(&store, None, &server).is_err();
        for id in ended {
            is_behind = rate(&store, Some(id).filter(|_| !is_behind), &server).is_err();
        }
    });
}

fn rate(store: &Store, game: Option<i64>, server: &Weak<Server>) -> Result<(), ClubError> {
    let club = Club::new(store.db());
    // Most games are not rated, and must not cost a turn at the write lock.
    if club.unrecorded(game)?.is_empty() {
        return Ok(());
    }
    let transaction = store.begin()?;
    club.record_all(club.unrecorded(game)?)?;
    transaction.commit()?;
    server.upgrade().inspect(|server| server.changed("club"));
    Ok(())
}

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

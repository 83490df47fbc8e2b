//! The questions of a worksheet. The page lays them out.

use axum::Json;
use serde::Deserialize;
use tabuleiro_homework::{Markbook, Source, Worksheet};
use tabuleiro_study::Studies;

use super::jobs;
use crate::page::{complaint::Complaint, puzzles::shelf::puzzles_of, studies::student::Student};

#[derive(Deserialize)]
pub(super) struct Wanted {
    source: Source,
    /// That of an earlier sheet, to have it again.
    at: Option<i64>,
}

pub(super) async fn make(
    Student { site, language, person }: Student,
    Json(Wanted { source, at }): Json<Wanted>,
) -> Result<Json<Worksheet>, Complaint> {
    let puzzles = puzzles_of(&site);
    jobs::run(&site, language, move |markbook, store| {
        let markbook = at.map_or(markbook, |at| Markbook::new(store, at));
        markbook.worksheet(&source, &Studies::new(store, person), &puzzles, language).map(Json)
    })
    .await
}

//! A pupil's own homework, and the teacher's view of everyone's.

use std::sync::Arc;

use axum::{Json, extract::State};
use serde::{Deserialize, Serialize};
use tabuleiro_club::now;
use tabuleiro_homework::{Listed, Markbook, Own, Report, Scope};
use ts_rs::TS;

use super::jobs;
use crate::page::{asker::Teacher, complaint::Complaint, learner::Learning, site::Site};

/// The diagrams of a report, and so the chapters that it gives to teach from. The spreadsheet has them all.
const STUMBLES: usize = 48;

#[derive(Deserialize)]
pub(super) struct Listing {
    group: Option<String>,
    most: usize,
}

#[derive(Deserialize)]
pub(super) struct ToTeach {
    scope: Scope,
    theme: Option<String>,
    /// The stumble to open first.
    key: Option<String>,
}

#[derive(Serialize, TS)]
pub(in crate::page) struct TaughtChapter {
    study: i64,
    chapter: i64,
}

/// Someone who has not entered has none.
pub(super) async fn own(learning: Learning) -> Result<Json<Vec<Own>>, Complaint> {
    let Some(member) = learning.learner.member() else { return Ok(Json(Vec::new())) };
    let language = learning.asker.language;
    learning.read(move |store, _| Markbook::new(store, now()).own(member, language).map(Json)).await
}

pub(super) async fn list(
    State(site): State<Arc<Site>>,
    Teacher(asker): Teacher,
    Json(Listing { group, most }): Json<Listing>,
) -> Result<Json<Vec<Listed>>, Complaint> {
    jobs::run(&site, asker.language, move |markbook, store| {
        // A command may have changed the club. A store that cannot be written still shows its results.
        if let Ok(transaction) = store.begin() {
            markbook.follow_club()?;
            transaction.commit()?;
        }
        let list = markbook.list(group.as_deref(), most, asker.language)?;
        Ok(Json(list.into_iter().map(|(listed, _)| listed).collect()))
    })
    .await
}

pub(super) async fn report(
    State(site): State<Arc<Site>>,
    Teacher(asker): Teacher,
    Json(scope): Json<Scope>,
) -> Result<Json<Report>, Complaint> {
    let language = asker.language;
    jobs::run(&site, language, move |markbook, _| markbook.report(&scope, None, STUMBLES, language).map(Json)).await
}

pub(super) async fn teach(
    State(site): State<Arc<Site>>,
    Teacher(asker): Teacher,
    Json(ToTeach { scope, theme, key }): Json<ToTeach>,
) -> Result<Json<TaughtChapter>, Complaint> {
    let taught = jobs::run(&site, asker.language, move |markbook, _| {
        markbook.teach(&scope, theme.as_deref(), key.as_deref(), STUMBLES, asker.language)
    });
    let (study, chapter) = taught.await?;
    site.changed(format!("study/{study}"));
    site.changed("studies");
    Ok(Json(TaughtChapter { study, chapter }))
}

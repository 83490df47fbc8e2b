//! What the teacher hands out so that pupils can enter: cards, and the right to show names. Also the club's settings.

use std::sync::Arc;

use axum::{Json, extract::State};
use serde::{Deserialize, Serialize};
use tabuleiro_club::{Card, Member, Settings};
use ts_rs::TS;

use super::{jobs, members::Seen};
use crate::page::{asker::Teacher, complaint::Complaint, site::Site};

#[derive(Serialize, TS)]
pub(in crate::page) struct EntryCard {
    name: String,
    group: Option<String>,
    code: String,
    pictures: Vec<u8>,
}

#[derive(Deserialize)]
pub(super) struct Wanted {
    members: Vec<i64>,
}

pub(super) async fn list(
    State(site): State<Arc<Site>>,
    Teacher(asker): Teacher,
    Json(Wanted { members }): Json<Wanted>,
) -> Result<Json<Vec<EntryCard>>, Complaint> {
    jobs::read(&site, asker, |club, _| {
        let card = |id| {
            let (Member { name, group, .. }, Card { code, pictures }) = (club.member(id)?, club.card(id)?);
            Ok(EntryCard { name, group, code, pictures })
        };
        members.into_iter().map(card).collect::<Result<_, _>>().map(Json)
    })
    .await
}

#[derive(Deserialize)]
pub(super) struct Reset {
    member: Seen,
    code: bool,
    pictures: bool,
}

pub(super) async fn reset(
    State(site): State<Arc<Site>>,
    Teacher(asker): Teacher,
    Json(Reset { member, code, pictures }): Json<Reset>,
) -> Result<Json<()>, Complaint> {
    jobs::change(&site, asker, move |club, _| club.reset_card(member.member(club)?.id, code, pictures).map(Json)).await
}

#[derive(Serialize, TS)]
pub(in crate::page) struct ClubSetup {
    settings: Option<Settings>,
    tablets: u32,
}

pub(super) async fn settings(
    State(site): State<Arc<Site>>,
    Teacher(asker): Teacher,
) -> Result<Json<ClubSetup>, Complaint> {
    jobs::read(&site, asker, |club, _| Ok(Json(ClubSetup { settings: club.settings()?, tablets: club.tablets()? })))
        .await
}

pub(super) async fn set_up(
    State(site): State<Arc<Site>>,
    Teacher(asker): Teacher,
    Json(settings): Json<Settings>,
) -> Result<Json<()>, Complaint> {
    jobs::change(&site, asker, move |club, _| club.set_up(&settings).map(Json)).await
}

pub(super) async fn tablet_code(
    State(site): State<Arc<Site>>,
    Teacher(asker): Teacher,
) -> Result<Json<String>, Complaint> {
    jobs::write(&site, asker, |club, _| club.tablet_code().map(Json)).await
}

pub(super) async fn forget_tablets(
    State(site): State<Arc<Site>>,
    Teacher(asker): Teacher,
) -> Result<Json<()>, Complaint> {
    jobs::change(&site, asker, |club, _| club.forget_tablets().map(Json)).await
}

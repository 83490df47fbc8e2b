//! Entering the club, and leaving it.

use std::sync::Arc;

use axum::{
    Json,
    extract::State,
    http::{HeaderMap, header},
    response::{IntoResponse, Response},
};
use serde::{Deserialize, Serialize};
use tabuleiro_club::ClubError;
use ts_rs::TS;

use super::jobs;
use crate::page::{asker::Asker, complaint::Complaint, door::SESSION_COOKIE, site::Site};

/// What a browser is to the club.
#[derive(Serialize, TS)]
pub(in crate::page) struct Who {
    /// The club's name, which may be empty. `None` if there is no club.
    club: Option<String>,
    teacher: bool,
    /// Whether it may show the members' names to someone who has not entered.
    tablet: bool,
    member: Option<Entered>,
}

#[derive(Serialize, TS)]
pub(in crate::page) struct Entered {
    id: i64,
    name: String,
    /// With the id, it tells this member from one of a club that was here before a restore.
    joined: i64,
}

pub(super) async fn who(State(site): State<Arc<Site>>, asker: Asker, headers: HeaderMap) -> Json<Who> {
    Json(Who {
        club: site.door.read(|club| club.settings()).ok().flatten().map(|settings| settings.name),
        teacher: asker.is_owner,
        tablet: site.door.tablet(&headers).is_some(),
        member: site.door.member(&headers).map(|it| Entered { id: it.id, name: it.name, joined: it.joined }),
    })
}

#[derive(Deserialize)]
pub(super) struct Typed {
    code: String,
}

pub(super) async fn by_code(
    State(site): State<Arc<Site>>,
    asker: Asker,
    Json(Typed { code }): Json<Typed>,
) -> Result<Response, Complaint> {
    let enter = jobs::write(&site, asker, move |club, _| {
        club.enter(club.holder_of(&code)?.ok_or(ClubError::NoSuchMember)?, false)
    });
    let cookie =
        format!("{SESSION_COOKIE}={}; Path=/; HttpOnly; SameSite=Lax; Max-Age=31536000", enter.await?.reveal());
    Ok(([(header::SET_COOKIE, cookie)], Json(())).into_response())
}

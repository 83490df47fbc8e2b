//! Entering the club, and leaving it.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use axum::{
    Json,
    extract::State,
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
};
use serde::{Deserialize, Serialize};
use tabuleiro_club::{Club, ClubError};
use tabuleiro_host::Token;
use tabuleiro_words::say;
use ts_rs::TS;

use super::jobs;
use crate::{
    caller,
    page::{
        asker::Asker,
        complaint::Complaint,
        door::{SESSION_COOKIE, TABLET_COOKIE},
        lockout::Guess,
        site::Site,
    },
};

/// Between the tries of all the addresses that guess a lot, whatever cookies they send.
const FLOOD_PACE: Duration = Duration::from_millis(100);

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

/// The code of a member's card, or the teacher's code for a tablet.
pub(super) async fn by_code(
    State(site): State<Arc<Site>>,
    asker: Asker,
    headers: HeaderMap,
    Json(Typed { code }): Json<Typed>,
) -> Result<Response, Complaint> {
    if site.guesses.is_guessing(asker.from, Instant::now()) {
        let _turn = site.door.queue.lock().await;
        tokio::time::sleep(FLOOD_PACE).await;
    }
    // `Some(None)` is a tablet's code.
    let look =
        |club: Club<'_>| Ok(if club.is_tablet_code(&code)? { Some(None) } else { club.holder_of(&code)?.map(Some) });
    match judge(&site, asker, &[Guess::Card(asker.from, caller::browser(&headers))], "club-wrong-code", look)? {
        Some(member) => admit(&site, asker, &headers, member).await,
        None => {
            let old = site.door.tablet(&headers);
            let token = jobs::change(&site, asker, |club, _| old.map_or_else(|| club.add_tablet(), Ok)).await?;
            Ok(set_cookie(TABLET_COOKIE, &token))
        }
    }
}

#[derive(Serialize, TS)]
pub(in crate::page) struct TabletNames {
    /// Each member's id, name and group.
    members: Vec<(i64, String, Option<String>)>,
    asks_pictures: bool,
}

fn tablet(site: &Site, asker: Asker, headers: &HeaderMap) -> Result<Token, Complaint> {
    site.door.tablet(headers).ok_or_else(|| Complaint(StatusCode::FORBIDDEN, say!(asker.language, "club-not-a-tablet")))
}

fn asks_pictures(club: Club<'_>) -> Result<bool, ClubError> {
    Ok(club.settings()?.is_none_or(|settings| settings.asks_pictures))
}

pub(super) async fn names(
    State(site): State<Arc<Site>>,
    asker: Asker,
    headers: HeaderMap,
) -> Result<Json<TabletNames>, Complaint> {
    tablet(&site, asker, &headers)?;
    jobs::read(&site, asker, |club, _| {
        let members = club.members()?.into_iter().filter(|it| !it.archived).map(|it| (it.id, it.name, it.group));
        Ok(Json(TabletNames { members: members.collect(), asks_pictures: asks_pictures(club)? }))
    })
    .await
}

#[derive(Deserialize)]
pub(super) struct Picked {
    member: i64,
    pictures: Vec<u8>,
}

pub(super) async fn by_pictures(
    State(site): State<Arc<Site>>,
    asker: Asker,
    headers: HeaderMap,
    Json(Picked { member, pictures }): Json<Picked>,
) -> Result<Response, Complaint> {
    let tablet = tablet(&site, asker, &headers)?;
    let guesses = [Guess::Pictures(tablet.reveal(), member), Guess::AnyPictures(tablet.reveal())];
    let look = |club: Club<'_>| Ok((club.card(member)?.pictures == pictures || !asks_pictures(club)?).then_some(()));
    judge(&site, asker, &guesses, "club-wrong-pictures", look)?;
    admit(&site, asker, &headers, member).await
}

/// Looks at a guess, unless it has to wait. The lock is held throughout, so that guesses sent together all count.
fn judge<T>(
    site: &Site,
    Asker { language, from, .. }: Asker,
    guesses: &[Guess<'_>],
    wrong: &str,
    look: impl FnOnce(Club<'_>) -> Result<Option<T>, ClubError>,
) -> Result<T, Complaint> {
    let (mut lockout, now) = (site.door.lockout(), Instant::now());
    let wait = guesses.iter().map(|&guess| lockout.wait(guess, now)).max().unwrap_or_default();
    if !wait.is_zero() {
        return Err(Complaint(
            StatusCode::TOO_MANY_REQUESTS,
            say!(language, "club-wait", seconds = wait.as_secs() + 1),
        ));
    }
    let found = site.door.read(look).map_err(|error| Complaint::of_club(&error, language))?;
    match found {
        Some(_) => lockout.forgive(guesses[0]),
        None => {
            guesses.iter().for_each(|&guess| lockout.count_wrong(guess, now));
            site.guesses.count_wrong(from, now);
        }
    }
    found.ok_or_else(|| Complaint(StatusCode::FORBIDDEN, say!(language, wrong)))
}

async fn admit(site: &Site, asker: Asker, headers: &HeaderMap, member: i64) -> Result<Response, Complaint> {
    let (last, is_shared) = (session(headers), site.door.tablet(headers).is_some());
    let enter = move |club: Club<'_>, _: &_| club.leave(&last).and_then(|()| club.enter(member, is_shared));
    Ok(set_cookie(SESSION_COOKIE, &jobs::write(site, asker, enter).await?))
}

pub(super) async fn leave(
    State(site): State<Arc<Site>>,
    asker: Asker,
    headers: HeaderMap,
) -> Result<Response, Complaint> {
    let last = session(&headers);
    if asker.member.is_some() {
        jobs::write(&site, asker, move |club, _| club.leave(&last)).await?;
    }
    Ok(set_cookie(SESSION_COOKIE, &Token::new("")))
}

fn session(headers: &HeaderMap) -> Token {
    Token::new(caller::cookie(headers, SESSION_COOKIE).unwrap_or_default())
}

/// The store decides when a session ends, so the cookie may last.
fn set_cookie(name: &str, secret: &Token) -> Response {
    let cookie = format!("{name}={}; Path=/; HttpOnly; SameSite=Lax; Max-Age=31536000", secret.reveal());
    ([(header::SET_COOKIE, cookie)], Json(())).into_response()
}

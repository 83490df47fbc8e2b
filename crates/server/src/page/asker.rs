//! Who is asking the page's routes.

use std::{collections::HashMap, net::IpAddr, sync::Arc};

use axum::{
    extract::{FromRequestParts, Query},
    http::{StatusCode, header, request::Parts},
};
use tabuleiro_host::Token;
use tabuleiro_words::{Language, say};

use super::{complaint::Complaint, door, site::Site};
use crate::caller::Caller;

/// `?lang=` gives the language, and `Authorization: Bearer` may carry the owner's secret.
#[derive(Clone, Copy)]
pub(super) struct Asker {
    pub(super) language: Language,
    pub(super) is_owner: bool,
    pub(super) from: IpAddr,
    pub(super) browser: Option<u128>,
    /// The member of the club who has entered in this browser.
    pub(super) member: Option<i64>,
}

/// The server's owner. Anyone else is refused.
pub(super) struct Teacher(pub(super) Asker);

/// The teacher, or a member who has entered: those who may see the members' names.
pub(super) struct Insider(pub(super) Asker);

impl FromRequestParts<Arc<Site>> for Asker {
    type Rejection = Complaint;

    async fn from_request_parts(parts: &mut Parts, server: &Arc<Site>) -> Result<Asker, Self::Rejection> {
        let query = Query::<HashMap<String, String>>::try_from_uri(&parts.uri).ok();
        let language = query.and_then(|query| query.get("lang")?.parse().ok()).unwrap_or(server.context.language);
        let shown = parts.headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok());
        let shown = shown.and_then(|value| value.strip_prefix("Bearer ")).map(Token::new);
        let from = parts.extensions.get::<Arc<Caller>>().ok_or_else(|| Complaint::internal(language))?.from;
        let member = server.door.member(&parts.headers).map(|member| member.id);
        Ok(Asker {
            language,
            from,
            member,
            browser: door::player(&parts.headers, member),
            is_owner: shown.is_some_and(|shown| shown.hash() == server.secret.hash()),
        })
    }
}

impl FromRequestParts<Arc<Site>> for Teacher {
    type Rejection = Complaint;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Result<Teacher, Complaint> {
        let asker = Asker::from_request_parts(parts, site).await?;
        let refusal = || Complaint(StatusCode::FORBIDDEN, say!(asker.language, "club-teacher-only"));
        asker.is_owner.then_some(Teacher(asker)).ok_or_else(refusal)
    }
}

impl FromRequestParts<Arc<Site>> for Insider {
    type Rejection = Complaint;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Result<Insider, Complaint> {
        let asker = Asker::from_request_parts(parts, site).await?;
        let refusal = || Complaint(StatusCode::FORBIDDEN, say!(asker.language, "club-enter-first"));
        (asker.is_owner || asker.member.is_some()).then_some(Insider(asker)).ok_or_else(refusal)
    }
}

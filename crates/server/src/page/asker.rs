//! Who is asking the page's routes.

use std::{collections::HashMap, net::IpAddr, sync::Arc};

use axum::{
    extract::{FromRequestParts, Query},
    http::{StatusCode, header, request::Parts},
};
use tabuleiro_host::Token;
use tabuleiro_words::Language;

use super::site::Site;
use crate::caller::{self, Caller};

/// `?lang=` gives the language, and `Authorization: Bearer` may carry the owner's secret.
#[derive(Clone, Copy)]
pub(super) struct Asker {
    pub(super) language: Language,
    pub(super) is_owner: bool,
    pub(super) from: IpAddr,
    pub(super) browser: Option<u128>,
}

impl FromRequestParts<Arc<Site>> for Asker {
    type Rejection = StatusCode;

    async fn from_request_parts(parts: &mut Parts, server: &Arc<Site>) -> Result<Asker, Self::Rejection> {
        let query = Query::<HashMap<String, String>>::try_from_uri(&parts.uri).ok();
        let language = query.and_then(|query| query.get("lang")?.parse().ok()).unwrap_or(server.context.language);
        let shown = parts.headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok());
        let shown = shown.and_then(|value| value.strip_prefix("Bearer ")).map(Token::new);
        let from = parts.extensions.get::<Arc<Caller>>().ok_or(StatusCode::INTERNAL_SERVER_ERROR)?.from;
        Ok(Asker {
            language,
            from,
            browser: caller::browser(&parts.headers),
            is_owner: shown.is_some_and(|shown| shown.hash() == server.secret.hash()),
        })
    }
}

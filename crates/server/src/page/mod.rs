//! The page, and what it asks for over HTTP. Routes under `/page/` serve only the page of the same release.

mod arena;
mod assets;
mod catalogue;
mod explore;
mod games;
mod import;
mod keys;
mod library;
mod review;
mod roster;
mod thinker;

use std::{collections::HashMap, net::IpAddr, sync::Arc};

use axum::{
    Json, Router,
    body::Body,
    extract::{DefaultBodyLimit, FromRequestParts, Query, State},
    http::{HeaderName, HeaderValue, StatusCode, header, request::Parts},
    middleware,
    response::{IntoResponse, Response},
    routing::{get, post},
};
use qrcode::{QrCode, render::svg};
use serde_json::{Value, json};
use tabuleiro_host::{
    Token,
    protocol::{Create, View},
    store::StoreError,
};
use tabuleiro_rules::Match;
use tabuleiro_words::{Language, say};

use super::{Server, address, http::Caller, limits};

pub(super) use keys::game_key;
pub(super) use library::Library;
pub(super) use review::Study;

/// Pieces are pictures inside a style sheet, hence `data:`.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; \
                      connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

const PGN: &str = "application/x-chess-pgn; charset=utf-8";

pub(super) fn routes() -> Router<Arc<Server>> {
    Router::new()
        .route("/", get(assets::file))
        .route("/{*path}", get(assets::file))
        .route("/page/address", get(shared_address))
        .route("/page/qr", get(qr_code))
        .route("/page/start", post(start))
        .route("/page/games", post(games::list))
        .route("/page/games/{key}", get(games::record))
        .route("/page/games/{key}/pgn", get(games::pgn))
        .route("/page/games/{key}/views/{ply}", get(games::view))
        .route("/page/games/{key}/review", get(review::review))
        .route("/page/games/{key}/branch", post(explore::branch))
        .route("/page/games/{key}/opinion", post(explore::opinion))
        .route("/page/arena/{code}", get(arena::exists).post(arena::show))
        .route("/page/arena/{code}/pgn", get(arena::pgn))
        .route("/page/arena/{code}/csv", get(arena::csv))
        .route("/page/import", post(import::import).layer(DefaultBodyLimit::disable()))
        .layer(DefaultBodyLimit::max(limits::MESSAGE))
        .layer(middleware::map_response(protect))
}

async fn protect(mut response: Response) -> Response {
    let rules: [(HeaderName, _); 4] = [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    for (name, value) in rules {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

fn download(kind: &str, file: &str, body: Body) -> Response {
    let disposition = format!("attachment; filename=\"{file}\"");
    ([(header::CONTENT_TYPE, kind), (header::CONTENT_DISPOSITION, &disposition)], body).into_response()
}

/// Who asks: `?lang=` gives the language, and `Authorization: Bearer` may carry the owner's secret.
#[derive(Clone, Copy)]
struct Asker {
    language: Language,
    is_owner: bool,
    from: IpAddr,
}

impl FromRequestParts<Arc<Server>> for Asker {
    type Rejection = StatusCode;

    async fn from_request_parts(parts: &mut Parts, server: &Arc<Server>) -> Result<Asker, Self::Rejection> {
        let query = Query::<HashMap<String, String>>::try_from_uri(&parts.uri).ok();
        let language = query.and_then(|query| query.get("lang")?.parse().ok()).unwrap_or(server.context.language);
        let shown = parts.headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok());
        let shown = shown.and_then(|value| value.strip_prefix("Bearer ")).map(Token::new);
        let from = parts.extensions.get::<Arc<Caller>>().ok_or(StatusCode::INTERNAL_SERVER_ERROR)?.from;
        Ok(Asker { language, from, is_owner: shown.is_some_and(|shown| shown.hash() == server.secret.hash()) })
    }
}

/// A refusal, in the asker's language.
struct Complaint(StatusCode, String);

impl Complaint {
    fn bad_input(message: String) -> Complaint {
        Complaint(StatusCode::UNPROCESSABLE_ENTITY, message)
    }

    fn busy(language: Language) -> Complaint {
        Complaint(StatusCode::SERVICE_UNAVAILABLE, say!(language, "web-server-busy"))
    }

    fn internal(language: Language) -> Complaint {
        Complaint(StatusCode::INTERNAL_SERVER_ERROR, say!(language, "refused-internal"))
    }

    fn of_store(error: &StoreError, language: Language) -> Complaint {
        match error {
            StoreError::NoSuchGame => Complaint(StatusCode::NOT_FOUND, say!(language, "web-no-such-game")),
            _ => Complaint(StatusCode::INTERNAL_SERVER_ERROR, language.store_error(error)),
        }
    }
}

impl IntoResponse for Complaint {
    fn into_response(self) -> Response {
        (self.0, Json(json!({"message": self.1}))).into_response()
    }
}

/// Where a friend can reach this server, for a page that was itself opened on loopback.
async fn shared_address(State(server): State<Arc<Server>>) -> Json<Value> {
    let http = server.addresses.http;
    let on_network = Some(address::reachable(http.ip())[0]).filter(|ip| !ip.is_loopback());
    let named = server.origins.first().map(|origin| format!("{origin}/"));
    let url = named.or(on_network.map(|ip| address::page_url(ip, http.port())));
    Json(json!({"url": url, "loopback": http.ip().is_loopback()}))
}

async fn qr_code(Query(query): Query<HashMap<String, String>>) -> Result<impl IntoResponse, StatusCode> {
    let link = query.get("link").filter(|link| link.len() <= limits::LINK);
    let code = link.and_then(|link| QrCode::new(link).ok()).ok_or(StatusCode::BAD_REQUEST)?;
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], code.render::<svg::Color<'_>>().build()))
}

/// The board that a `create` would start from. The page asks as the user types, so a fault is an ordinary answer.
async fn start(asker: Asker, Json(create): Json<Create>) -> Json<Value> {
    Json(match create.setup().lot(create.seed.unwrap_or_default()).start() {
        Ok(position) => json!({"view": View::of(&Match::new(position))}),
        Err(error) => json!({"fault": asker.language.setup_error(&error)}),
    })
}

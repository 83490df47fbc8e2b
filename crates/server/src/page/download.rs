//! Replies that a browser saves as files.

use axum::{
    body::Body,
    http::header,
    response::{IntoResponse, Response},
};

pub(super) const PGN: &str = "application/x-chess-pgn; charset=utf-8";

pub(super) fn download(kind: &str, file: &str, body: Body) -> Response {
    let disposition = format!("attachment; filename=\"{file}\"");
    ([(header::CONTENT_TYPE, kind), (header::CONTENT_DISPOSITION, &disposition)], body).into_response()
}

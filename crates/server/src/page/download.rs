//! Replies that a browser saves as files, or reads bit by bit.

use axum::{
    body::Body,
    http::header,
    response::{IntoResponse, Response},
};
use serde::Serialize;

use super::complaint::{Complaint, Refused};

pub(super) const PGN: &str = "application/x-chess-pgn; charset=utf-8";
pub(super) const XLSX: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

pub(super) fn download(kind: &str, file: &str, body: Body) -> Response {
    let disposition = format!("attachment; filename=\"{file}\"");
    ([(header::CONTENT_TYPE, kind), (header::CONTENT_DISPOSITION, &disposition)], body).into_response()
}

/// A reply made of [`json_line`]s.
pub(super) fn json_lines(body: Body) -> Response {
    // The second header asks a proxy to pass each line on as it comes.
    ([(header::CONTENT_TYPE.as_str(), "application/x-ndjson"), ("x-accel-buffering", "no")], body).into_response()
}

pub(super) fn json_line(told: Result<impl Serialize, Complaint>) -> String {
    let line = match told {
        Ok(told) => serde_json::to_string(&told),
        Err(Complaint(_, message)) => serde_json::to_string(&Refused { message }),
    };
    line.unwrap_or_default() + "\n"
}

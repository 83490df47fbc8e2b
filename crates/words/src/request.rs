//! Reads a request from JSON, and names the field at fault when it cannot.

use serde::Deserialize;
use serde_json::{Map, Value};
use tabuleiro_host::protocol::Request;

use crate::{Language, quoted, say};

/// More than any request has. It bounds the search for a bad field.
const MAX_FIELDS: usize = 32;

/// Any request may carry `lang`, which sets the language from then on. A fault is a code and a message.
pub fn read(text: &[u8], language: &mut Language) -> Result<Request, (&'static str, String)> {
    let Ok(fields) = serde_json::from_slice::<Map<String, Value>>(text) else {
        return Err(("bad-json", say!(language, "refused-bad-json")));
    };
    if let Some(asked) = fields.get("lang").and_then(Value::as_str).and_then(|tag| tag.parse().ok()) {
        *language = asked;
    }
    let Some(kind) = fields.get("type").and_then(Value::as_str) else {
        return Err(("bad-request", say!(language, "request-lacks", field = "type")));
    };
    let complaint = match parse(&fields) {
        Ok(request) => return Ok(request),
        Err(complaint) => complaint,
    };
    if parse(&Map::from_iter([("type".to_owned(), kind.into())])).is_err_and(|why| why.starts_with("unknown variant")) {
        return Err(("unknown-request", say!(language, "refused-unknown-request", text = quoted(kind))));
    }
    let message = match complaint.strip_prefix("missing field ") {
        Some(field) => say!(language, "request-lacks", field = field.trim_matches('`')),
        None => {
            let field = quoted(bad_field(&fields).unwrap_or("?"));
            say!(language, "request-bad-field", field = field, wanted = wanted_kind(&complaint))
        }
    };
    Err(("bad-request", message))
}

fn parse(fields: &Map<String, Value>) -> Result<Request, String> {
    Request::deserialize(fields).map_err(|error| error.to_string())
}

/// The kind of JSON value that serde expected, if the wrong kind was the trouble.
fn wanted_kind(complaint: &str) -> &'static str {
    match complaint.strip_prefix("invalid type").and_then(|rest| rest.rsplit_once("expected ")) {
        Some((_, "a string")) => "string",
        Some((_, "a boolean")) => "boolean",
        Some((_, "u64" | "usize")) => "integer",
        _ => "other",
    }
}

/// Serde does not say which field it could not read, so each is tried alone.
fn bad_field(fields: &Map<String, Value>) -> Option<&str> {
    let is_bad = |name: &&String| {
        let alone = ["type", name].into_iter().map(|key| (key.to_owned(), fields[key].clone())).collect();
        parse(&alone).is_err_and(|why| !why.starts_with("missing field"))
    };
    fields.keys().take(MAX_FIELDS).find(is_bad).map(String::as_str)
}

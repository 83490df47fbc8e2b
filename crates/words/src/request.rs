//! Reads a request from JSON, and names the field at fault when it cannot.

use serde::Deserialize;
use serde_json::{Map, Value};
use tabuleiro_host::protocol::{Create, ErrorCode, Hello, MoveRequest, Request};
use tabuleiro_rules::Side;

use crate::{Language, quoted, say};

/// Any request may carry `lang`, which sets the language from then on. A fault is a code and a message.
pub fn read(text: &[u8], language: &mut Language) -> Result<Request, (ErrorCode, String)> {
    let Ok(mut fields) = serde_json::from_slice::<Map<String, Value>>(text) else {
        return Err((ErrorCode::BadJson, say!(language, "refused-bad-json")));
    };
    if let Some(asked) = fields.get("lang").and_then(Value::as_str).and_then(|tag| tag.parse().ok()) {
        *language = asked;
    }
    fields.values_mut().for_each(drop_zero_fractions);
    let Some(kind) = fields.get("type").and_then(Value::as_str) else {
        return Err((ErrorCode::BadRequest, say!(language, "request-lacks", field = "type")));
    };
    let complaint = match Request::deserialize(&fields) {
        Ok(request) => return Ok(request),
        Err(error) => error.to_string(),
    };
    let path = path_of_fault(kind, &fields);
    let message = match (complaint.strip_prefix("missing field "), path) {
        _ if complaint.starts_with(&format!("unknown variant `{kind}`, expected one of `hello`")) => {
            return Err((ErrorCode::UnknownRequest, say!(language, "refused-unknown-request", text = quoted(kind))));
        }
        (Some(field), _) => say!(language, "request-lacks", field = field.trim_matches('`')),
        (None, path) => say!(language, "request-bad-field", field = quoted(&path), wanted = wanted_kind(&complaint)),
    };
    Err((ErrorCode::BadRequest, message))
}

/// JSON has one kind of number, and many languages write 60000 as `60000.0`.
fn drop_zero_fractions(value: &mut Value) {
    match value {
        Value::Object(fields) => fields.values_mut().for_each(drop_zero_fractions),
        Value::Number(number) if number.is_f64() => {
            let whole = number.as_f64().filter(|float| *float == (*float as u64) as f64);
            *number = whole.map_or(number.clone(), |whole| (whole as u64).into());
        }
        _ => {}
    }
}

/// The fields of the requests that have no struct of their own.
#[derive(Deserialize)]
#[expect(dead_code)]
struct SmallRequest {
    code: Option<String>,
    name: Option<String>,
    token: Option<String>,
    square: Option<String>,
    ply: Option<usize>,
    side: Option<Side>,
}

/// Serde loses the path inside a tagged enum, so the fields are read again as a struct.
fn path_of_fault(kind: &str, fields: &Map<String, Value>) -> String {
    use serde_path_to_error::deserialize;
    let fault = match kind {
        "create" => deserialize::<_, Create>(fields).err(),
        "move" | "claim-draw" => deserialize::<_, MoveRequest>(fields).err(),
        "hello" => deserialize::<_, Hello>(fields).err(),
        _ => deserialize::<_, SmallRequest>(fields).err(),
    };
    fault.map_or_else(|| "?".to_owned(), |fault| fault.path().to_string())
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

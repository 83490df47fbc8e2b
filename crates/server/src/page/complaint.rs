//! How a route of the page refuses.

use axum::{
    Json,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use serde::Serialize;
use tabuleiro_club::ClubError;
use tabuleiro_host::store::StoreError;
use tabuleiro_words::{Language, say};
use ts_rs::TS;

/// A refusal, in the asker's language.
pub(super) struct Complaint(pub(super) StatusCode, pub(super) String);

/// The body of a refusal.
#[derive(Serialize, TS)]
pub(super) struct Refused {
    pub(super) message: String,
}

impl Complaint {
    pub(super) fn bad_input(message: String) -> Complaint {
        Complaint(StatusCode::UNPROCESSABLE_ENTITY, message)
    }

    pub(super) fn busy(language: Language) -> Complaint {
        Complaint(StatusCode::SERVICE_UNAVAILABLE, say!(language, "web-server-busy"))
    }

    pub(super) fn internal(language: Language) -> Complaint {
        Complaint(StatusCode::INTERNAL_SERVER_ERROR, say!(language, "refused-internal"))
    }

    pub(super) fn of_club(error: &ClubError, language: Language) -> Complaint {
        let status = match error {
            ClubError::Store(_) => StatusCode::INTERNAL_SERVER_ERROR,
            ClubError::NoSuchMember => StatusCode::NOT_FOUND,
            ClubError::Stale => StatusCode::CONFLICT,
            _ => StatusCode::UNPROCESSABLE_ENTITY,
        };
        Complaint(status, error.explain(language))
    }

    pub(super) fn of_store(error: &StoreError, language: Language) -> Complaint {
        match error {
            StoreError::NoSuchGame => Complaint(StatusCode::NOT_FOUND, say!(language, "web-no-such-game")),
            _ => Complaint(StatusCode::INTERNAL_SERVER_ERROR, language.store_error(error)),
        }
    }
}

impl IntoResponse for Complaint {
    fn into_response(self) -> Response {
        (self.0, Json(Refused { message: self.1 })).into_response()
    }
}

//! Who may have the computer's help.

use axum::http::StatusCode;
use tabuleiro_host::{Host, Refusal, store::Summary};
use tabuleiro_words::{Language, say};
use tokio::sync::oneshot;

use super::{asker::Asker, complaint::Complaint};

/// Refuses a browser that has a seat in a live game between people, and everyone while a round has help switched off.
pub(super) async fn check_may_have_help(host: &Host, asker: Asker) -> Result<(), Complaint> {
    let (tell, told) = oneshot::channel();
    host.check_help(asker.browser, move |answer| drop(tell.send(answer)));
    let answer = told.await.unwrap_or(Err(Refusal::ShuttingDown));
    answer.map_err(|refusal| Complaint(StatusCode::CONFLICT, asker.language.refusal(&refusal)))
}

/// Advice is for nobody who is playing a person over the network.
pub(super) fn check_not_live(game: &Summary, language: Language) -> Result<(), Complaint> {
    if game.networked && game.result.is_none() {
        Err(Complaint(StatusCode::CONFLICT, say!(language, "review-still-live")))
    } else {
        Ok(())
    }
}

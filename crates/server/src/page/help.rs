//! Who may have the computer's help.

use axum::http::StatusCode;
use tabuleiro_host::{Host, Refusal};
use tokio::sync::oneshot;

use super::{asker::Asker, complaint::Complaint};

/// Refuses a browser that has a seat in a live game between people, and everyone while a round has help switched off.
pub(super) async fn check_may_have_help(host: &Host, asker: Asker) -> Result<(), Complaint> {
    let (tell, told) = oneshot::channel();
    host.check_help(asker.browser, move |answer| drop(tell.send(answer)));
    let answer = told.await.unwrap_or(Err(Refusal::ShuttingDown));
    answer.map_err(|refusal| Complaint(StatusCode::CONFLICT, asker.language.refusal(&refusal)))
}

//! Who may have the computer's help.

use axum::http::StatusCode;
use tabuleiro_host::{Host, Refusal};
use tokio::sync::oneshot;

use super::{asker::Asker, complaint::Complaint};

/// Refuses a browser that has a seat in a live game between people.
pub(super) async fn check_may_have_help(host: &Host, asker: Asker) -> Result<(), Complaint> {
    let Some(browser) = asker.browser else { return Ok(()) };
    let (tell, told) = oneshot::channel();
    host.is_playing_live(browser, move |is_live| tell.send(is_live).unwrap_or(()));
    match told.await {
        Ok(false) => Ok(()),
        _ => Err(Complaint(StatusCode::CONFLICT, asker.language.refusal(&Refusal::PlayingLive))),
    }
}

//! A game's review, sent as lines of JSON: its place in the queue, its progress, and then the result. Hanging up cancels it.

use std::{convert::Infallible, sync::Arc};

use axum::{
    body::Body,
    extract::{Path, State},
    http::{StatusCode, header},
    response::IntoResponse,
};
use futures_util::stream;
use serde::Serialize;
use tabuleiro_engine::review::USUAL_NODES;
use tabuleiro_host::{Turn, store::Summary};
use tabuleiro_rules::pgn::Record;
use tabuleiro_words::{
    Language,
    review::{Progress, Reviewed, Reviewer},
    say,
};
use ts_rs::TS;

use super::{
    asker::Asker, complaint::Complaint, help::check_may_have_help, saved::with_game, site::Site, thinker::Thinker,
    waiting::Ticket,
};
use crate::limits;

/// One line of the reply.
#[derive(Serialize, TS)]
#[serde(untagged)]
pub(super) enum ReviewLine {
    /// 1 is next.
    Queued {
        place: usize,
    },
    Progress(Progress),
    Finished {
        review: Reviewed,
    },
    Refused {
        message: String,
    },
}

/// Advice is for nobody who is playing a person over the network.
pub(super) fn check_not_live(game: &Summary, language: Language) -> Result<(), Complaint> {
    if game.networked && game.result.is_none() {
        Err(Complaint(StatusCode::CONFLICT, say!(language, "review-still-live")))
    } else {
        Ok(())
    }
}

pub(super) async fn review(
    State(server): State<Arc<Site>>,
    asker: Asker,
    Path(key): Path<String>,
) -> Result<impl IntoResponse, Complaint> {
    check_may_have_help(&server.host, asker).await?;
    let language = asker.language;
    let folder = server.context.folder().ok();
    let open = move |game: &Summary, record: Record| {
        check_not_live(game, language)?;
        Ok(Reviewer::new(&record, nodes_for(record.main_line().plies().len()), folder))
    };
    let reviewer = with_game(&server, asker, key, open).await?;
    let body = match server.reviews.recall(&reviewer) {
        Some(finished) => Body::from(line(result(&server, finished, language).await)),
        None => {
            let thinker = server.reviews.games.join(language)?;
            let ticket = server.reviews.waiting.join();
            let work = Work { server, thinker, ticket, reviewer: Some(reviewer), language };
            Body::from_stream(stream::unfold(Some(work), |work| async {
                let mut work = work?;
                let told = work.step().await;
                let goes_on = matches!(told, Ok(ReviewLine::Queued { .. } | ReviewLine::Progress(_)));
                Some((Ok::<_, Infallible>(line(told)), goes_on.then_some(work)))
            }))
        }
    };
    // The second header asks a proxy to pass each line on as it comes.
    Ok(([(header::CONTENT_TYPE.as_str(), "application/x-ndjson"), ("x-accel-buffering", "no")], body))
}

struct Work {
    server: Arc<Site>,
    thinker: Thinker,
    ticket: Ticket,
    /// `None` while a step is away being thought, and after the last.
    reviewer: Option<Reviewer>,
    language: Language,
}

impl Work {
    /// Tells the place in the queue, or judges one move. The next joins the pool's queue afresh, behind whatever has come meanwhile.
    async fn step(&mut self) -> Result<ReviewLine, Complaint> {
        if let Some(place) = self.ticket.next_place().await {
            return Ok(ReviewLine::Queued { place });
        }
        let mut reviewer = self.reviewer.take().ok_or_else(|| Complaint::internal(self.language))?;
        let job = move |turn: &Turn| {
            reviewer.step(turn);
            reviewer
        };
        let reviewer = self.thinker.think(&self.server.host, job).await?;
        let progress = reviewer.progress();
        if progress.done < progress.total {
            self.reviewer = Some(reviewer);
            return Ok(ReviewLine::Progress(progress));
        }
        let finished = Arc::new(reviewer);
        self.server.reviews.keep(Arc::clone(&finished));
        result(&self.server, finished, self.language).await
    }
}

/// A very long game gets less effort for each move, so that it does not hold its turn for long.
fn nodes_for(plies: usize) -> u64 {
    USUAL_NODES * limits::REVIEW_PLIES / limits::REVIEW_PLIES.max(plies as u64)
}

/// Writing the explanations takes a while, so it is done away from the server's threads.
async fn result(server: &Site, finished: Arc<Reviewer>, language: Language) -> Result<ReviewLine, Complaint> {
    let write = move |_: &_| finished.result(language).ok_or_else(|| Complaint::internal(language));
    Ok(ReviewLine::Finished { review: server.library.run(language, write).await? })
}

fn line(told: Result<ReviewLine, Complaint>) -> String {
    let line = told.unwrap_or_else(|Complaint(_, message)| ReviewLine::Refused { message });
    serde_json::to_string(&line).unwrap_or_default() + "\n"
}

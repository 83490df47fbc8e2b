//! A game's review, sent as lines of JSON: its place in the queue, its progress, and then the result. Hanging up cancels it.

use std::{convert::Infallible, sync::Arc, time::Duration};

use axum::{
    body::Body,
    extract::{Path, State},
    response::IntoResponse,
};
use futures_util::stream;
use serde::Serialize;
use tabuleiro_club::Club;
use tabuleiro_engine::review::USUAL_NODES;
use tabuleiro_host::{
    Turn,
    store::{Store, Summary},
};
use tabuleiro_rules::{Letters, pgn::Record};
use tabuleiro_words::{
    Language,
    review::{Progress, RATING_TAGS, Reviewed, ReviewedMove, Reviewer, annotate},
};
use ts_rs::TS;

use super::{
    asker::Asker,
    complaint::Complaint,
    download::{json_line, json_lines},
    help::{check_may_have_help, check_not_live},
    saved::with_game,
    site::Site,
    thinker::Thinker,
    waiting::Ticket,
};
use crate::limits;

/// Roughly what one step takes.
const COST: Duration = Duration::from_millis(400);

/// One line of the reply.
#[derive(Serialize, TS)]
#[serde(untagged)]
pub(super) enum ReviewLine {
    /// 1 is next.
    Queued { place: usize },
    Progress {
        done: usize,
        total: usize,
        /// Those that have been judged since the last line.
        moves: Vec<ReviewedMove>,
    },
    Finished {
        review: Reviewed,
        /// The game with the review written into it.
        pgn: String,
    },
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
        Ok((game.clone(), record))
    };
    let (game, mut record) = with_game(&server, asker, key, open).await?;
    add_members_ratings(&server, asker, game, &mut record).await?;
    let reviewer = Reviewer::new(&record, nodes_for(record.main_line().plies().len()), folder);
    let body = match server.reviews.recall(&reviewer) {
        Some(finished) => Body::from(json_line(result(&server, finished, record, language).await)),
        None => {
            let thinker = server.reviews.games.join(language)?;
            let ticket = server.reviews.waiting.join();
            let work = Work { server, thinker, ticket, reviewer: Some(reviewer), record, language };
            Body::from_stream(stream::unfold(Some(work), |work| async {
                let mut work = work?;
                let told = work.step().await;
                let goes_on = matches!(told, Ok(ReviewLine::Queued { .. } | ReviewLine::Progress { .. }));
                Some((Ok::<_, Infallible>(json_line(told)), goes_on.then_some(work)))
            }))
        }
    };
    Ok(json_lines(body))
}

/// The review compares a member with players of their rating. Only the teacher and other members may see one.
async fn add_members_ratings(server: &Site, asker: Asker, game: Summary, record: &mut Record) -> Result<(), Complaint> {
    if game.code.is_none() || !(asker.is_owner || asker.member.is_some()) {
        return Ok(());
    }
    let look = move |store: &Store| {
        let found = Club::new(store.db()).settled_ratings(game.id, game.game);
        found.map_err(|error| Complaint::of_club(&error, asker.language))
    };
    for (tag, rating) in RATING_TAGS.into_iter().zip(server.library.run(asker.language, look).await?) {
        if let Some(rating) = rating {
            record.set_tag(tag, &rating.to_string());
        }
    }
    Ok(())
}

struct Work {
    server: Arc<Site>,
    thinker: Thinker,
    ticket: Ticket,
    /// `None` while a step is away being thought, and after the last.
    reviewer: Option<Reviewer>,
    record: Record,
    language: Language,
}

impl Work {
    /// Tells the place in the queue, or judges a few moves. The next step joins the pool's queue afresh, behind whatever has come meanwhile.
    async fn step(&mut self) -> Result<ReviewLine, Complaint> {
        if let Some(place) = self.ticket.next_place().await {
            return Ok(ReviewLine::Queued { place });
        }
        let mut reviewer = self.reviewer.take().ok_or_else(|| Complaint::internal(self.language))?;
        let language = self.language;
        let job = move |turn: &Turn| {
            let judged = reviewer.progress().done;
            reviewer.step(turn);
            (reviewer.moves_from(judged, language), reviewer)
        };
        let (moves, reviewer) = self.thinker.think(&self.server.host, COST, job).await?;
        let Progress { done, total } = reviewer.progress();
        if done < total {
            self.reviewer = Some(reviewer);
            return Ok(ReviewLine::Progress { done, total, moves });
        }
        let finished = Arc::new(reviewer);
        self.server.reviews.keep(Arc::clone(&finished));
        result(&self.server, finished, self.record.clone(), self.language).await
    }
}

/// A very long game gets less effort for each move, so that it does not hold its turn for long.
fn nodes_for(plies: usize) -> u64 {
    USUAL_NODES * limits::REVIEW_PLIES / limits::REVIEW_PLIES.max(plies as u64)
}

/// Writing the explanations takes a while, so it is done away from the server's threads.
async fn result(
    server: &Site,
    finished: Arc<Reviewer>,
    mut record: Record,
    language: Language,
) -> Result<ReviewLine, Complaint> {
    let write = move |_: &_| {
        let review = finished.result(language).ok_or_else(|| Complaint::internal(language))?;
        annotate(&mut record, &review);
        Ok(ReviewLine::Finished { review, pgn: record.write(Letters::English) })
    };
    server.library.run(language, write).await
}

//! A game's review, sent as lines of JSON: its place in the queue, its progress, and then the result. Hanging up cancels it.

use std::{
    collections::VecDeque,
    convert::Infallible,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use axum::{
    body::Body,
    extract::{Path, State},
    http::{StatusCode, header},
    response::IntoResponse,
};
use futures_util::stream;
use serde::Serialize;
use tabuleiro_engine::review::{Review, USUAL_NODES, Verdict};
use tabuleiro_host::store::Summary;
use tabuleiro_rules::{Match, Position, pgn::Record};
use tabuleiro_words::{Language, review::Reviewed, say};
use ts_rs::TS;

use super::{
    asker::Asker,
    complaint::Complaint,
    saved::with_game,
    thinker::{Queue, Thinker},
    waiting::{Ticket, WaitingLine},
};
use crate::{Server, limits};

/// One line of the reply.
#[derive(Serialize, TS)]
#[serde(untagged)]
pub(super) enum ReviewLine {
    /// 1 is next.
    Queued {
        place: usize,
    },
    Progress {
        done: usize,
        total: usize,
    },
    Finished {
        review: Reviewed,
    },
    Refused {
        message: String,
    },
}

/// What all reviews and analyses share.
pub(crate) struct Reviews {
    games: Queue,
    waiting: WaitingLine,
    pub(super) opinions: Queue,
    /// The latest reviews, so that a reload, or a class that looks at one game, costs nothing.
    done: Mutex<VecDeque<(Position, Vec<Verdict>)>>,
}

impl Reviews {
    pub(crate) fn new() -> Reviews {
        let queue = || Queue::new(limits::STUDIES_AT_ONCE, limits::STUDIES);
        Reviews {
            games: queue(),
            waiting: WaitingLine::new(limits::STUDIES_AT_ONCE),
            opinions: queue(),
            done: Mutex::default(),
        }
    }

    fn done(&self) -> MutexGuard<'_, VecDeque<(Position, Vec<Verdict>)>> {
        self.done.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn recall(&self, game: &Match) -> Option<Vec<Verdict>> {
        let moves = || game.changes().iter().map(|change| change.played());
        let is_same = |(start, verdicts): &&(Position, Vec<Verdict>)| {
            *start == game.positions()[0] && verdicts.iter().map(|verdict| verdict.played).eq(moves())
        };
        self.done().iter().find(is_same).map(|(_, verdicts)| verdicts.clone())
    }

    fn keep(&self, game: &Match, verdicts: &[Verdict]) {
        let mut done = self.done();
        done.push_front((game.positions()[0].clone(), verdicts.to_vec()));
        done.truncate(limits::REVIEWS_KEPT);
    }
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
    State(server): State<Arc<Server>>,
    asker: Asker,
    Path(key): Path<String>,
) -> Result<impl IntoResponse, Complaint> {
    super::thinker::check_may_have_help(&server.host, asker).await?;
    let language = asker.language;
    let open = move |game: &Summary, record: Record| check_not_live(game, language).map(|()| record.to_match());
    let game = Arc::new(with_game(&server, asker, key, open).await?);
    let body = match server.reviews.recall(&game) {
        Some(verdicts) => Body::from(line(result(&server, game, verdicts, language).await)),
        None => {
            let thinker = server.reviews.games.join(language)?;
            let ticket = server.reviews.waiting.join();
            let work = Work { server, thinker, ticket, game, review: None, language };
            Body::from_stream(stream::unfold(Some(work), |work| async {
                let mut work = work?;
                let told = work.step().await;
                let goes_on = matches!(told, Ok(ReviewLine::Queued { .. } | ReviewLine::Progress { .. }));
                Some((Ok::<_, Infallible>(line(told)), goes_on.then_some(work)))
            }))
        }
    };
    // The second header asks a proxy to pass each line on as it comes.
    Ok(([(header::CONTENT_TYPE.as_str(), "application/x-ndjson"), ("x-accel-buffering", "no")], body))
}

struct Work {
    server: Arc<Server>,
    thinker: Thinker,
    ticket: Ticket,
    game: Arc<Match>,
    /// `None` before the first step and after the last.
    review: Option<Review>,
    language: Language,
}

impl Work {
    /// Tells the place in the queue, or judges one move. The next joins the pool's queue afresh, behind whatever has come meanwhile.
    async fn step(&mut self) -> Result<ReviewLine, Complaint> {
        if let Some(place) = self.ticket.next_place().await {
            return Ok(ReviewLine::Queued { place });
        }
        let server = Arc::clone(&self.server);
        let game = Arc::clone(&self.game);
        let review = self.review.take();
        let folder = server.context.folder().ok();
        let job = move |stop: &tabuleiro_host::Turn| {
            let begin = || Review::new(Match::clone(&game), nodes_for(game.plies()), folder.as_deref());
            let mut review = review.unwrap_or_else(begin);
            review.step(stop);
            review
        };
        let review = self.thinker.think(&server.host, job).await?;
        if review.left() == 0 {
            let verdicts = review.finish();
            server.reviews.keep(&self.game, &verdicts);
            return result(&server, Arc::clone(&self.game), verdicts, self.language).await;
        }
        let progress = ReviewLine::Progress { done: self.game.plies() - review.left(), total: self.game.plies() };
        self.review = Some(review);
        Ok(progress)
    }
}

/// A very long game gets less effort for each move, so that it does not hold its turn for long.
fn nodes_for(plies: usize) -> u64 {
    USUAL_NODES * limits::REVIEW_PLIES / limits::REVIEW_PLIES.max(plies as u64)
}

async fn result(
    server: &Server,
    game: Arc<Match>,
    verdicts: Vec<Verdict>,
    language: Language,
) -> Result<ReviewLine, Complaint> {
    server
        .library
        .run(language, move |_| Ok(ReviewLine::Finished { review: Reviewed::new(&game, &verdicts, language) }))
        .await
}

fn line(told: Result<ReviewLine, Complaint>) -> String {
    let line = told.unwrap_or_else(|Complaint(_, message)| ReviewLine::Refused { message });
    serde_json::to_string(&line).unwrap_or_default() + "\n"
}

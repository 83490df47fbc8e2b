//! Giving a puzzle, and taking each step in it. Every request is safe to send twice, and is on disk before its answer.

use std::{sync::Arc, time::Duration};

use axum::{Extension, Json, extract::Path, http::StatusCode};
use serde::{Deserialize, Serialize};
use tabuleiro_club::now;
use tabuleiro_host::store::StoreError;
use tabuleiro_puzzles::{Answer, JudgeError};
use tabuleiro_rules::{Game, Move};
use tabuleiro_training::{Attempt, Request, Standing, Topic, Training};
use tabuleiro_words::say;
use ts_rs::TS;

use super::{
    shelf::puzzles_of,
    shown::{ShownPuzzle, ShownRefutation},
};
use crate::page::{complaint::Complaint, help::check_may_have_help, learner::Learning, thinker::Queue};

/// Roughly what it takes to find why a move fails.
const COST: Duration = Duration::from_millis(100);

#[derive(Deserialize, TS)]
pub(in crate::page) struct PuzzleWanted {
    #[ts(type = "Game")]
    game: Game,
    topic: String,
    /// How many rating points harder than usual.
    #[serde(default)]
    offset: i16,
    /// An attempt to drop for another, unless it has been begun.
    #[ts(optional)]
    instead_of: Option<i64>,
}

#[derive(Clone, Copy, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(in crate::page) enum PuzzleStep {
    Look,
    Move {
        ply: usize,
        #[serde(rename = "move")]
        #[ts(type = "Move")]
        played: Move,
    },
    Hint {
        ply: usize,
        step: u8,
    },
    GiveUp,
}

#[derive(Serialize, TS)]
pub(in crate::page) struct PuzzleReply {
    puzzle: ShownPuzzle,
    /// About a move. One that another tab has overtaken has none.
    answer: Option<PuzzleAnswer>,
}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(in crate::page) enum PuzzleAnswer {
    Right,
    AlsoWins(ShownRefutation),
    Wrong(ShownRefutation),
}

/// `None` if the topic has nothing to solve.
pub(super) async fn next(
    learning: Learning,
    Json(PuzzleWanted { game, topic, offset, instead_of }): Json<PuzzleWanted>,
) -> Result<Json<Option<ShownPuzzle>>, Complaint> {
    let (language, puzzles) = (learning.asker.language, puzzles_of(&learning.site));
    let unknown = |()| Complaint(StatusCode::NOT_FOUND, say!(language, "solving-no-such-theme"));
    let request = Request { game, topic: topic.parse().map_err(unknown)?, offset, instead_of };
    if matches!(request.topic, Topic::Mistakes(_)) {
        check_may_have_help(&learning.site.host, learning.asker).await?;
    }
    let given = change(&learning, move |training| training.next(&puzzles, &request, &mut fastrand::Rng::new())).await?;
    Ok(Json(given.map(|(attempt, standing)| ShownPuzzle::of(&attempt, standing, language))))
}

pub(super) async fn step(
    learning: Learning,
    Extension(judges): Extension<Arc<Queue>>,
    Path(id): Path<i64>,
    Json(step): Json<PuzzleStep>,
) -> Result<Json<PuzzleReply>, Complaint> {
    let language = learning.asker.language;
    // A task of its own goes on if the page hangs up, so a quick reload does not save a wrong move from counting.
    let task = tokio::spawn(async move { take_step(&learning, &judges, id, step).await });
    task.await.map_err(|_| Complaint::internal(language))?.map(Json)
}

async fn take_step(learning: &Learning, judges: &Queue, id: i64, step: PuzzleStep) -> Result<PuzzleReply, Complaint> {
    let language = learning.asker.language;
    let gone = || Complaint(StatusCode::NOT_FOUND, say!(language, "solving-gone"));
    let look =
        learning.read(move |store, learner| standing_with(Training::new(store, learner, now()), |it| it.attempt(id)));
    let before = look.await?.ok_or_else(gone)?;
    let mut answer = None;
    let after = match step {
        PuzzleStep::Hint { ply, step } => change(learning, move |training| training.hint(id, ply, step)).await?,
        PuzzleStep::GiveUp => change(learning, move |training| training.give_up(id)).await?,
        PuzzleStep::Move { ply, played } if before.0.waits_at(ply) => {
            let judged = judge(learning, judges, &before.0, played).await?;
            let why = |why| ShownRefutation::of(&before.0.puzzle, &before.0.work.moves, why, language);
            answer = Some(match &judged {
                Answer::Right { .. } | Answer::Solved { .. } => PuzzleAnswer::Right,
                Answer::AlsoWins(refutation) => PuzzleAnswer::AlsoWins(why(refutation)),
                Answer::Wrong(refutation) => PuzzleAnswer::Wrong(why(refutation)),
            });
            change(learning, move |training| training.record(id, ply, &judged)).await?
        }
        // The answer to its first sending was lost.
        PuzzleStep::Move { ply, played } if before.0.work.moves.get(ply) == Some(&played) => {
            answer = Some(PuzzleAnswer::Right);
            Some(before)
        }
        PuzzleStep::Move { .. } | PuzzleStep::Look => Some(before),
    };
    let (attempt, standing) = after.ok_or_else(gone)?;
    Ok(PuzzleReply { puzzle: ShownPuzzle::of(&attempt, standing, language), answer })
}

/// The solution's own move needs no search, so it waits for no thinker.
async fn judge(learning: &Learning, judges: &Queue, attempt: &Attempt, played: Move) -> Result<Answer, Complaint> {
    let (language, cache) = (learning.asker.language, learning.site.context.folder().ok());
    let (puzzle, so_far) = (attempt.puzzle.clone(), attempt.work.moves.clone());
    let is_known = puzzle.rest(&[&so_far[..], &[played]].concat()).is_some();
    let judge = move || puzzle.judge(&so_far, played, cache.as_deref());
    let judged = if is_known {
        judge()
    } else {
        judges.join(language)?.think(&learning.site.host, COST, move |_| judge()).await?
    };
    judged.map_err(|error| match error {
        JudgeError::Illegal(error) => Complaint::bad_input(language.move_error(&error)),
        JudgeError::OffTheLine => Complaint(StatusCode::NOT_FOUND, say!(language, "solving-gone")),
    })
}

async fn change(
    learning: &Learning,
    job: impl FnOnce(Training<'_>) -> Result<Option<Attempt>, StoreError> + Send + 'static,
) -> Result<Option<(Attempt, Standing)>, Complaint> {
    learning.write(move |store, learner| standing_with(Training::new(store, learner, now()), job)).await
}

/// The attempt that a job gives, and how the learner then stands.
fn standing_with(
    training: Training<'_>,
    job: impl FnOnce(Training<'_>) -> Result<Option<Attempt>, StoreError>,
) -> Result<Option<(Attempt, Standing)>, StoreError> {
    let Some(attempt) = job(training)? else { return Ok(None) };
    let standing = training.standing(attempt.puzzle.game())?;
    Ok(Some((attempt, standing)))
}

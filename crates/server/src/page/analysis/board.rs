//! The board that some moves lead to, with all that the rules say about it.

use std::collections::BTreeMap;

use axum::Json;
use serde::{Deserialize, Serialize};
use tabuleiro_host::{Refusal, protocol::View};
use tabuleiro_rules::{Match, Move, MoveError, Outcome};
use tabuleiro_words::Language;
use tokio::task::spawn_blocking;
use ts_rs::TS;

use super::tree::Start;
use crate::page::{asker::Asker, complaint::Complaint, narrator::NarratedView};

#[derive(Deserialize, TS)]
pub(in crate::page) struct Place {
    start: Start,
    /// `None` is a null move.
    #[ts(type = "(Move | null)[]")]
    moves: Vec<Option<Move>>,
}

#[derive(Serialize, TS)]
#[ts(rename = "AnalysedView")]
pub(in crate::page) struct Board {
    #[serde(flatten)]
    view: NarratedView,
    #[ts(type = "Outcome | null")]
    result: Option<Outcome>,
    ending: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct Attempt {
    #[serde(flatten)]
    place: Place,
    text: String,
}

/// A move against the rules is an ordinary answer.
#[derive(Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub(in crate::page) enum Meant {
    Move(#[ts(type = "Move")] Move),
    Fault(String),
}

impl Place {
    /// Nobody may pass in a match, so it starts after the last null move.
    pub(in crate::page) async fn reach(self, language: Language) -> Result<Match, Complaint> {
        let replay = move || {
            let refuse = |refusal| Complaint::bad_input(language.refusal(&refusal));
            let mut game = Match::new(self.start.read(language)?);
            for next in self.moves {
                match next {
                    Some(next) => _ = game.replay(next).map_err(|error| refuse(error.into()))?,
                    None => game = Match::new(game.position().after_pass().ok_or_else(|| refuse(Refusal::NoSuchPly))?),
                }
            }
            Ok(game)
        };
        spawn_blocking(replay).await.map_err(|_| Complaint::internal(language))?
    }
}

pub(super) async fn board(asker: Asker, Json(place): Json<Place>) -> Result<Json<Board>, Complaint> {
    let (language, ply) = (asker.language, place.moves.len());
    let game = place.reach(language).await?;
    let view = View { ply, ..View::of(&game) };
    let ending = game.outcome().map(|end| language.ending(end, view.turn, |side| language.who(side, None)));
    let news = language.news_of_view(&view, &BTreeMap::new());
    Ok(Json(Board { view: NarratedView { view, news }, result: game.outcome(), ending }))
}

/// The move that someone typed or tried on the board, or why it cannot be played.
pub(super) async fn meant(asker: Asker, Json(attempt): Json<Attempt>) -> Result<Json<Meant>, Complaint> {
    let language = asker.language;
    let game = attempt.place.reach(language).await?;
    let read = match game.outcome() {
        Some(_) => Err(MoveError::GameOver),
        None => game.position().read_move(&attempt.text, language.letters()),
    };
    Ok(Json(read.map_or_else(|error| Meant::Fault(language.move_error(&error)), Meant::Move)))
}

//! The engine's view of a position, sent as lines of JSON: one for each pass, and each pass deeper than the last.
//! Hanging up stops it.

use std::{collections::BTreeMap, convert::Infallible, path::Path, sync::Arc, time::Duration};

use axum::{Json, body::Body, extract::State, response::Response};
use futures_util::stream;
use serde::{Deserialize, Serialize};
use tabuleiro_engine::{Analyser, Analysis, BestLines, Interrupt, Score, Solution, review::chances};
use tabuleiro_host::{Turn, protocol::ExactValue};
use tabuleiro_rules::{Match, Move, Position, Side};
use tabuleiro_words::review::notation_of;
use ts_rs::TS;

use super::board::Place;
use crate::{
    limits::ENGINE_PASSES,
    page::{
        asker::Asker,
        complaint::Complaint,
        download::{json_line, json_lines},
        help::check_may_have_help,
        site::Site,
    },
};

/// The lines that are told, and the plies of each.
const LINES: usize = 3;
const PLIES: usize = 12;
/// The most nodes that are spent on the threat.
const THREAT_NODES: u64 = 200_000;

#[derive(Deserialize)]
pub(super) struct Question {
    #[serde(flatten)]
    place: Place,
    /// The passes that the page has had already.
    #[serde(default)]
    passes: usize,
    #[serde(default)]
    threat: bool,
}

#[derive(Serialize, TS)]
pub(in crate::page) struct Evaluation {
    passes: usize,
    is_final: bool,
    /// In plies. It is 0 where the position is solved or over.
    depth: u32,
    /// Best first. A game that is over has one, with no moves.
    lines: Vec<EngineLine>,
    /// The opponent's best line if it were their turn, when it was asked for.
    threat: Option<EngineLine>,
    /// Empty unless the game is solved.
    #[ts(type = "Record<Move, ExactValue>")]
    values: BTreeMap<Move, ExactValue>,
}

#[derive(Serialize, TS)]
pub(in crate::page) struct EngineLine {
    /// The first side's chances of winning, from 0 to 100, and its advantage.
    chances: f64,
    centipawns: i32,
    exact: bool,
    forced: Option<ForcedWin>,
    #[ts(type = "Move[]")]
    moves: Vec<Move>,
    notation: Vec<String>,
}

#[derive(Serialize, TS)]
pub(in crate::page) struct ForcedWin {
    #[ts(type = "Side")]
    winner: Side,
    plies: u32,
}

impl EngineLine {
    fn of(position: &Position, Analysis { score, line: mut moves, is_exact }: Analysis) -> EngineLine {
        let turn = position.turn();
        let forced = match score {
            Score::WinIn(plies) => Some(ForcedWin { winner: turn, plies }),
            Score::LossIn(plies) => Some(ForcedWin { winner: turn.opponent(), plies }),
            Score::Centipawns(_) => None,
        };
        let score = if turn.index() == 0 { score } else { -score };
        moves.truncate(PLIES);
        let notation = notation_of(position, &moves);
        EngineLine {
            chances: chances(score, is_exact),
            centipawns: score.rank(),
            exact: is_exact,
            forced,
            moves,
            notation,
        }
    }
}

/// Each pass starts afresh, so that a board which waits for its turn holds no memory.
pub(super) fn evaluate(
    game: &Match,
    pass: usize,
    threat: bool,
    cache: Option<&Path>,
    stop: &dyn Interrupt,
) -> Evaluation {
    let (position, nodes) = (game.position(), ENGINE_PASSES[pass]);
    let BestLines { lines, depth } = Analyser::new(nodes, cache).best_lines(game, LINES, stop);
    let threat = threat.then(|| Analyser::new(nodes.min(THREAT_NODES), cache).threat(game, stop)).flatten();
    let is_solved = game.outcome().is_none() && Solution::covers(position);
    let values = if is_solved { Solution::get(cache).moves(position) } else { Vec::new() };
    let exact =
        values.into_iter().map(|(next, it)| (next, ExactValue { value: it.code().to_owned(), plies: it.plies() }));
    Evaluation {
        passes: pass + 1,
        is_final: pass + 1 == ENGINE_PASSES.len() || is_solved || game.legal_moves().is_empty(),
        depth,
        lines: lines.into_iter().map(|line| EngineLine::of(position, line)).collect(),
        threat: threat.zip(position.after_pass()).map(|(line, passed)| EngineLine::of(&passed, line)),
        values: exact.collect(),
    }
}

/// What the thinkers are told that a pass costs. It is well over the truth, so that the computers' moves, hints,
/// reviews and earlier passes go first.
fn cost(pass: usize) -> Duration {
    Duration::from_micros(ENGINE_PASSES[pass] * 5)
}

pub(super) async fn engine(
    State(server): State<Arc<Site>>,
    asker: Asker,
    Json(Question { place, passes, threat }): Json<Question>,
) -> Result<Response, Complaint> {
    let game = Arc::new(place.reach(asker.language).await?);
    check_may_have_help(&server.host, asker).await?;
    let next_line = move |pass: Option<usize>| {
        let (server, game) = (Arc::clone(&server), Arc::clone(&game));
        async move {
            let told = run_pass(&server, asker, game, pass?, threat).await;
            let next = told.as_ref().ok().filter(|told| !told.is_final).map(|told| told.passes);
            Some((Ok::<_, Infallible>(json_line(told)), next))
        }
    };
    Ok(json_lines(Body::from_stream(stream::unfold(Some(passes.min(ENGINE_PASSES.len() - 1)), next_line))))
}

async fn run_pass(
    server: &Site,
    asker: Asker,
    game: Arc<Match>,
    pass: usize,
    threat: bool,
) -> Result<Evaluation, Complaint> {
    let folder = server.context.folder().ok();
    let job = move |turn: &Turn| evaluate(&game, pass, threat, folder.as_deref(), turn);
    let evaluation = server.reviews.passes[pass].join(asker.language)?.think(&server.host, cost(pass), job).await?;
    // A game against a person may have begun meanwhile.
    check_may_have_help(&server.host, asker).await.map(|()| evaluation)
}

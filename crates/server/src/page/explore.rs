//! Trying other moves in a saved game: the board that they lead to, and the engine's opinion of it.

use std::{collections::BTreeMap, sync::Arc};

use axum::{
    Json,
    extract::{Path, State},
};
use serde::Deserialize;
use serde_json::{Value, json};
use tabuleiro_engine::{Analyser, Analysis, Score, Solution, review::chances};
use tabuleiro_host::{Refusal, protocol::View, store::Summary};
use tabuleiro_rules::{Match, Move, pgn::Record};
use tabuleiro_words::{Language, review::notation_of};

use super::{
    Asker, Complaint, Server,
    games::{check_ply, with_game},
    limits,
    review::check_not_live,
};

/// Plies of the best line that are told.
const LINE: usize = 10;

/// The game's first plies, and then other moves.
#[derive(Deserialize)]
pub(super) struct Branch {
    ply: usize,
    moves: Vec<Move>,
}

impl Branch {
    fn follow(&self, game: &Summary, record: &Record, language: Language) -> Result<Match, Complaint> {
        check_not_live(game, language)?;
        check_ply(record, self.ply, language)?;
        let mut game = record.match_after(self.ply);
        for &next in &self.moves {
            game.play(next).map_err(|error| Complaint::bad_input(language.refusal(&Refusal::from(error))))?;
        }
        Ok(game)
    }
}

/// The board, and what a `create` needs to play on from it. A move against the rules is an ordinary answer.
pub(super) async fn branch(
    State(server): State<Arc<Server>>,
    asker: Asker,
    Path(key): Path<String>,
    Json(branch): Json<Branch>,
) -> Result<Json<Value>, Complaint> {
    let language = asker.language;
    let job = move |saved: &Summary, record: Record| {
        check_not_live(saved, language)?;
        let game = match branch.follow(saved, &record, language) {
            Ok(game) => game,
            Err(Complaint(_, fault)) => return Ok(Json(json!({"fault": fault}))),
        };
        let view = View { ply: branch.ply + branch.moves.len(), ..View::of(&game) };
        let start = &game.positions()[0];
        let moves: Vec<_> = game.changes().iter().map(|change| change.played()).collect();
        let setup = json!({"position": start.to_string(), "chess960": start.is_chess960(), "moves": moves});
        let notation = notation_of(&game.positions()[game.plies() - branch.moves.len()], &branch.moves);
        let mut told = json!({"view": view, "setup": setup, "notation": notation, "result": game.outcome()});
        let mut news = language.news_of_view(&view, &BTreeMap::new());
        let players = saved.players();
        news.extend(
            game.outcome().map(|end| language.ending(end, view.turn, |side| language.who(side, players.get(&side)))),
        );
        told["view"]["news"] = json!(news);
        Ok(Json(told))
    };
    with_game(&server, asker, key, job).await
}

pub(super) async fn opinion(
    State(server): State<Arc<Server>>,
    asker: Asker,
    Path(key): Path<String>,
    Json(branch): Json<Branch>,
) -> Result<Json<Value>, Complaint> {
    let mut thinker = server.study.opinions.join(asker.language)?;
    let game = with_game(&server, asker, key, move |game, record| branch.follow(game, &record, asker.language)).await?;
    let folder = server.context.folder().ok();
    let job = move |stop: &std::sync::atomic::AtomicBool| {
        let mut told =
            describe(&game, Analyser::new(limits::OPINION_NODES, folder.as_deref()).analyse(&game, None, stop));
        if game.outcome().is_none() && Solution::covers(game.position()) {
            let each = Solution::get(folder.as_deref()).moves(game.position()).into_iter();
            let each = each.map(|(next, value)| (next, json!({"value": value.code(), "plies": value.plies()})));
            told["values"] = json!(each.collect::<BTreeMap<_, _>>());
        }
        Json(told)
    };
    thinker.think(&server.host, job).await
}

/// As in a review, the chances are white's or plus's.
fn describe(game: &Match, Analysis { score, mut line, is_exact }: Analysis) -> Value {
    let turn = game.position().turn();
    let forced = match score {
        Score::WinIn(plies) => Some(json!({"winner": turn, "plies": plies})),
        Score::LossIn(plies) => Some(json!({"winner": turn.opponent(), "plies": plies})),
        Score::Centipawns(_) => None,
    };
    line.truncate(LINE);
    json!({
        "chances": chances(if turn.index() == 0 { score } else { -score }, is_exact),
        "exact": is_exact,
        "forced": forced,
        "notation": notation_of(game.position(), &line),
        "line": line,
    })
}

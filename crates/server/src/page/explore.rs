//! Trying other moves in a saved game: the board that they lead to, and the engine's opinion of it.

use std::{collections::BTreeMap, sync::Arc};

use axum::{
    Json,
    extract::{Path, State},
};
use serde::{Deserialize, Serialize};
use tabuleiro_engine::{Analyser, Analysis, Score, Solution, review::chances};
use tabuleiro_host::{
    Refusal,
    protocol::{Create, ExactValue, View},
    store::Summary,
};
use tabuleiro_rules::{
    Match, Move, Outcome, Side,
    pgn::{Node, Record},
};
use tabuleiro_words::{Language, review::notation_of};
use ts_rs::TS;

use super::{
    asker::Asker,
    complaint::Complaint,
    help::check_may_have_help,
    narrator::NarratedView,
    review::check_not_live,
    saved::{check_ply, with_game},
    site::Site,
};
use crate::limits;

/// Plies of the best line that are told.
const LINE: usize = 10;

/// The main line's first plies, and then other moves: a variation of the record, or new ones.
#[derive(Deserialize, TS)]
pub(super) struct Branch {
    ply: usize,
    /// `None` is a null move, which must be in the record.
    #[ts(type = "(Move | null)[]")]
    moves: Vec<Option<Move>>,
}

/// A move against the rules is an ordinary answer.
#[derive(Serialize, TS)]
#[serde(untagged)]
pub(super) enum Followed {
    Reached(Box<Reached>),
    Refused { fault: String },
}

#[derive(Serialize, TS)]
pub(super) struct Reached {
    view: NarratedView,
    /// The branch's moves since its last null move.
    notation: Vec<String>,
    #[ts(type = "Outcome | null")]
    result: Option<Outcome>,
    /// The request that plays on from here.
    setup: Create,
}

#[derive(Serialize, TS)]
pub(super) struct Opinion {
    /// The first side's chances of winning, from 0 to 100.
    chances: f64,
    exact: bool,
    forced: Option<ForcedWin>,
    #[ts(type = "Move[]")]
    line: Vec<Move>,
    notation: Vec<String>,
    /// Empty unless the game is solved.
    #[ts(type = "Record<Move, ExactValue>")]
    values: BTreeMap<Move, ExactValue>,
}

#[derive(Serialize, TS)]
pub(super) struct ForcedWin {
    #[ts(type = "Side")]
    winner: Side,
    plies: u32,
}

impl Branch {
    fn follow(&self, game: &Summary, record: &Record, language: Language) -> Result<Match, Complaint> {
        check_not_live(game, language)?;
        check_ply(record, self.ply, language)?;
        let mut game = record.match_after(self.ply);
        let refuse = |refusal| Complaint::bad_input(language.refusal(&refusal));
        let mut node = record.main_line().root().walk().nth(self.ply).map(|(_, node)| node);
        for &next in &self.moves {
            let is_next = |child: &Node<'_>| child.ply().is_some_and(|ply| ply.played() == next);
            node = node.and_then(|node| node.children().into_iter().find(is_next));
            match (next, node) {
                (Some(next), Some(_)) => game.replay(next).map(drop).map_err(|error| refuse(error.into()))?,
                (Some(next), None) => game.play(next).map(drop).map_err(|error| refuse(error.into()))?,
                (None, Some(node)) => game = Match::new(node.position().clone()),
                (None, None) => return Err(refuse(Refusal::NoSuchPly)),
            }
        }
        Ok(game)
    }
}

/// The board, and what a `create` needs to play on from it.
pub(super) async fn branch(
    State(server): State<Arc<Site>>,
    asker: Asker,
    Path(key): Path<String>,
    Json(branch): Json<Branch>,
) -> Result<Json<Followed>, Complaint> {
    let language = asker.language;
    let job = move |saved: &Summary, record: Record| {
        check_not_live(saved, language)?;
        let game = match branch.follow(saved, &record, language) {
            Ok(game) => game,
            Err(Complaint(_, fault)) => return Ok(Json(Followed::Refused { fault })),
        };
        let view = View { ply: branch.ply + branch.moves.len(), ..View::of(&game) };
        let start = &game.positions()[0];
        let moves: Vec<_> = game.changes().iter().map(|change| change.played()).collect();
        let setup = Create {
            position: Some(start.to_string()),
            chess960: Some(start.is_chess960()),
            moves: Some(moves.clone()),
            ..Create::new(saved.game)
        };
        let shared = game.plies().saturating_sub(branch.moves.len());
        let notation = notation_of(&game.positions()[shared], &moves[shared..]);
        let mut news = language.news_of_view(&view, &BTreeMap::new());
        let players = saved.players();
        news.extend(
            game.outcome().map(|end| language.ending(end, view.turn, |side| language.who(side, players.get(&side)))),
        );
        let reached = Reached { view: NarratedView { view, news }, notation, result: game.outcome(), setup };
        Ok(Json(Followed::Reached(Box::new(reached))))
    };
    with_game(&server, asker, key, job).await
}

pub(super) async fn opinion(
    State(server): State<Arc<Site>>,
    asker: Asker,
    Path(key): Path<String>,
    Json(branch): Json<Branch>,
) -> Result<Json<Opinion>, Complaint> {
    check_may_have_help(&server.host, asker).await?;
    let mut thinker = server.reviews.opinions.join(asker.language)?;
    let game = with_game(&server, asker, key, move |game, record| branch.follow(game, &record, asker.language)).await?;
    let folder = server.context.folder().ok();
    let job = move |stop: &tabuleiro_host::Turn| {
        let mut told =
            describe(&game, Analyser::new(limits::OPINION_NODES, folder.as_deref()).analyse(&game, None, stop));
        if game.outcome().is_none() && Solution::covers(game.position()) {
            let each = Solution::get(folder.as_deref()).moves(game.position()).into_iter();
            let each =
                each.map(|(next, value)| (next, ExactValue { value: value.code().to_owned(), plies: value.plies() }));
            told.values = each.collect();
        }
        Json(told)
    };
    thinker.think(&server.host, job).await
}

fn describe(game: &Match, Analysis { score, mut line, is_exact }: Analysis) -> Opinion {
    let turn = game.position().turn();
    let forced = match score {
        Score::WinIn(plies) => Some(ForcedWin { winner: turn, plies }),
        Score::LossIn(plies) => Some(ForcedWin { winner: turn.opponent(), plies }),
        Score::Centipawns(_) => None,
    };
    line.truncate(LINE);
    Opinion {
        chances: chances(if turn.index() == 0 { score } else { -score }, is_exact),
        exact: is_exact,
        forced,
        notation: notation_of(game.position(), &line),
        line,
        values: BTreeMap::new(),
    }
}

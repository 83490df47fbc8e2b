//! A saved game that no table holds, such as an imported one. It answers as a host would answer a spectator.

use std::sync::Arc;

use tabuleiro_files::{Context, record_of};
use tabuleiro_host::{
    Refusal,
    protocol::{BySide, Offers, Request, State, Status, TableState, Update, View},
    store::Summary,
};
use tabuleiro_rules::Match;
use tabuleiro_words::{Failure, Language, into_update, review::notation_of};

use crate::link::{Link, Listener};

pub(super) struct Replay {
    game: Match,
    language: Language,
    listener: Listener,
}

impl Replay {
    /// The listener hears the game's state at once.
    pub(super) fn open(id: i64, context: &Context, listener: Listener) -> Result<Replay, Failure> {
        let failed = |error| context.store_failure(&error);
        let saved = context.store()?.get(id).map_err(failed)?;
        let game = record_of(&saved, context.language).map_err(failed)?.to_match();
        let table = Arc::new(table_of(&saved.summary, &game));
        listener(Update::State(State { table, seats: Vec::new(), actions: Vec::new() }));
        Ok(Replay { game, language: context.language, listener })
    }
}

impl Link for Replay {
    fn send(&self, request: Request) {
        let reply = match request {
            Request::Look { ply } => {
                View::at(&self.game, ply).map(|view| Update::View(Box::new(view))).ok_or(Refusal::NoSuchPly)
            }
            Request::Ping => Ok(Update::Pong),
            _ => Err(Refusal::NotSeated),
        };
        (self.listener)(into_update(reply, self.language));
    }
}

fn table_of(summary: &Summary, game: &Match) -> TableState {
    let start = &game.positions()[0];
    let moves: Vec<_> = game.changes().iter().map(|change| change.played()).collect();
    TableState {
        code: String::new(),
        id: summary.id,
        game: summary.game,
        status: Status::Over,
        version: 0,
        view: View::of(game),
        result: summary.result,
        claim: None,
        offers: Offers::default(),
        clock: None,
        clock_running: false,
        time_control: None,
        players: summary.players(),
        thinking: false,
        score: BySide::new(),
        start: start.to_string(),
        chess960: start.is_chess960(),
        first: start.turn(),
        by_lot: false,
        moves: moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "),
        notation: notation_of(start, &moves).join(" "),
        first_number: start.move_number(),
    }
}

//! Adds sentences to the updates of a client that says it is a person, so that no page has to compose them.

use std::sync::Arc;

use serde::Serialize;
use tabuleiro_engine::Strength;
use tabuleiro_host::{
    Token,
    protocol::{Opponent, State, Update, View},
};
use tabuleiro_rules::Side;
use tabuleiro_words::{Language, review::Warning, say};
use ts_rs::TS;

use super::keys::game_key;

/// The updates that gain sentences. The others pass unchanged.
#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum Narrated {
    State(NarratedState),
    View(NarratedView),
}

#[derive(Serialize, TS)]
#[ts(rename = "State")]
pub(crate) struct NarratedState {
    #[serde(flatten)]
    state: State,
    /// What has happened since the last state.
    news: Vec<String>,
    ending: Option<String>,
    standing: Standing,
    /// What the coach has against the last move.
    warning: Option<Warning>,
    /// Opens the saved game.
    key: String,
}

/// Whose turn it is, and the offers that stand.
#[derive(Serialize, TS)]
#[ts(rename = "TableStanding")]
pub(crate) struct Standing {
    turn: String,
    draw: Option<String>,
    takeback: Option<String>,
    rematch: Option<String>,
}

#[derive(Serialize, TS)]
pub(crate) struct NarratedView {
    #[serde(flatten)]
    pub(crate) view: View,
    /// The move that led to this board.
    pub(crate) news: Vec<String>,
}

#[derive(Default)]
pub(crate) struct Narrator {
    last: Option<State>,
}

impl Narrator {
    pub(crate) fn tell(&mut self, update: &Update, language: Language, secret: &Token) -> String {
        if matches!(update, Update::Seat { .. } | Update::Left) {
            self.last = None;
        }
        let told = match (update, &self.last) {
            (Update::State(state), _) => serde_json::to_string(&self.narrate(state, language, secret)),
            (Update::View(view), Some(state)) => {
                let news = language.news_of_view(view, &state.players);
                serde_json::to_string(&Narrated::View(NarratedView { view: View::clone(view), news }))
            }
            _ => serde_json::to_string(update),
        };
        told.unwrap_or_default()
    }

    fn narrate(&mut self, state: &State, language: Language, secret: &Token) -> Narrated {
        let (plain, state) = (state.clone(), &with_character(state, language));
        let offered = |key, side: Option<Side>| side.map(|side| language.about(key, side, state));
        let blunder = state.sparring.as_ref().and_then(|sparring| sparring.blunder.as_ref());
        Narrated::State(NarratedState {
            state: plain,
            warning: blunder.map(|blunder| Warning::new(blunder, language)),
            news: language.news(self.last.replace(state.clone()).as_ref(), state),
            ending: language.ending_at(state),
            standing: Standing {
                turn: language.about("web-turn-of", state.view.turn, state),
                draw: offered("offers-draw", state.offers.draw),
                takeback: offered("offers-takeback", state.offers.takeback),
                rematch: offered("offers-rematch", state.offers.rematch),
            },
            key: game_key(secret, state.id, &state.code),
        })
    }
}

/// The state with the computer under its character's name, as the page shows it.
fn with_character(state: &State, language: Language) -> State {
    let mut state = state.clone();
    if state.sparring.is_some() {
        for player in Arc::make_mut(&mut state.table).players.values_mut() {
            match &player.computer {
                Some(Opponent::Computer(Strength::Rated(_))) => player.name = Some(say!(language, "character-rated")),
                Some(who) => player.name = Some(say!(language, &format!("character-{who}"))),
                None => {}
            }
        }
    }
    state
}

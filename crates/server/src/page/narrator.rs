//! Adds sentences to the updates of a client that says it is a person, so that no page has to compose them.

use serde::Serialize;
use tabuleiro_host::{
    Token,
    protocol::{State, Update, View},
};
use tabuleiro_rules::Side;
use tabuleiro_words::Language;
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
        let offered = |key, side: Option<Side>| side.map(|side| language.about(key, side, state));
        Narrated::State(NarratedState {
            state: state.clone(),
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

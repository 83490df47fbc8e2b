//! Adds sentences to the updates of a client that says it is a person, so that no page has to compose them.

use serde_json::json;
use tabuleiro_host::{
    Token,
    protocol::{State, Update},
};
use tabuleiro_rules::Side;
use tabuleiro_words::Language;

use super::page::game_key;

#[derive(Default)]
pub(crate) struct Narrator {
    last: Option<State>,
}

impl Narrator {
    /// A `state` gains `news`, `ending`, `standing` and the `key` to its saved game; a `view` gains `news`.
    pub(crate) fn tell(&mut self, update: &Update, language: Language, secret: &Token) -> String {
        let mut told = json!(update);
        match update {
            Update::State(state) => {
                told["news"] = json!(language.news(self.last.as_ref(), state));
                told["ending"] = json!(language.ending_at(state));
                let about = |key, side: Option<Side>| side.map(|side| language.about(key, side, state));
                told["standing"] = json!({
                    "turn": about("web-turn-of", Some(state.view.turn)),
                    "draw": about("offers-draw", state.offers.draw),
                    "takeback": about("offers-takeback", state.offers.takeback),
                    "rematch": about("offers-rematch", state.offers.rematch),
                });
                told["key"] = json!(game_key(secret, state.id, &state.code));
                self.last = Some(state.clone());
            }
            Update::View(view) => {
                told["news"] = json!(self.last.as_ref().map(|state| language.news_of_view(view, &state.players)));
            }
            Update::Seat { .. } | Update::Left => self.last = None,
            _ => {}
        }
        told.to_string()
    }
}

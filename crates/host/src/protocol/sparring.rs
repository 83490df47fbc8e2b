//! What only a friendly game against one of our own computers has.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tabuleiro_engine::coach::Blunder;
use tabuleiro_rules::Move;
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Sparring {
    /// Whether the computer's rating follows the player's results.
    pub my_match: bool,
    /// Whether the result would have counted for that, but for help.
    pub helped: bool,
    pub coach: bool,
    /// Whether the coach may not speak now, even if it is on.
    pub silenced: bool,
    /// The reply that punishes the last move. The computer waits for `offer-takeback` or `play-on`.
    #[ts(type = "Move | null")]
    pub warning: Option<Move>,
    /// The proof of that, for whoever puts it into words.
    #[serde(skip)]
    pub blunder: Option<Arc<Blunder>>,
}

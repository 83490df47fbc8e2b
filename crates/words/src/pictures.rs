//! The pictures that go with each game's rules, from `pictures/`.

use rust_embed::Embed;
use tabuleiro_rules::Game;

#[derive(Embed)]
#[folder = "pictures"]
struct Pictures;

/// A JSON list of small boards, if the game has any. The caption of each is the message `web-picture-KEY`.
pub fn pictures(game: Game) -> Option<Vec<u8>> {
    Some(Pictures::get(&format!("{game}.json"))?.data.into_owned())
}

//! Hands a request to the search of its game. Chess, whose engine keeps a memory and speaks UCI, is called directly.

use tabuleiro_rules::{Game, Match};

use crate::{Analysis, Interrupt, cruzes, pawns, request::Request};

/// The best line, and the last depth that was finished.
pub(crate) fn search(game: &Match, request: &Request<'_>, stop: &dyn Interrupt) -> (Analysis, u32) {
    match game.position().game() {
        Game::Pawns => pawns::search(game, request, stop),
        _ => cruzes::search(game, request, stop),
    }
}

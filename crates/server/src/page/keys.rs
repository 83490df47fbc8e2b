//! A key opens one saved game. Ids can be guessed, so a key is the id and a signature that only this server can make.
//!
//! A browser is given the key of each game that it plays, watches or imports. The owner is given every key.

use tabuleiro_host::{
    Token,
    store::{Store, StoreError, Summary},
};

/// `mark` tells this game from one with the same id in a later database: its table's code, or when it was imported.
pub(crate) fn game_key(secret: &Token, id: i64, mark: &str) -> String {
    format!("{id}-{}", &Token::new(&format!("{} {id} {mark}", secret.reveal())).hash()[..32])
}

pub(super) fn key_of(secret: &Token, game: &Summary) -> String {
    game_key(secret, game.id, &game.code.clone().unwrap_or_else(|| game.created.to_string()))
}

/// The game that a key opens. A wrong key is told exactly what a missing game is.
pub(super) fn unlock(store: &Store, secret: &Token, key: &str) -> Result<Summary, StoreError> {
    let id = key.split_once('-').and_then(|(id, _)| id.parse().ok()).ok_or(StoreError::NoSuchGame)?;
    let game = store.summary(id)?;
    let fits = Token::new(&key_of(secret, &game)).hash() == Token::new(key).hash();
    if fits { Ok(game) } else { Err(StoreError::NoSuchGame) }
}

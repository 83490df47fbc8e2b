//! A key opens one saved game. Ids can be guessed, so a key is the id and a signature that only this server can make.
//!
//! A browser is given the key of each game that it plays, watches or imports. The owner is given every key.

use hmac::{Hmac, Mac};
use sha2::Sha256;
use tabuleiro_host::{
    Token,
    store::{Store, StoreError, Summary},
};

/// `mark` tells this game from one with the same id in a later database: its table's code, or when it was imported.
pub(crate) fn game_key(secret: &Token, id: i64, mark: &str) -> String {
    format!("{id}-{}", sign(secret, &format!("key {id} {mark}")))
}

pub(super) fn key_of(secret: &Token, game: &Summary) -> String {
    game_key(secret, game.id, &mark_of(game))
}

/// Proves that its holder's import is the one that added a game. Unlike a key, it is in no link.
pub(super) fn receipt_of(secret: &Token, game: &Summary) -> Token {
    Token::new(&sign(secret, &format!("receipt {} {}", game.id, mark_of(game))))
}

/// The game that a key opens. A wrong key is told exactly what a missing game is.
pub(super) fn unlock(store: &Store, secret: &Token, key: &str) -> Result<Summary, StoreError> {
    let id = key.split_once('-').and_then(|(id, _)| id.parse().ok()).ok_or(StoreError::NoSuchGame)?;
    let game = store.summary(id)?;
    if opens(key, secret, id, &mark_of(&game)) { Ok(game) } else { Err(StoreError::NoSuchGame) }
}

/// Also takes the keys that release 0.1 made from a plain hash, since links and browsers still hold them.
fn opens(key: &str, secret: &Token, id: i64, mark: &str) -> bool {
    let older = format!("{id}-{}", &Token::new(&format!("{} {id} {mark}", secret.reveal())).hash()[..32]);
    // Comparing hashes keeps the time taken from saying anything about the right key.
    let shown = Token::new(key).hash();
    [game_key(secret, id, mark), older].iter().any(|right| Token::new(right).hash() == shown)
}

fn mark_of(game: &Summary) -> String {
    game.code.clone().unwrap_or_else(|| game.created.to_string())
}

/// The first 128 bits of an HMAC-SHA256, in hexadecimal.
fn sign(secret: &Token, message: &str) -> String {
    let mac = Hmac::<Sha256>::new_from_slice(secret.reveal().as_bytes()).expect("HMAC takes a key of any length");
    format!("{:.32x}", mac.chain_update(message).finalize().into_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_keys_of_every_release_open_their_game_and_no_other() {
        let secret = Token::new("0123456789abcdef0123456789abcdef");
        let (older, current) = ("7-4581b2d16ae9d57cdbc48942803b86e0", "7-5423f6321ecb0947faf9a659b98ca3f7");
        assert_eq!(game_key(&secret, 7, "ABC234"), current);
        for key in [older, current] {
            assert!(opens(key, &secret, 7, "ABC234"));
            assert!(!opens(key, &secret, 7, "ABC235") && !opens(key, &secret, 8, "ABC234"));
            assert!(!opens(key, &Token::new("another"), 7, "ABC234") && !opens(&key[..20], &secret, 7, "ABC234"));
        }
    }
}

//! Whatever someone pastes or opens in the page: games are saved, and a position is handed back to start from.

use std::{sync::Arc, time::Instant};

use axum::{
    Json,
    body::{Body, to_bytes},
    extract::State,
    http::StatusCode,
};
use serde_json::{Value, json};
use tabuleiro_files::{FileError, Reading, Source, import_of, text_of};
use tabuleiro_host::store::{Import, Store};
use tabuleiro_rules::{Game, Letters, Setup};
use tabuleiro_words::{Language, say};
use tokio::time::timeout;

use super::{asker::Asker, complaint::Complaint, keys};
use crate::{Server, limits};

pub(super) async fn import(
    State(server): State<Arc<Server>>,
    asker: Asker,
    body: Body,
) -> Result<Json<Value>, Complaint> {
    let bytes = timeout(limits::SILENCE, to_bytes(body, limits::IMPORT_BYTES)).await;
    let bytes = bytes.ok().and_then(Result::ok).ok_or_else(|| too_large(asker.language))?;
    let shared = Arc::clone(&server);
    server.library.run(asker.language, move |store| take(&bytes, store, &shared, asker).map(Json)).await
}

fn too_large(language: Language) -> Complaint {
    let megabytes = limits::IMPORT_BYTES >> 20;
    let games = limits::IMPORT_GAMES;
    Complaint(
        StatusCode::PAYLOAD_TOO_LARGE,
        say!(language, "web-import-too-large", megabytes = megabytes, games = games),
    )
}

fn unreadable(error: &FileError, language: Language) -> Complaint {
    Complaint::bad_input(error.explain(&say!(language, "web-import-source"), language))
}

fn take(bytes: &[u8], store: &Store, server: &Server, asker: Asker) -> Result<Value, Complaint> {
    let language = asker.language;
    let text = text_of(bytes, limits::IMPORT_BYTES).map_err(|error| unreadable(&error, language))?;
    let text = text.ok_or_else(|| too_large(language))?;
    if let Some(game) = game_of_position(text.trim()) {
        let start = |chess960| Setup::new(game).position(text.trim()).chess960(chess960).start();
        let position = start(false).or_else(|error| start(true).map_err(|_| error));
        let position = position.map_err(|error| Complaint::bad_input(language.setup_error(&error)))?;
        return Ok(
            json!({"start": {"game": game, "position": position.to_string(), "chess960": position.is_chess960()}}),
        );
    }
    if !asker.is_owner && !server.library.admits(asker.from, text.len(), Instant::now()) {
        return Err(Complaint(StatusCode::TOO_MANY_REQUESTS, say!(language, "web-import-too-often")));
    }
    let mut read = read_games(&text, None, language)?;
    // The page has no flag for the letters, so the reader's own are tried where `R` may be the king.
    if !read.1.is_empty()
        && let Ok(again) = read_games(&text, Some(language.letters()), language)
        && again.1.is_empty()
    {
        read = again;
    }
    let (games, faults) = read;
    let key = |(id, _)| Ok(keys::key_of(&server.secret, &store.summary(id)?));
    let keys = store.import(&games).and_then(|saved| saved.into_iter().map(key).collect::<Result<Vec<_>, _>>());
    Ok(json!({"keys": keys.map_err(|error| Complaint::of_store(&error, language))?, "faults": faults}))
}

/// The game that a text is a position of, by its looks alone, so that a mistyped one is explained as a position.
fn game_of_position(text: &str) -> Option<Game> {
    let ranks = text.split_whitespace().next()?;
    if ranks.matches('/').count() >= 3 && !ranks.contains(':') && !ranks.starts_with(['[', '{', ';', '%']) {
        return Some(if ranks.contains(['+', 'x']) { Game::Cruzes } else { Game::Chess });
    }
    let has_only_numbers = text.chars().all(|c| c.is_ascii_digit() || c.is_whitespace() || ",;[]{}()|".contains(c));
    has_only_numbers.then_some(Game::Chess)
}

/// The sound games, and a sentence for each of the others.
fn read_games(
    text: &str,
    read_letters: Option<Letters>,
    language: Language,
) -> Result<(Vec<Import>, Vec<String>), Complaint> {
    let name = say!(language, "web-import-source");
    let fail = |error| unreadable(&error, language);
    let mut source = Source::new(text.as_bytes(), &Reading { read_letters, encoding: None }).map_err(fail)?;
    let mut games = Vec::new();
    let mut faults = Vec::new();
    while let Some(mut game) = source.next_game().map_err(fail)? {
        if games.len() + faults.len() == limits::IMPORT_GAMES {
            return Err(too_large(language));
        }
        match game.read() {
            Ok(record) => games.push(import_of(&record)),
            Err(fault) => faults.push(language.pgn_fault(&name, game.number(), &fault)),
        }
    }
    Ok((games, faults))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn positions_are_told_from_games() {
        for (text, game) in [
            ("4k3/8/8/8/8/8/8/4K2R w K - 0 1", Some(Game::Chess)),
            ("x1x1x/5/5/5/+1+1+ +", Some(Game::Cruzes)),
            ("[[22, 32, 0],\n[0, 0, 61]]", Some(Game::Chess)),
            ("[FEN \"4k3/8/8/8/8/8/8/4K2R w K - 0 1\"]\n1. O-O", None),
            ("1. e4 e5 1/2-1/2", None),
            ("https://example.org/game/1", None),
            ("", None),
        ] {
            assert_eq!(game_of_position(text), game, "{text}");
        }
    }
}

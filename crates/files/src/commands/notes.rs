//! What `games list` and `games export` say about the games that they could not give.

use tabuleiro_words::{Failure, Language, note, quoted, say};

/// More runs of damaged ids than this are not listed.
const MAX_RUNS: usize = 20;

pub(super) fn none_found(player: Option<&str>, language: Language) -> String {
    match player {
        Some(player) => say!(language, "games-none-of-player", player = quoted(player)),
        None => say!(language, "games-none"),
    }
}

/// Fails if there are any damaged games, and names them in runs: "7, 31–36".
pub(super) fn report_damage(mut ids: Vec<i64>, language: Language) -> Result<(), Failure> {
    if ids.is_empty() {
        return Ok(());
    }
    ids.sort_unstable();
    let name = |run: &[i64]| match run {
        [first, .., last] => format!("{first}–{last}"),
        _ => run[0].to_string(),
    };
    let mut runs = ids.chunk_by(|id, next| id + 1 == *next).map(name);
    let mut listed: Vec<_> = runs.by_ref().take(MAX_RUNS).collect();
    listed.extend(runs.next().map(|_| "…".to_owned()));
    note(&say!(language, "games-damaged", count = ids.len(), ids = listed.join(", ")));
    Err(Failure::AlreadySaid)
}

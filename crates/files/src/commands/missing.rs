//! What `games list` and `games export` do about the games that they cannot find or read.

use std::{collections::BTreeSet, ops::ControlFlow};

use tabuleiro_host::store::{Filter, Store, StoreError, Summary};
use tabuleiro_words::{Failure, Language, quoted, say};

/// More runs of damaged ids than this are not listed.
const MAX_RUNS: usize = 20;

pub(super) fn none_found(player: Option<&str>, language: Language) -> String {
    match player {
        Some(player) => say!(language, "games-none-of-player", player = quoted(player)),
        None => say!(language, "games-none"),
    }
}

/// Looks for damaged games in a salvaged copy of the store. `take` is given each one that is there, with that copy,
/// and says whether it could use it. Then, if there was any damage, it fails and names the games that are lost.
pub(super) fn salvage(
    store: Store,
    damaged: Vec<i64>,
    language: Language,
    mut take: impl FnMut(Summary, &Store) -> bool,
) -> Result<(), Failure> {
    if store.is_salvaged() {
        return Err(Failure::Because(language.store_error(&StoreError::Damaged)));
    } else if damaged.is_empty() {
        return Ok(());
    }
    let mut lost = BTreeSet::from_iter(damaged);
    // If the copy cannot be made or read, the games stay lost.
    let _ = store.salvage().and_then(|copy| {
        copy.list(&Filter::default(), |game| {
            let id = game.id;
            if lost.contains(&id) && take(game, &copy) {
                lost.remove(&id);
            }
            ControlFlow::Continue(())
        })
    });
    let lost = Vec::from_iter(lost);
    Err(Failure::Because(say!(language, "games-damaged", count = lost.len(), ids = in_runs(&lost))))
}

/// "7, 31–36".
fn in_runs(ids: &[i64]) -> String {
    let name = |run: &[i64]| match run {
        [first, .., last] => format!("{first}–{last}"),
        _ => run[0].to_string(),
    };
    let mut runs = ids.chunk_by(|id, next| id + 1 == *next).map(name);
    let mut listed: Vec<_> = runs.by_ref().take(MAX_RUNS).collect();
    listed.extend(runs.next().map(|_| "…".to_owned()));
    listed.join(", ")
}

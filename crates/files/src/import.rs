//! Adding a file's games to the saved ones.

use std::{collections::HashMap, ops::ControlFlow};

use tabuleiro_host::store::{Filter, Import, Store, StoreError};
use tabuleiro_rules::{Letters, pgn::Record};
use tabuleiro_words::Language;

use super::saved::{PLAYERS, SITE, record_of};

/// A transaction holds no more than this, so that a server on the same folder never waits long.
const BATCH_GAMES: usize = 500;
const BATCH_BYTES: usize = 1 << 20;

/// The ids of the games that were played here, by their length and last position.
type PlayedHere = HashMap<(usize, String), Vec<i64>>;

/// Saves records in short transactions. Call `flush` at the end.
pub struct Importer<'a> {
    store: &'a Store,
    batch: Vec<Import>,
    bytes: usize,
    /// Listed when first needed.
    played_here: Option<PlayedHere>,
    pub new: u64,
    pub known: u64,
}

impl Importer<'_> {
    pub fn new(store: &Store) -> Importer<'_> {
        Importer { store, batch: Vec::new(), bytes: 0, played_here: None, new: 0, known: 0 }
    }

    pub fn add(&mut self, record: &Record) -> Result<(), StoreError> {
        let game = import_of(record);
        if record.tag("Site") == Some(SITE) && self.is_own_export(&game)? {
            self.known += 1;
            return Ok(());
        }
        self.bytes += game.pgn.len();
        self.batch.push(game);
        if self.batch.len() >= BATCH_GAMES || self.bytes >= BATCH_BYTES { self.flush() } else { Ok(()) }
    }

    pub fn flush(&mut self) -> Result<(), StoreError> {
        for (_, is_new) in self.store.import(&self.batch)? {
            if is_new { self.new += 1 } else { self.known += 1 }
        }
        self.batch.clear();
        self.bytes = 0;
        Ok(())
    }

    /// Whether a game that was played here is exported as just this text, in either language.
    fn is_own_export(&mut self, game: &Import) -> Result<bool, StoreError> {
        let played = match &mut self.played_here {
            Some(played) => played,
            none => none.insert(played_here(self.store)?),
        };
        let alike = played.get(&(game.plies, game.position.clone())).into_iter().flatten();
        let mut saved = alike.filter_map(|&id| self.store.get(id).ok());
        Ok(saved.any(|saved| {
            let is_export =
                |language| record_of(&saved, language).is_ok_and(|it| it.write(Letters::English) == game.pgn);
            Language::ALL.into_iter().any(is_export)
        }))
    }
}

fn played_here(store: &Store) -> Result<PlayedHere, StoreError> {
    let mut played = PlayedHere::new();
    store.list(&Filter::default(), |game| {
        if game.code.is_some() {
            played.entry((game.plies, game.position)).or_default().push(game.id);
        }
        ControlFlow::Continue(())
    })?;
    Ok(played)
}

/// A record as the store takes it.
pub fn import_of(record: &Record) -> Import {
    let line = record.main_line();
    Import {
        game: line.end().game(),
        names: PLAYERS
            .map(|tag| record.tag(tag).map(str::trim).filter(|name| !["", "?"].contains(name)).map(str::to_owned)),
        plies: line.plies().len(),
        position: line.end().to_string(),
        result: record.outcome(),
        pgn: record.write(Letters::English),
    }
}

//! Recognises a saved game when it comes back from a file, whichever release exported it and in whichever language.

use std::{
    collections::HashMap,
    hash::{DefaultHasher, Hash, Hasher},
    ops::ControlFlow,
};

use sha2::{Digest, Sha256};
use tabuleiro_host::store::{Filter, Import, Store, StoreError};
use tabuleiro_rules::{Letters, pgn::Record};
use tabuleiro_words::Language;

use crate::saved::{PLAYERS, record_of};

/// An imported game is found by its stored text, and is looked for here only in case an earlier release wrote that text
/// differently. So only the oldest of those that end alike are read, which bounds the work.
const MAX_IMPORTED_ALIKE: usize = 100;

/// Each saved game is read at most once, and only when a game with the same length and last position is looked for.
pub(crate) struct Duplicates<'a> {
    store: &'a Store,
    /// The ids of the games that have not been read yet, by [`ending`].
    unread: HashMap<u64, Vec<i64>>,
    /// The ids of those that have, by [`identity`].
    read: HashMap<[u8; 32], i64>,
}

impl Duplicates<'_> {
    pub(crate) fn new(store: &Store) -> Result<Duplicates<'_>, StoreError> {
        let mut unread: HashMap<_, Vec<_>> = HashMap::new();
        store.list(&Filter::default(), |game| {
            let alike = unread.entry(ending(game.plies, &game.position)).or_default();
            if game.code.is_some() || alike.len() < MAX_IMPORTED_ALIKE {
                alike.push(game.id);
            }
            ControlFlow::Continue(())
        })?;
        Ok(Duplicates { store, unread, read: HashMap::new() })
    }

    /// Returns the id of the saved game that `record` is an export of. `game` is the same record as the store takes it.
    pub(crate) fn find(&mut self, record: &Record, game: &Import) -> Option<i64> {
        // The entry stays, empty, to show that some game ends this way.
        let alike = std::mem::take(self.unread.get_mut(&ending(game.plies, &game.position))?);
        for id in alike {
            // A damaged game is no duplicate: importing it again is how it is restored.
            let Ok(saved) = self.store.get(id) else { continue };
            for language in Language::ALL {
                let Ok(export) = record_of(&saved, language) else { continue };
                let kind = match saved.summary.code {
                    Some(_) => Kind::Played(saved.summary.computers.each_ref().map(Option::is_some)),
                    None => Kind::Imported,
                };
                self.read.entry(identity(&export, &export.write(Letters::English), kind)).or_insert(id);
            }
        }
        let played = [[false, false], [true, false], [false, true], [true, true]].map(Kind::Played);
        [Kind::Imported]
            .into_iter()
            .chain(played)
            .find_map(|kind| self.read.get(&identity(record, &game.pgn, kind)).copied())
    }
}

#[derive(Clone, Copy)]
enum Kind {
    Imported,
    /// With whether the computer played each side.
    Played([bool; 2]),
}

fn ending(plies: usize, position: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    (plies, position).hash(&mut hasher);
    hasher.finish()
}

/// A hash of a game's tags and moves. For a played game it leaves out the tags that releases write differently: the
/// time control, and the computer's name.
fn identity(record: &Record, pgn: &str, kind: Kind) -> [u8; 32] {
    let mut hash = Sha256::new();
    for (name, value) in record.tags() {
        let varies = match kind {
            Kind::Imported => false,
            Kind::Played(is_computer) => {
                name.ends_with("TimeControl") || (0..2).any(|side| is_computer[side] && name == PLAYERS[side])
            }
        };
        if !varies {
            hash.update(format!("{name} {value}\n"));
        }
    }
    let (_, moves) = pgn.split_once("\n\n").unwrap_or_default();
    hash.chain_update(moves).finalize().into()
}

//! Adding puzzles, each only once.

use std::{collections::HashMap, fs::File, path::Path};

use rusqlite::{Connection, params};
use tabuleiro_rules::Game;

use super::{
    file::{self, BAND},
    reader,
};
use crate::{
    library::{built_in, error::LibraryError},
    puzzle::{Puzzle, id_of, spaced},
    theme::Theme,
};

/// What a shelf holds: a game, a theme and a band of rating.
type Label = (Game, &'static str, u16);

/// Nothing counts until [`Writer::commit`], so whatever stops an import leaves whole puzzles and true counts.
pub(crate) struct Writer {
    db: Connection,
    /// The number and size of each shelf that has grown since the last commit.
    grown: HashMap<Label, (i64, u32)>,
    themes: HashMap<&'static str, Theme>,
    _lock: File,
}

impl Writer {
    pub(crate) fn open(folder: &Path) -> Result<Writer, LibraryError> {
        let _lock = file::lock(folder)?;
        let db = file::open_or_create(folder)?;
        // The cache has room for the last page of every shelf. A power cut may lose the last batch, and no more.
        db.execute_batch("PRAGMA cache_size = -64000; PRAGMA synchronous = NORMAL; BEGIN IMMEDIATE")?;
        Ok(Writer { db, grown: HashMap::new(), themes: Theme::all().map(|theme| (theme.code, theme)).collect(), _lock })
    }

    /// False if the puzzle is here already. If another has its id, it gets one of ours.
    pub(crate) fn add(&mut self, puzzle: &Puzzle) -> Result<bool, LibraryError> {
        if built_in::get(&puzzle.id).is_some() {
            return Ok(false);
        }
        if self.insert(&puzzle.id, puzzle)? {
            return Ok(true);
        }
        let own_id = |puzzle: &Puzzle| id_of(&puzzle.position, &puzzle.solution);
        let is_known = reader::get(&self.db, &puzzle.id)?.is_some_and(|known| own_id(&known) == own_id(puzzle));
        Ok(!is_known && self.insert(&own_id(puzzle), puzzle)?)
    }

    pub(crate) fn commit(&mut self) -> Result<(), LibraryError> {
        for (_, (shelf, size)) in self.grown.drain() {
            self.db.prepare_cached("UPDATE shelves SET size = ? WHERE shelf = ?")?.execute(params![size, shelf])?;
        }
        Ok(self.db.execute_batch("COMMIT; BEGIN IMMEDIATE")?)
    }

    fn insert(&mut self, id: &str, puzzle: &Puzzle) -> Result<bool, LibraryError> {
        let Puzzle { position, lead_in, solution, alternatives, rating, themes, .. } = puzzle;
        let (start, moves) = match lead_in {
            Some(lead_in) => (&lead_in.before, format!("{} {}", lead_in.played, spaced(solution))),
            None => (position, spaced(solution)),
        };
        let alternatives = alternatives.iter().map(|line| spaced(line)).collect::<Vec<_>>().join(",");
        let (game, chess960) = (puzzle.game(), start.is_chess960());
        let row = params![id, game.code(), chess960, start.to_string(), moves, alternatives, rating, themes.join(" ")];
        let sql = "INSERT OR IGNORE INTO puzzles VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)";
        if self.db.prepare_cached(sql)?.execute(row)? == 0 {
            return Ok(false);
        }
        let number = self.db.last_insert_rowid();
        for code in themes.iter().map(String::as_str).filter(|&code| code != Theme::IMPORTED).chain([Theme::IMPORTED]) {
            if let Some(theme) = self.themes.get(code) {
                self.shelve(number, (game, theme.code, rating / BAND))?;
            }
        }
        Ok(true)
    }

    fn shelve(&mut self, number: i64, label: Label) -> Result<(), LibraryError> {
        let (game, theme, band) = label;
        let (shelf, size) = match self.grown.get(&label) {
            Some(&known) => known,
            None => self
                .db
                .prepare_cached(
                    "INSERT INTO shelves VALUES (NULL, ?, ?, ?, 0) ON CONFLICT DO UPDATE SET size = size
                     RETURNING shelf, size",
                )?
                .query_row(params![game.code(), theme, band], |row| Ok((row.get(0)?, row.get(1)?)))?,
        };
        self.db.prepare_cached("INSERT INTO places VALUES (?, ?, ?)")?.execute(params![shelf, size, number])?;
        self.grown.insert(label, (shelf, size + 1));
        Ok(())
    }
}

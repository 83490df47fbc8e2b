//! Reading the imported puzzles.

use std::{ops::ControlFlow, path::Path};

use fastrand::Rng;
use rusqlite::{Connection, OptionalExtension, Row, params};
use tabuleiro_host::store::StoreError;
use tabuleiro_rules::{Game, Setup};

use super::file::{self, BAND};
use crate::{
    library::error::LibraryError,
    puzzle::{Puzzle, unspaced},
};

const SELECT: &str = "SELECT id, game, chess960, start, moves, alternatives, rating, themes FROM puzzles";

pub(crate) struct Reader(Connection);

impl Reader {
    /// `None` if nothing has been imported.
    pub(crate) fn open(folder: &Path) -> Result<Option<Reader>, LibraryError> {
        Ok(file::open(folder)?.map(Reader))
    }

    pub(crate) fn get(&self, id: &str) -> Result<Option<Puzzle>, LibraryError> {
        get(&self.0, id)
    }

    /// In the order in which they came.
    pub(crate) fn each(&self, visit: &mut dyn FnMut(&Puzzle) -> ControlFlow<()>) -> Result<(), LibraryError> {
        let mut all = self.0.prepare(&format!("{SELECT} ORDER BY number"))?;
        let mut rows = all.query([])?;
        while let Some(row) = rows.next()?
            && visit(&puzzle_of(row).ok_or(LibraryError(StoreError::Damaged))?).is_continue()
        {}
        Ok(())
    }

    /// How many puzzles each theme has.
    pub(crate) fn counts(&self, game: Game) -> Result<Vec<(String, u32)>, LibraryError> {
        let mut sums = self.0.prepare("SELECT theme, sum(size) FROM shelves WHERE game = ? GROUP BY theme")?;
        Ok(sums.query_map([game.code()], |row| Ok((row.get(0)?, row.get(1)?)))?.collect::<Result<_, _>>()?)
    }

    /// From the shelf with the least `distance` that has one to give.
    pub(crate) fn choose(
        &self,
        (game, theme): (Game, &str),
        distance: impl Fn(u16, &mut Rng) -> u32,
        except: &dyn Fn(&str) -> bool,
        dice: &mut Rng,
    ) -> Result<Option<Puzzle>, LibraryError> {
        let mut of_theme = self.0.prepare("SELECT shelf, band, size FROM shelves WHERE game = ? AND theme = ?")?;
        let shelves = of_theme.query_map([game.code(), theme], |row| Ok((row.get(0)?, row.get(1)?, row.get(2)?)))?;
        let mut shelves: Vec<(i64, u16, u32)> = shelves.collect::<Result<_, _>>()?;
        shelves.sort_by_cached_key(|&(_, band, _)| distance(band.saturating_mul(BAND).saturating_add(BAND / 2), dice));
        let mut id_at =
            self.0.prepare("SELECT id FROM places JOIN puzzles ON number = puzzle WHERE shelf = ? AND place = ?")?;
        for (shelf, _, size) in shelves {
            let first = dice.u32(..size.max(1));
            for place in (first..size).chain(0..first) {
                let id: String = id_at.query_row(params![shelf, place], |row| row.get(0))?;
                if !except(&id) {
                    return self.get(&id);
                }
            }
        }
        Ok(None)
    }
}

pub(super) fn get(db: &Connection, id: &str) -> Result<Option<Puzzle>, LibraryError> {
    let mut by_id = db.prepare_cached(&format!("{SELECT} WHERE id = ?"))?;
    let found = by_id.query_row([id], |row| Ok(puzzle_of(row))).optional()?;
    found.map(|puzzle| puzzle.ok_or(LibraryError(StoreError::Damaged))).transpose()
}

fn puzzle_of(row: &Row<'_>) -> Option<Puzzle> {
    let text = |column| row.get_ref(column).ok()?.as_str().ok();
    let start = Setup::new(text(1)?.parse().ok()?).chess960(row.get(2).ok()?).position(text(3)?).start().ok()?;
    Some(Puzzle {
        id: text(0)?.to_owned(),
        alternatives: text(5)?.split_terminator(',').map(unspaced).collect::<Option<_>>()?,
        rating: row.get(6).ok()?,
        themes: text(7)?.split_whitespace().map(str::to_owned).collect(),
        ..Puzzle::of_moves(start, &unspaced(text(4)?)?).ok()?
    })
}

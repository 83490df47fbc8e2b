//! Looking puzzles up, and choosing one.

use std::{
    ops::ControlFlow,
    path::{Path, PathBuf},
};

use fastrand::Rng;
use tabuleiro_rules::Game;

use super::{
    built_in,
    error::LibraryError,
    filter::Filter,
    store::{self, Reader},
};
use crate::{puzzle::Puzzle, theme::Theme};

/// Puzzles within so many points of the nearest all have a chance of being chosen.
const SPREAD: u32 = 150;

/// It holds nothing open, so it is cheap to make and to share.
///
/// Solving goes on with the built-in puzzles if the imported ones cannot be read. [`Library::imported`] tells why.
#[derive(Clone, Debug)]
pub struct Library {
    folder: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug)]
pub struct Wanted<'a> {
    pub game: Game,
    /// A theme's code, or `None` for a mix.
    pub theme: Option<&'a str>,
    pub rating: u16,
}

impl Library {
    /// Without a data folder there are only the built-in puzzles.
    pub fn new(folder: Option<&Path>) -> Library {
        Library { folder: folder.map(Path::to_owned) }
    }

    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    pub fn get(&self, id: &str) -> Option<Puzzle> {
        built_in::get(id).cloned().or_else(|| self.reader().ok()??.get(id).ok()?)
    }

    pub fn count(&self, game: Game) -> u64 {
        of_theme(game, None).count() as u64 + count_of(&self.imported_counts(game).unwrap_or_default(), Theme::IMPORTED)
    }

    /// The themes that have puzzles, with how many.
    pub fn themes(&self, game: Game) -> Vec<(Theme, u64)> {
        let imported = self.imported_counts(game).unwrap_or_default();
        let count = |code| of_theme(game, Some(code)).count() as u64 + count_of(&imported, code);
        Theme::all().map(|theme| (theme, count(theme.code))).filter(|&(_, count)| count > 0).collect()
    }

    /// How many puzzles have been imported.
    pub fn imported(&self) -> Result<u64, LibraryError> {
        Game::ALL.iter().map(|&game| Ok(count_of(&self.imported_counts(game)?, Theme::IMPORTED))).sum()
    }

    /// One of the puzzles nearest to a rating, at random, apart from those whose ids are excepted.
    pub fn choose(&self, wanted: &Wanted<'_>, except: &dyn Fn(&str) -> bool, dice: &mut Rng) -> Option<Puzzle> {
        let distance = |rating: u16, dice: &mut Rng| u32::from(rating.abs_diff(wanted.rating)) + dice.u32(..SPREAD);
        let open = of_theme(wanted.game, wanted.theme).filter(|puzzle| !except(&puzzle.id));
        let own = open.min_by_key(|puzzle| distance(puzzle.rating, dice)).cloned();
        let shelves = (wanted.game, wanted.theme.unwrap_or(Theme::IMPORTED));
        let imported = self.reader().ok().flatten().and_then(|db| db.choose(shelves, distance, except, dice).ok()?);
        // A teacher's twenty exercises come up as often as our thousands, and ours as often as lichess's millions.
        own.into_iter().chain(imported).min_by_key(|puzzle| distance(puzzle.rating, dice))
    }

    /// Visits the built-in puzzles that pass, and then the imported ones.
    pub fn each(
        &self,
        game: Option<Game>,
        filter: &Filter,
        visit: &mut dyn FnMut(&Puzzle) -> ControlFlow<()>,
    ) -> Result<(), LibraryError> {
        let takes_all_imported = filter.themes.iter().any(|theme| theme == Theme::IMPORTED);
        let mut left = filter.most.unwrap_or(u64::MAX);
        let mut offer = |puzzle: &Puzzle, has_theme: bool| {
            let passes = filter.ratings.contains(&puzzle.rating) && (has_theme || filter.passes_themes(&puzzle.themes));
            if passes && left > 0 && game.is_none_or(|game| game == puzzle.game()) {
                left -= 1;
                visit(puzzle)?;
            }
            if left == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        if built_in::ALL.iter().try_for_each(|puzzle| offer(puzzle, false)).is_break() {
            return Ok(());
        }
        self.reader()?.map_or(Ok(()), |db| db.each(&mut |puzzle| offer(puzzle, takes_all_imported)))
    }

    /// Removes every imported puzzle.
    pub fn clear(&self) -> Result<(), LibraryError> {
        self.folder().map_or(Ok(()), store::clear)
    }

    fn reader(&self) -> Result<Option<Reader>, LibraryError> {
        self.folder().map_or(Ok(None), Reader::open)
    }

    fn imported_counts(&self, game: Game) -> Result<Vec<(String, u32)>, LibraryError> {
        self.reader()?.map_or(Ok(Vec::new()), |db| db.counts(game))
    }
}

fn of_theme(game: Game, theme: Option<&str>) -> impl Iterator<Item = &'static Puzzle> {
    built_in::ALL.iter().filter(move |puzzle| puzzle.game() == game && theme.is_none_or(|code| puzzle.has_theme(code)))
}

fn count_of(counts: &[(String, u32)], code: &str) -> u64 {
    counts.iter().find(|(theme, _)| theme == code).map_or(0, |&(_, count)| count.into())
}

//! Takes the puzzles that a file gives: filters them, saves them in batches, and counts.

use std::{
    ops::ControlFlow::{self, Break, Continue},
    time::{Duration, Instant},
};

use tabuleiro_words::{Language, say};

use crate::{
    library::{Filter, LibraryError, store::Writer},
    puzzle::Puzzle,
};

/// Each commit writes the last page of every shelf again, so small batches would be slow.
const BATCH_TIME: Duration = Duration::from_secs(2);
const TELLING_TIME: Duration = Duration::from_millis(100);
const MOST_PROBLEMS: usize = 20;

/// What an import has done so far.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Imported {
    pub added: u64,
    /// They were here already.
    pub known: u64,
    /// The filter left them out.
    pub filtered: u64,
    /// The rows, exercises and files that could not be read.
    pub faulty: u64,
    /// A sentence for each of the first of those.
    pub problems: Vec<String>,
}

impl Imported {
    /// The counts, in a sentence or two.
    pub fn summary(&self, language: Language) -> String {
        let others = [("known", self.known), ("filtered", self.filtered), ("faulty", self.faulty)];
        let counts = [("added", self.added)].into_iter().chain(others.into_iter().filter(|&(_, count)| count > 0));
        let sentences = counts.map(|(kind, count)| say!(language, &format!("puzzle-import-{kind}"), count = count));
        sentences.collect::<Vec<_>>().join(" ")
    }
}

/// Hears the counts about ten times a second, and may stop the import. What was added then stays.
pub(super) type Listener<'a> = dyn FnMut(&Imported) -> ControlFlow<()> + 'a;

pub(super) struct Intake<'a> {
    pub(super) filter: &'a Filter,
    pub(super) language: Language,
    writer: Writer,
    listener: &'a mut Listener<'a>,
    imported: Imported,
    failure: Option<LibraryError>,
    saved_at: Instant,
    told_at: Instant,
}

impl<'a> Intake<'a> {
    pub(super) fn new(writer: Writer, filter: &'a Filter, language: Language, listener: &'a mut Listener<'a>) -> Self {
        let (imported, now) = (Imported::default(), Instant::now());
        Intake { filter, language, writer, listener, imported, failure: None, saved_at: now, told_at: now }
    }

    pub(super) fn take(&mut self, puzzle: Puzzle) -> ControlFlow<()> {
        let puzzle = puzzle.described();
        if !self.filter.passes(puzzle.rating, &puzzle.themes) {
            return self.leave_out();
        }
        let added = self.writer.add(&puzzle);
        *if self.unless_failed(added)? { &mut self.imported.added } else { &mut self.imported.known } += 1;
        // Those that were here count too, so that the same import again adds nothing.
        if self.filter.most.is_some_and(|most| self.imported.added + self.imported.known >= most) {
            return Break(());
        }
        self.go_on()
    }

    pub(super) fn leave_out(&mut self) -> ControlFlow<()> {
        self.imported.filtered += 1;
        self.go_on()
    }

    pub(super) fn complain(&mut self, problem: impl FnOnce() -> String) -> ControlFlow<()> {
        self.imported.faulty += 1;
        if self.imported.problems.len() < MOST_PROBLEMS {
            self.imported.problems.push(problem());
        }
        self.go_on()
    }

    /// How many rows, exercises and files have been dealt with in any way.
    pub(super) fn seen(&self) -> u64 {
        let Imported { added, known, filtered, faulty, .. } = self.imported;
        added + known + filtered + faulty
    }

    pub(super) fn finish(mut self) -> Result<Imported, LibraryError> {
        self.failure.map_or_else(|| self.writer.commit(), Err)?;
        Ok(self.imported)
    }

    fn go_on(&mut self) -> ControlFlow<()> {
        if self.told_at.elapsed() < TELLING_TIME && self.seen() > 1 {
            return Continue(());
        }
        if self.saved_at.elapsed() >= BATCH_TIME {
            let saved = self.writer.commit();
            self.unless_failed(saved)?;
            self.saved_at = Instant::now();
        }
        self.told_at = Instant::now();
        (self.listener)(&self.imported)
    }

    fn unless_failed<T>(&mut self, result: Result<T, LibraryError>) -> ControlFlow<(), T> {
        result.map_err(|error| self.failure = Some(error)).map_or(Break(()), Continue)
    }
}

//! Runs a review. The `review` command, the full screen and the page all use this driver.

use std::path::PathBuf;

use serde::Serialize;
use tabuleiro_engine::{
    Interrupt,
    review::{Review, Verdict},
};
use tabuleiro_rules::{Match, pgn::Record};
use ts_rs::TS;

use super::reviewed::Reviewed;
use crate::Language;

/// How many moves have been judged.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct Progress {
    pub done: usize,
    pub total: usize,
}

/// The review of a record's main line. Once finished it is small, and can be kept and read in any language.
pub struct Reviewer {
    game: Match,
    /// Plies up to the last null move, which are not reviewed.
    skipped: usize,
    nodes: u64,
    folder: Option<PathBuf>,
    /// Holds the engine's table, so it exists only between the first step and the last.
    running: Option<Review>,
    verdicts: Vec<Verdict>,
}

impl Reviewer {
    /// Does no thinking yet. `nodes` is the effort for each move, and `folder` is where the solver keeps its table.
    pub fn new(record: &Record, nodes: u64, folder: Option<PathBuf>) -> Reviewer {
        let game = record.to_match();
        let skipped = record.main_line().plies().len() - game.plies();
        Reviewer { game, skipped, nodes, folder, running: None, verdicts: Vec::new() }
    }

    pub fn progress(&self) -> Progress {
        let total = self.game.plies();
        Progress { done: self.running.as_ref().map_or(self.verdicts.len(), |review| total - review.left()), total }
    }

    /// Whether both review the same moves with the same effort.
    pub fn is_same(&self, other: &Reviewer) -> bool {
        (self.skipped, self.nodes, &self.game) == (other.skipped, other.nodes, &other.game)
    }

    /// Judges one more move, if any is left. A step that `stop` cuts short puts the review back to its start.
    pub fn step(&mut self, stop: &dyn Interrupt) {
        if self.is_finished() {
            return;
        }
        let begin = || Review::new(self.game.clone(), self.nodes, self.folder.as_deref());
        let mut review = self.running.take().unwrap_or_else(begin);
        review.step(stop);
        if stop.is_stopped() {
            return;
        }
        if review.left() == 0 { self.verdicts = review.finish() } else { self.running = Some(review) }
    }

    /// Returns `None` until every move is judged.
    pub fn result(&self, language: Language) -> Option<Reviewed> {
        let mut reviewed = self.is_finished().then(|| Reviewed::new(&self.game, &self.verdicts, language))?;
        for each in &mut reviewed.moves {
            each.ply += self.skipped;
        }
        Some(reviewed)
    }

    /// Judges every move on this thread, and reports after each. Returns `None` if `stop` is set first.
    pub fn run(
        mut self,
        stop: &dyn Interrupt,
        language: Language,
        mut report: impl FnMut(Progress),
    ) -> Option<Reviewed> {
        while !self.is_finished() && !stop.is_stopped() {
            self.step(stop);
            report(self.progress());
        }
        self.result(language)
    }

    fn is_finished(&self) -> bool {
        self.verdicts.len() == self.game.plies()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;

    use tabuleiro_rules::pgn::Reader;

    use super::*;

    fn reviewer(moves: &str) -> Reviewer {
        Reviewer::new(&Reader::new(moves.as_bytes()).next_game().unwrap().unwrap().read().unwrap(), 2000, None)
    }

    #[test]
    fn moves_after_a_null_move_keep_their_numbers() {
        let mut reports = Vec::new();
        let report = |progress: Progress| reports.push((progress.done, progress.total));
        let reviewed = reviewer("1. f3 -- 2. a3 e5 3. g4 *").run(&AtomicBool::new(false), Language::English, report);
        assert_eq!(reports, [(1, 3), (2, 3), (3, 3)]);
        let reviewed = reviewed.unwrap();
        assert_eq!(reviewed.at(5).unwrap().label(Language::English), "3. g4??");
        assert!(reviewed.at(2).is_none());
    }

    #[test]
    fn a_stopped_step_leaves_no_verdict_behind() {
        let mut reviewer = reviewer("1. e4 *");
        reviewer.step(&AtomicBool::new(true));
        assert!(reviewer.result(Language::English).is_none());
        reviewer.step(&AtomicBool::new(false));
        assert_eq!(reviewer.result(Language::English).unwrap().moves.len(), 1);
    }
}

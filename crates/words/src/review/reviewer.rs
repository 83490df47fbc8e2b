//! Runs a review. The `review` command, the full screen and the page all use this driver.

use std::{
    ops::Range,
    path::PathBuf,
    sync::{
        atomic::{AtomicUsize, Ordering::Relaxed},
        mpsc,
    },
    thread,
};

use tabuleiro_engine::{
    Interrupt,
    review::{Crowd, Verdict, crowd, judge, stretches},
};
use tabuleiro_rules::{Match, pgn::Record};

use super::{
    peers,
    reviewed::{Reviewed, ReviewedMove},
};
use crate::Language;

/// Each thread has a table of about 10 MB.
const MOST_THREADS: usize = 8;

/// How many moves have been judged.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub done: usize,
    pub total: usize,
}

/// The review of a record's main line. It is small, and can be kept and read in any language.
pub struct Reviewer {
    game: Match,
    /// Plies up to the last null move, which are not reviewed.
    skipped: usize,
    is_forfeit: bool,
    nodes: u64,
    folder: Option<PathBuf>,
    /// Of the players that each side is compared with.
    ratings: [u16; 2],
    /// Of the first moves, as far as it has got.
    verdicts: Vec<(Verdict, Option<Crowd>)>,
}

impl Reviewer {
    /// Does no thinking yet. `nodes` is the effort for each move, and `folder` is where the solver keeps its table.
    pub fn new(record: &Record, nodes: u64, folder: Option<PathBuf>) -> Reviewer {
        let is_forfeit = record.is_forfeit();
        let game = if is_forfeit { record.match_after(0) } else { record.to_match() };
        let skipped = record.main_line().plies().len() - game.plies();
        Reviewer { game, skipped, is_forfeit, nodes, folder, ratings: peers::ratings_of(record), verdicts: Vec::new() }
    }

    /// Compares both sides with players of this rating, if there is one, whatever the record says.
    #[must_use]
    pub fn for_rating(self, rating: Option<u16>) -> Reviewer {
        Reviewer { ratings: rating.map_or(self.ratings, |rating| [peers::rounded(rating); 2]), ..self }
    }

    pub fn progress(&self) -> Progress {
        Progress { done: self.verdicts.len(), total: self.game.plies() }
    }

    /// Whether both review the same moves with the same effort, for the same ratings.
    pub fn is_same(&self, other: &Reviewer) -> bool {
        (self.skipped, self.is_forfeit, self.nodes) == (other.skipped, other.is_forfeit, other.nodes)
            && self.ratings == other.ratings
            && self.game == other.game
    }

    /// Judges the next few moves, if any are left. A step that `stop` cuts short judges none.
    pub fn step(&mut self, stop: &dyn Interrupt) {
        let verdicts = self.left().first().and_then(|plies| self.judge(plies, stop));
        self.verdicts.extend(verdicts.into_iter().flatten());
    }

    /// The moves that have been judged, leaving out so many of the first.
    pub fn moves_from(&self, first: usize, language: Language) -> Vec<ReviewedMove> {
        let judged = self.verdicts.iter().zip(self.game.positions()).zip(self.skipped + 1..).skip(first);
        judged
            .map(|(((verdict, crowd), before), ply)| ReviewedMove::new(ply, before, verdict, crowd.as_ref(), language))
            .collect()
    }

    /// Returns `None` until every move is judged.
    pub fn result(&self, language: Language) -> Option<Reviewed> {
        if self.is_forfeit {
            return Some(Reviewed::of_forfeit());
        }
        let is_finished = self.verdicts.len() == self.game.plies();
        let verdicts: Vec<_> = self.verdicts.iter().map(|(verdict, _)| verdict.clone()).collect();
        is_finished.then(|| Reviewed::new(&self.game, &verdicts, self.moves_from(0, language), language))
    }

    /// Judges every move, on every core, and reports as it goes. Returns `None` if `stop` is set first.
    pub fn run(
        mut self,
        stop: &dyn Interrupt,
        language: Language,
        mut report: impl FnMut(Progress),
    ) -> Option<Reviewed> {
        let (left, taken, mut progress) = (self.left(), AtomicUsize::new(0), self.progress());
        let (sender, finished) = mpsc::channel();
        let mut parts = Vec::new();
        thread::scope(|scope| {
            let threads = thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS);
            for sender in vec![sender; threads] {
                let (reviewer, left, taken) = (&self, &left, &taken);
                scope.spawn(move || -> Option<()> {
                    loop {
                        let plies = left.get(taken.fetch_add(1, Relaxed))?;
                        sender.send((plies.start, reviewer.judge(plies, stop)?)).ok()?;
                    }
                });
            }
            for (first, verdicts) in finished {
                progress.done += verdicts.len();
                parts.push((first, verdicts));
                report(progress);
            }
        });
        parts.sort_by_key(|&(first, _)| first);
        self.verdicts.extend(parts.into_iter().flat_map(|(_, verdicts)| verdicts));
        self.result(language)
    }

    fn left(&self) -> Vec<Range<usize>> {
        stretches(self.game.plies()).filter(|plies| plies.start >= self.verdicts.len()).collect()
    }

    fn judge(&self, plies: &Range<usize>, stop: &dyn Interrupt) -> Option<Vec<(Verdict, Option<Crowd>)>> {
        let verdicts = judge(&self.game, plies.clone(), self.nodes, self.folder.as_deref(), stop)?;
        let mut before = self.game.clone();
        while before.plies() > plies.start {
            before.undo();
        }
        let mut judged = Vec::new();
        for verdict in verdicts {
            let crowd = crowd(&before, &verdict, self.ratings[verdict.side.index()], self.nodes, stop);
            before.replay(verdict.played).ok()?;
            judged.push((verdict, crowd));
        }
        Some(judged).filter(|_| !stop.is_stopped())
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
        assert_eq!(reports, [(3, 3)]);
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

    #[test]
    fn threads_and_steps_give_the_same_review() {
        let game = "1. e4 e5 2. Qh5 Nc6 3. Bc4 g6 4. Qf3 Nd4 5. Qc3 d5 6. Bxd5 Bb4 7. Qxb4 Nxc2+ 8. Kd1 Nxb4 9. Nc3 *";
        let (mut stepped, go_on) = (reviewer(game), AtomicBool::new(false));
        stepped.step(&go_on);
        assert_eq!(stepped.moves_from(0, Language::English).len(), 8);
        (0..2).for_each(|_| stepped.step(&go_on));
        let both = [stepped.result(Language::English), reviewer(game).run(&go_on, Language::English, |_| {})];
        let [stepped, run] = both.map(|reviewed| serde_json::json!(reviewed.unwrap()));
        assert_eq!(stepped, run);
    }

    #[test]
    fn a_forfeit_gets_no_review_but_a_loss_on_time_does() {
        for (tags, is_forfeit) in [
            ("[Result \"+/-\"]", true),
            ("[Result \"-/-\"]", true),
            ("[Result \"1-0\"] [Termination \"rules infraction\"]", true),
            ("[Result \"1-0\"] [Termination \"Forfeit\"]", true),
            ("[Result \"1-0\"] [Termination \"time forfeit\"]", false),
            ("[Result \"1/2-0\"]", false),
        ] {
            let reviewed =
                reviewer(&format!("{tags}\n\n1. e4 *")).run(&AtomicBool::new(false), Language::English, |_| {});
            let Reviewed { forfeit, moves, accuracy, .. } = reviewed.unwrap();
            assert_eq!([forfeit, moves.is_empty(), accuracy.is_empty()], [is_forfeit; 3], "{tags}");
        }
    }
}

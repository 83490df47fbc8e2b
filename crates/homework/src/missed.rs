//! A class's latest puzzles, whether or not they were homework.

use std::{cmp::Reverse, collections::BTreeMap};

use tabuleiro_club::Member;
use tabuleiro_host::store::{Learner, StoreError};
use tabuleiro_puzzles::Puzzle;
use tabuleiro_rules::Game;
use tabuleiro_training::{Attempt, Kind, Training, Verdict};

use crate::{assignment::days_before, markbook::Markbook};

/// How far back a class's puzzles are looked at, so that old weaknesses can be outgrown.
const DAYS: i64 = 30;

impl Markbook<'_> {
    /// Puzzles from a pupil's own games are left out, as those games may be private.
    pub(crate) fn latest_attempts(self, member: i64, game: Game) -> Result<Vec<Attempt>, StoreError> {
        let learner = Learner::Member(member);
        let mut attempts = Training::new(self.store, &learner, self.now).attempts_since(days_before(self.now, DAYS))?;
        attempts.retain(|it| it.puzzle.game() == game && it.kind != Kind::Own && it.decided <= Some(self.now));
        Ok(attempts)
    }

    /// The most often missed first, and then the easiest.
    pub(crate) fn missed_puzzles(self, members: &[Member], game: Game) -> Result<Vec<Puzzle>, StoreError> {
        let mut missed: BTreeMap<String, (usize, Puzzle)> = BTreeMap::new();
        for member in members {
            for Attempt { puzzle, result, .. } in self.latest_attempts(member.id, game)? {
                if result == Some(Verdict::Missed) {
                    missed.entry(puzzle.id.clone()).or_insert((0, puzzle)).0 += 1;
                }
            }
        }
        let mut missed: Vec<_> = missed.into_values().collect();
        missed.sort_by_key(|(count, puzzle)| (Reverse(*count), puzzle.rating));
        Ok(missed.into_iter().map(|(_, puzzle)| puzzle).collect())
    }
}

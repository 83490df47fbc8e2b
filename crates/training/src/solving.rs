//! What a learner does in an attempt. Each step is safe to repeat, and gives the attempt as it then stands, or `None`
//! if it is not the learner's.

use tabuleiro_host::store::StoreError;
use tabuleiro_puzzles::{Answer, Hint};

use crate::{
    attempt::{Attempt, Kind, Verdict, WrongMove},
    rating, repeats,
    training::Training,
};

impl Training<'_> {
    /// Takes the puzzle's answer to a move that was made after so many plies.
    pub fn record(self, id: i64, ply: usize, answer: &Answer) -> Result<Option<Attempt>, StoreError> {
        self.step(id, ply, |Attempt { work, is_over, .. }| match answer {
            Answer::Right { played, reply } => {
                work.moves.extend([*played, *reply]);
                work.hint = 0;
                None
            }
            Answer::Solved { played } => {
                work.moves.push(*played);
                *is_over = true;
                Some(if work.was_helped { Verdict::Helped } else { Verdict::Solved })
            }
            Answer::AlsoWins(_) => None,
            Answer::Wrong(refutation) => {
                let is_new = |played| work.wrong.iter().all(|wrong| (wrong.ply, wrong.played) != (ply, played));
                let played = refutation.line.first().copied().filter(|&played| is_new(played));
                work.wrong.extend(played.map(|played| WrongMove { ply, played, at: self.now }));
                Some(Verdict::Missed)
            }
        })
    }

    /// Notes that a step of the hint was asked for. The last shows the move, so the puzzle is then missed.
    pub fn hint(self, id: i64, ply: usize, step: u8) -> Result<Option<Attempt>, StoreError> {
        self.step(id, ply, |Attempt { work, .. }| {
            (work.hint, work.was_helped) = (work.hint.max(step).clamp(1, Hint::STEPS), true);
            (work.hint == Hint::STEPS).then_some(Verdict::Missed)
        })
    }

    /// Ends an attempt, for its solution to be shown.
    pub fn give_up(self, id: i64) -> Result<Option<Attempt>, StoreError> {
        let Some(attempt) = self.attempt(id)? else { return Ok(None) };
        self.step(id, attempt.work.moves.len(), |attempt| {
            attempt.is_over = true;
            Some(Verdict::Missed)
        })
    }

    /// `change` gives the result that the step would settle.
    fn step(
        self,
        id: i64,
        ply: usize,
        change: impl FnOnce(&mut Attempt) -> Option<Verdict>,
    ) -> Result<Option<Attempt>, StoreError> {
        let Some(mut attempt) = self.attempt(id)? else { return Ok(None) };
        if attempt.waits_at(ply) {
            if let Some(verdict) = change(&mut attempt).filter(|_| attempt.result.is_none()) {
                self.decide(&attempt, verdict)?;
            }
            self.records.save_work(&attempt)?;
        }
        self.attempt(id)
    }

    fn decide(self, Attempt { id, puzzle, kind, .. }: &Attempt, verdict: Verdict) -> Result<(), StoreError> {
        let (records, game) = (self.records, puzzle.game());
        if *kind == Kind::New {
            let before = records.rating(game)?.unwrap_or(rating::FIRST);
            let after = rating::after(before, records.setbacks(game)?, puzzle.rating, verdict);
            records.save_rating(*id, after, rating::shown(after) - rating::shown(before))?;
        }
        let repeat = repeats::after(records.take_repeat(&puzzle.id)?, verdict, self.now);
        // Results stay in their order even if the computer's clock is put back.
        let decided = records.last_decided(game)?.map_or(self.now, |last| self.now.max(last + 1));
        records.save_result(*id, verdict, decided, repeat)
    }
}

//! Which puzzle comes next.

use fastrand::Rng;
use tabuleiro_host::store::StoreError;
use tabuleiro_puzzles::{Library, Puzzle, Wanted};
use tabuleiro_rules::Game;

use crate::{
    attempt::{Attempt, Kind, Work},
    rating,
    topic::Topic,
    training::Training,
};

/// Puzzles are this far below the solver, who then solves about seven in ten.
const COMFORT: i32 = 150;
/// When every new puzzle is this much too hard, an old one is better practice.
const TOO_HARD: u16 = 400;
/// An old puzzle is not among the latest so many, or failing that, so many.
const RECENT: [usize; 3] = [50, 1, 0];
/// In a mix, at least so many other puzzles come between two repeats.
const BETWEEN_REPEATS: u32 = 2;

#[derive(Clone, Copy, Debug)]
pub struct Request {
    pub game: Game,
    pub topic: Topic,
    /// How many rating points harder than usual.
    pub offset: i16,
    /// An attempt to drop for another. It stays if the learner has begun it.
    pub instead_of: Option<i64>,
}

impl Training<'_> {
    /// The attempt that is open in this topic, or else a new one. `None` if the topic has nothing to solve.
    pub fn next(self, library: &Library, request: &Request, dice: &mut Rng) -> Result<Option<Attempt>, StoreError> {
        let Request { game, topic, .. } = *request;
        if let Some(open) = self.records.open(game, topic)? {
            if request.instead_of != Some(open.id) || !open.is_untouched() {
                return Ok(Some(open));
            }
            self.records.delete(open.id)?;
        }
        let again = |puzzle| (puzzle, Kind::Again, Work::default());
        let is_time_for_repeat = || -> Result<bool, StoreError> {
            Ok(self.records.latest(game, BETWEEN_REPEATS)?.iter().all(|attempt| attempt.kind != Kind::Again))
        };
        let chosen = match topic {
            Topic::Repeats => self.records.first_due(game, self.now)?.map(again),
            Topic::Mistakes(from) => (self.records.first_own(game, from)?)
                .map(|(puzzle, played_in_game)| (puzzle, Kind::Own, Work { played_in_game, ..Work::default() })),
            Topic::Mixed
                if let Some(due) = self.records.first_due(game, self.now)?
                    && is_time_for_repeat()? =>
            {
                Some(again(due))
            }
            _ => self.choose(library, request, dice)?.map(|(puzzle, kind)| (puzzle, kind, Work::default())),
        };
        let Some((puzzle, kind, work)) = chosen else { return Ok(None) };
        // A puzzle is never open twice, or its solution could be seen in one place and count in the other.
        let id = match self.records.move_undecided(&puzzle.id, topic)? {
            Some(id) => id,
            None => self.records.start(&puzzle, topic, kind, &work, self.now)?,
        };
        self.attempt(id)
    }

    fn choose(
        self,
        library: &Library,
        request: &Request,
        dice: &mut Rng,
    ) -> Result<Option<(Puzzle, Kind)>, StoreError> {
        let Request { game, topic, offset, .. } = *request;
        let own = rating::shown(self.records.rating(game)?.unwrap_or(rating::FIRST));
        let rating = (own - COMFORT + i32::from(offset)).clamp(0, 4000) as u16;
        let theme = if let Topic::Theme(theme) = topic { Some(theme.code) } else { None };
        let wanted = Wanted { game, theme, rating };

        let seen = self.records.seen(game)?;
        let new = library.choose(&wanted, &|id| seen.contains_key(id), dice);
        let mut except_latest =
            |count| library.choose(&wanted, &|id| seen.get(id).is_some_and(|&since| since < count), dice);
        let chosen = match new {
            None => RECENT.into_iter().find_map(except_latest),
            Some(new) if new.rating > rating + TOO_HARD => {
                except_latest(RECENT[0]).filter(|old| old.rating + TOO_HARD / 2 < new.rating).or(Some(new))
            }
            new => new,
        };
        Ok(chosen.map(|puzzle| {
            let kind = if seen.contains_key(&puzzle.id) { Kind::Again } else { Kind::New };
            (puzzle, kind)
        }))
    }
}

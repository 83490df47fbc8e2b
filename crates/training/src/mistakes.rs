//! Puzzles from a learner's own games.

use tabuleiro_host::store::{StoreError, Summary};
use tabuleiro_puzzles::Found;
use tabuleiro_rules::{Match, Side};

use crate::training::Training;

impl Training<'_> {
    /// Whether the learner's mistakes in a saved game, as far as it has gone, have been looked for.
    pub fn has_searched(self, saved: &Summary) -> Result<bool, StoreError> {
        self.records.has_searched(saved.id, saved.plies)
    }

    /// Keeps, of the puzzles in a game, the wins that the learner missed and the wins that their moves left to the
    /// opponent. With no `side`, theirs is the one that they played as a member, or else every person's.
    pub fn keep_mistakes(
        self,
        saved: &Summary,
        game: &Match,
        side: Option<Side>,
        found: &[Found],
    ) -> Result<(), StoreError> {
        let own = side.map(Side::index).or(self.records.seat_in(saved.id)?);
        let is_own = |index: usize| own.map_or(saved.computers[index].is_none(), |own| own == index);
        for Found { ply, puzzle, was_missed } in found {
            let solver = puzzle.position.turn().index();
            if is_own(solver) && *was_missed {
                self.records.keep_own(
                    saved.id,
                    *ply,
                    puzzle,
                    game.changes().get(*ply).map(|change| change.played()),
                )?;
            } else if is_own(1 - solver) {
                self.records.keep_own(saved.id, *ply, puzzle, None)?;
            }
        }
        self.records.mark_searched(saved.id, saved.plies)
    }

    /// How many puzzles a saved game has given, whether or not they have been tried.
    pub fn mistakes_in(self, saved_game: i64) -> Result<u32, StoreError> {
        self.records.count_own_in(saved_game)
    }
}

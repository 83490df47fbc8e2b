//! Puzzles from a learner's own games.

use tabuleiro_host::store::{StoreError, Summary};
use tabuleiro_puzzles::{Found, Puzzle};
use tabuleiro_rules::{Match, Move, Side};

use crate::training::Training;

/// Adds to a game's puzzles each position that could be won with one move. A puzzle for everyone leaves out those in
/// which slower moves win too, but they are what a beginner misses most.
pub fn add_wins_in_one(game: &Match, found: &mut Vec<Found>) {
    let played: Vec<_> = game.changes().iter().map(|change| change.played()).collect();
    // A win that stays on the board for a while is one puzzle.
    let mut earlier_wins: [Vec<Move>; 2] = Default::default();
    for ply in 1..=played.len() {
        let (board, turn) = (Match::new(game.positions()[ply].clone()), game.positions()[ply].turn());
        let mut wins = board.legal_moves();
        wins.retain(|&next| {
            board.outcome_after(next).is_ok_and(|end| end.is_some_and(|end| end.winner() == Some(turn)))
        });
        let was_missed = played.get(ply).is_some_and(|next| !wins.contains(next));
        let is_old = wins.iter().any(|win| earlier_wins[turn.index()].contains(win));
        let is_covered = |old: &Found| {
            let so_far = played.get(old.ply..ply);
            so_far.is_some_and(|so_far| so_far.is_empty() || !was_missed && old.puzzle.rest(so_far).is_some())
        };
        if let Some(&win) = wins.first().filter(|_| !is_old && !found.iter().any(is_covered))
            && let Ok(puzzle) = Puzzle::of_moves(game.positions()[ply - 1].clone(), &[played[ply - 1], win])
        {
            found.push(Found { ply, puzzle: puzzle.described(), was_missed });
        }
        earlier_wins[turn.index()] = wins;
    }
}

impl Training<'_> {
    /// Whether the learner's mistakes in a saved game, as far as it has gone, have been looked for.
    pub fn has_searched(self, saved: &Summary) -> Result<bool, StoreError> {
        self.records.has_searched(saved.id, saved.plies)
    }

    /// Keeps, of the puzzles in a game, the wins that the learner missed, the wins that their moves left to the
    /// opponent, and the pieces that they `hung`. With no `side`, theirs is the one that they played as a member, or
    /// else every person's.
    pub fn keep_mistakes(
        self,
        saved: &Summary,
        game: &Match,
        side: Option<Side>,
        found: &[Found],
        hung: &[Found],
    ) -> Result<(), StoreError> {
        let own = side.map(Side::index).or(self.records.seat_in(saved.id)?);
        let is_own = |index: usize| own.map_or(saved.computers[index].is_none(), |own| own == index);
        let own_hung = hung.iter().filter(|it| is_own(it.puzzle.position.turn().index()));
        for Found { ply, puzzle, was_missed } in found.iter().chain(own_hung) {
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

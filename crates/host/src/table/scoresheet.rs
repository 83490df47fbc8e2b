//! A game's moves as text. It is written when first read, and then only added to.

use tabuleiro_rules::{Letters, Match};

#[derive(Default)]
pub(crate) struct Scoresheet {
    pub(crate) moves: String,
    pub(crate) notation: String,
    plies: usize,
}

impl Scoresheet {
    /// After a takeback the caller must start a new scoresheet.
    pub(crate) fn catch_up(&mut self, game: &Match) {
        for (before, change) in game.positions().iter().zip(game.changes()).skip(self.plies) {
            let played = change.played();
            let gap = if self.moves.is_empty() { "" } else { " " };
            self.moves.extend([gap, &played.to_string()]);
            self.notation.extend([gap, &before.write_move(played, Letters::English).unwrap_or_default()]);
        }
        self.plies = game.plies();
    }
}

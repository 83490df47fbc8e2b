//! The position that a search starts from.

use tabuleiro_rules::{
    Match,
    internals::{Move, Position},
};

/// A position to search, with what the search needs of its past.
#[derive(Clone, Debug)]
pub struct Root {
    pub position: Position,
    /// The keys of the earlier positions, for repetitions.
    pub(super) earlier: Vec<u64>,
}

impl Root {
    pub fn new(position: Position) -> Root {
        Root { position, earlier: Vec::new() }
    }

    /// Returns `None` unless the match is one of chess.
    pub fn of(game: &Match) -> Option<Root> {
        let earlier =
            game.positions()[..game.plies()].iter().filter_map(Position::of).map(|position| position.key()).collect();
        Some(Root { position: Position::of(game.position())?, earlier })
    }

    pub fn play(&mut self, next: Move) {
        self.earlier.push(self.position.key());
        self.position.make(next);
    }
}

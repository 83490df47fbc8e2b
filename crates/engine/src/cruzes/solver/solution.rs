//! The table of values, and looking positions up in it.

use std::{path::Path, sync::OnceLock};

use tabuleiro_rules::{Game, Move, Position};

use super::{
    cache,
    placement::{COLOURINGS, Placements, index},
    retrograde,
    value::Value,
};
use crate::Analysis;

pub struct Solution {
    placements: Placements,
    /// A byte for each placement, team to move and colouring.
    values: Vec<u8>,
}

impl Solution {
    /// The game that is solved.
    pub const GAME: Game = Game::Cruzes;

    pub fn covers(position: &Position) -> bool {
        position.game() == Solution::GAME && Some(position.size()) == Solution::GAME.description().solved_size()
    }

    /// The one copy in this process, made on first use.
    pub fn get(cache: Option<&Path>) -> &'static Solution {
        static SOLUTION: OnceLock<Solution> = OnceLock::new();
        SOLUTION.get_or_init(|| Solution::load(cache))
    }

    /// Reads the solution from a folder, or works it out and tries to leave it there.
    pub fn load(cache: Option<&Path>) -> Solution {
        let placements = Placements::new();
        let values = cache.and_then(|folder| cache::read(folder, index(placements.len(), 0, 0))).unwrap_or_else(|| {
            let values = retrograde::solve(&placements);
            // Without the file, the next run only has to work it out again.
            let _ = cache.map(|folder| cache::write(folder, &values));
            values
        });
        Solution { placements, values }
    }

    /// `None` unless the solution [covers](Solution::covers) the position.
    pub fn value(&self, position: &Position) -> Option<Value> {
        let pieces: [_; 6] = position.pieces().try_into().ok().filter(|_| Solution::covers(position))?;
        let (placement, order) = self.placements.find(pieces.map(|(square, _)| square.rank() * 5 + square.file()));
        let colouring = pieces.iter().zip(order).map(|((_, piece), place)| (piece.side().index() as u8) << place).sum();
        Some(Value::from_byte(self.values[index(placement, position.turn().index(), colouring)]))
    }

    /// Each legal move with its value for the mover, counting the move itself.
    pub fn moves(&self, position: &Position) -> Vec<(Move, Value)> {
        let value = |next| Some((next, self.value(&position.play(next).ok()?.0)?.for_mover()));
        position.legal_moves().into_iter().filter_map(value).collect()
    }

    /// Every fastest win, every longest defence, or every move that holds the draw.
    pub fn best_moves(&self, position: &Position) -> Vec<Move> {
        let best = self.value(position);
        self.moves(position).into_iter().filter(|&(_, value)| Some(value) == best).map(|(next, _)| next).collect()
    }

    pub(crate) fn analyse(&self, position: &Position, only: Option<Move>) -> Analysis {
        let forced = self.moves(position).into_iter().find(|&(next, _)| Some(next) == only);
        let value = forced.map(|(_, value)| value).or(self.value(position)).unwrap_or(Value::Draw);
        let mut line = Vec::new();
        let mut position = position.clone();
        let mut next = forced.map(|(next, _)| next).or(self.best_moves(&position).first().copied());
        while let Some((after, change)) =
            next.and_then(|next| position.play(next).ok()).filter(|_| line.len() < value.plies().max(4).into())
        {
            line.push(change.played());
            next = self.best_moves(&after).first().copied();
            position = after;
        }
        Analysis { score: value.score(), line, is_exact: true }
    }

    /// Wins, draws and losses among all positions: with plus to move, then with cross.
    pub fn totals(&self) -> [[u32; 3]; 2] {
        let mut totals = [[0; 3]; 2];
        for (at, values) in self.values.chunks(COLOURINGS).enumerate() {
            let images = self.placements.images(at / 2);
            for &byte in values {
                totals[at % 2][(1 - Value::from_byte(byte).score().rank().signum()) as usize] += images;
            }
        }
        totals
    }
}

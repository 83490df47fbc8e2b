//! What the player to move takes in once, before weighing each move.

use tabuleiro_rules::{
    Role,
    internals::{Bitboard, Color, Move, Position, Square},
};

use super::{
    facts::{Fact, band, count},
    reckoning::{Reckoned, reckon},
    survey::{Survey, passed_pawns},
};
use crate::tactics::material::{lead, points};

/// Plies.
pub(super) const REMEMBERED: usize = 4;
/// The last moves, each with the position before it, latest first.
pub(super) type Recent = [Option<(Position, Move)>; REMEMBERED];

pub(super) struct View<'a> {
    pub(super) position: &'a Position,
    pub(super) recent: &'a Recent,
    pub(super) us: Color,
    pub(super) ours: Survey,
    pub(super) theirs: Survey,
    /// Ours and theirs.
    pub(super) passed: [Bitboard; 2],
    pub(super) lead: i32,
    /// The points of both sides, without the pawns.
    pub(super) material: i32,
    pub(super) moves: Vec<(Move, Reckoned)>,
    /// The most that any move wins, by plain captures and by the deeper reckoning.
    pub(super) best: [i32; 2],
}

impl<'a> View<'a> {
    pub(super) fn new(position: &'a Position, recent: &'a Recent) -> View<'a> {
        let us = position.turn();
        let [ours, theirs] = Survey::both(position, us);
        let moves: Vec<_> = position.moves().into_iter().map(|next| (next, reckon(position, next))).collect();
        let most = |sum: fn(&Reckoned) -> i32| moves.iter().map(|(_, reckoned)| sum(reckoned)).max().unwrap_or(0);
        let worth = |&role: &Role| points(role) * position.with_role(role).len() as i32;
        View {
            position,
            recent,
            us,
            ours,
            theirs,
            passed: [us, !us].map(|color| passed_pawns(position, color)),
            lead: lead(position),
            material: Role::ALL[1..].iter().map(worth).sum(),
            best: [most(|reckoned| reckoned.plain), most(|reckoned| reckoned.deep)],
            moves,
        }
    }

    /// Counted from the mover's side, so that what is learnt for white holds for black.
    pub(super) fn rank(&self, square: Square) -> u8 {
        self.us.rank(square.rank())
    }

    pub(super) fn square(&self, square: Square) -> Fact {
        count(self.rank(square), 7) * count(square.file(), 7)
    }

    /// The ending, the late middlegame, or before.
    pub(super) fn phase(&self) -> Fact {
        band(self.material, [21, 47])
    }

    /// Behind, about level, or ahead.
    pub(super) fn standing(&self) -> Fact {
        band(self.lead + self.best[0].clamp(-9, 9), [-1, 2])
    }
}

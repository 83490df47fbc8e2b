//! Whether a side could ever mate, even with its opponent's help.
//!
//! A full answer needs a search. These two shortcuts may miss a dead position, and never call a live one dead.

use super::{Bitboard, Color, Position, attacks};
use crate::Role;

impl Position {
    pub(super) fn can_mate(&self, color: Color) -> bool {
        self.has_mating_material(color) && !self.is_walled_off(color)
    }

    pub fn has_mating_material(&self, color: Color) -> bool {
        let [pawns, knights, bishops, rooks, queens, kings] = Role::ALL.map(|role| self.with_role(role));
        let ours = self.with_color(color) & !kings;
        if (ours & (pawns | rooks | queens)).has_any() {
            true
        } else if (ours & knights).has_any() {
            // A lone knight needs an enemy piece to hem the king in, and a queen there could always capture it.
            ours.has_many() || (self.with_color(!color) & !kings & !queens).has_any()
        } else {
            // Bishops of one colour need a blocker on the other colour that cannot step into the check.
            let both_colours = (bishops & Bitboard::DARK).has_any() && (bishops & !Bitboard::DARK).has_any();
            ours.has_any() && (both_colours || (pawns | knights).has_any())
        }
    }

    /// True when no pawn can ever move or be captured, and no piece of `color` can get at the enemy king.
    fn is_walled_off(&self, color: Color) -> bool {
        let wall = self.with_role(Role::Pawn);
        let is_blocked = |color: Color| (self.pieces_of(color, Role::Pawn).shift(color.forward()) & !wall).is_empty();
        if !Color::BOTH.into_iter().all(is_blocked) || self.en_passant().is_some() || self.checkers().has_any() {
            return false;
        }
        let [Some(white), Some(black)] = Color::BOTH.map(|color| self.reach_behind(wall, color)) else { return false };
        let (ours, theirs) = if color == Color::White { (white, black) } else { (black, white) };
        (ours.pieces & theirs.king).is_empty()
    }

    /// Where a side's pieces could ever go while the wall stands, or `None` if they could help to break it.
    fn reach_behind(&self, wall: Bitboard, color: Color) -> Option<Reach> {
        let their_pawns = self.pieces_of(!color, Role::Pawn);
        let guarded = attacks::pawns(!color, their_pawns);
        let roam = |role: Role, allowed: Bitboard| {
            let mut reached = Bitboard::EMPTY;
            let mut fresh = self.pieces_of(color, role);
            while fresh.has_any() {
                reached |= fresh;
                fresh = fresh.fold(Bitboard::EMPTY, |all, from| all | attacks::of(role, color, from, wall))
                    & allowed
                    & !reached;
            }
            reached
        };
        let own_pawns = self.pieces_of(color, Role::Pawn);
        let king = roam(Role::King, !own_pawns & !guarded);
        let pieces = Role::PROMOTIONS.into_iter().fold(Bitboard::EMPTY, |all, role| all | roam(role, !own_pawns));
        let captures_a_pawn = ((king | pieces) & their_pawns).has_any();
        let feeds_a_pawn = ((pieces | own_pawns) & guarded).has_any();
        (!captures_a_pawn && !feeds_a_pawn).then_some(Reach { king, pieces })
    }
}

#[derive(Clone, Copy)]
struct Reach {
    king: Bitboard,
    pieces: Bitboard,
}

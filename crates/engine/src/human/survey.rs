//! How one side stands: what it attacks, and what it has in danger.

use tabuleiro_rules::{
    Role,
    internals::{Bitboard, Color, Position, Square, attacks},
};

use super::reckoning::spoils;

#[derive(Clone, Copy, Default)]
pub(super) struct Survey {
    /// By role.
    pub(super) attacks_of: [Bitboard; 6],
    pub(super) attacks: Bitboard,
    /// How many squares its pieces attack, each piece counted by itself.
    pub(super) activity: i32,
    /// Pieces that the opponent would gain by taking.
    pub(super) hanging: Bitboard,
    /// The points that the two worst of them would cost.
    pub(super) at_stake: [i32; 2],
    /// Pieces that shield the king or the queen.
    pub(super) pinned: Bitboard,
    /// The enemy pieces that pin them.
    pub(super) pinners: Bitboard,
    /// Attacks on the squares round its king.
    pub(super) siege: i32,
    pub(super) king_moves: u32,
    /// Squares that it does not guard, from which the opponent could give check.
    pub(super) open_checks: u32,
}

impl Survey {
    /// Ours, then theirs.
    pub(super) fn both(position: &Position, us: Color) -> [Survey; 2] {
        let [ours, theirs] = [us, !us].map(|color| Survey::attacks(position, color));
        [ours.with_dangers(position, us, &theirs), theirs.with_dangers(position, !us, &ours)]
    }

    fn attacks(position: &Position, color: Color) -> Survey {
        let mut survey = Survey::default();
        survey.attacks_of[0] = attacks::pawns(color, position.pieces_of(color, Role::Pawn));
        for &role in &Role::ALL[1..] {
            for from in position.pieces_of(color, role) {
                let reach = attacks::of(role, color, from, position.occupied());
                survey.attacks_of[role as usize] |= reach;
                survey.activity += (reach & !position.with_color(color)).len() as i32;
            }
        }
        survey.attacks = survey.attacks_of.into_iter().fold(Bitboard::EMPTY, |all, some| all | some);
        survey
    }

    fn with_dangers(mut self, position: &Position, color: Color, enemy: &Survey) -> Survey {
        let (own, king, occupied) = (position.with_color(color), position.king(color), position.occupied());
        for square in own & enemy.attacks & !king.bit() {
            let lost = position.role_at(square).map_or(0, |role| spoils(position, square, role, !color, occupied));
            if lost > 0 {
                let [worst, second] = self.at_stake;
                self.hanging |= square.bit();
                self.at_stake = [worst.max(lost), second.max(worst.min(lost))];
            }
        }
        for dear in king.bit() | position.pieces_of(color, Role::Queen) {
            let in_line = attacks::diagonals(dear) & position.diagonal_sliders()
                | attacks::straights(dear) & position.straight_sliders();
            let queens = if dear == king { Bitboard::EMPTY } else { position.with_role(Role::Queen) };
            for slider in in_line & !own & !queens {
                let between = attacks::between(dear, slider) & occupied;
                if !between.has_many() && (between & own).has_any() {
                    self.pinned |= between;
                    self.pinners |= slider.bit();
                }
            }
        }
        self.king_moves = (attacks::king(king) & !own & !enemy.attacks).len();
        for &role in &Role::ALL[..5] {
            let reach = enemy.attacks_of[role as usize];
            self.siege += (reach & attacks::king(king)).len() as i32;
            if role != Role::Pawn {
                let checks = attacks::of(role, color, king, occupied) & !position.with_color(!color);
                self.open_checks += (reach & checks & !self.attacks).len();
            }
        }
        self
    }

    pub(super) fn cheapest_attacker(&self, square: Square) -> Option<Role> {
        Role::ALL.into_iter().find(|&role| self.attacks_of[role as usize].has(square))
    }
}

/// In king's moves.
pub(super) fn distance(one: Square, other: Square) -> i32 {
    one.file().abs_diff(other.file()).max(one.rank().abs_diff(other.rank())).into()
}

/// The squares ahead of one, on its file and on both neighbours.
pub(super) fn span(color: Color, square: Square) -> Bitboard {
    let files = Bitboard::file(square.file().saturating_sub(1))
        | Bitboard::file(square.file())
        | Bitboard::file((square.file() + 1).min(7));
    let ranks =
        (color.rank(square.rank()) + 1..8).fold(Bitboard::EMPTY, |all, rank| all | Bitboard::rank(color.rank(rank)));
    files & ranks
}

pub(super) fn passed_pawns(position: &Position, color: Color) -> Bitboard {
    let is_passed = |&pawn: &Square| (span(color, pawn) & position.pieces_of(!color, Role::Pawn)).is_empty();
    position.pieces_of(color, Role::Pawn).filter(is_passed).fold(Bitboard::EMPTY, |all, pawn| all | pawn.bit())
}

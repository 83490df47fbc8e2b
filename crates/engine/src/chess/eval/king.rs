//! The king's shelter, and the attack on the other king.

use tabuleiro_rules::{
    Role,
    internals::{Bitboard, Color, Position, attacks},
};

use super::{
    geometry::ahead,
    tally::{Attacks, Tally},
    terms::*,
};

#[inline(always)]
pub(super) fn count_shelter(position: &Position, us: Color, tally: &mut impl Tally) {
    let king = position.king(us);
    let front = ahead(us, Bitboard::rank(king.rank()));
    let middle = king.file().clamp(1, 6);
    for file in [middle - 1, middle, middle + 1] {
        for (term, owner) in [(SHELTER, us), (STORM, !us)] {
            let pawns = position.pieces_of(owner, Role::Pawn) & front & Bitboard::file(file);
            let nearest = if us == Color::White { pawns.lowest() } else { pawns.highest() };
            let gap = nearest.map_or(0, |pawn| pawn.rank().abs_diff(king.rank()).min(4));
            tally.add(us, term + 5 * usize::from(file != king.file()) + usize::from(gap), 1);
        }
    }
    if position.pieces_of(!us, Role::Queen).has_any() {
        let cover = position.with_color(us) | position.with_role(Role::Pawn);
        tally.add(us, KING_EXPOSURE, attacks::queen(king, cover).len() as i32 - 6);
    }
}

#[inline(always)]
pub(super) fn count_attack(position: &Position, us: Color, ours: &Attacks, theirs: &Attacks, tally: &mut impl Tally) {
    let king = position.king(!us);
    let weak = ours.once & !theirs.twice & (!theirs.once | theirs.of(Role::King));
    if position.pieces_of(us, Role::Queen).has_any() {
        tally.add(us, KING_WEAK_SQUARES + (weak & attacks::king(king)).len().min(4) as usize, 1);
    }
    let safe = !position.with_color(us) & (!theirs.once | weak & ours.twice);
    let diagonal = attacks::bishop(king, position.occupied());
    let straight = attacks::rook(king, position.occupied());
    for (role, checks) in [
        (Role::Knight, attacks::knight(king)),
        (Role::Bishop, diagonal),
        (Role::Rook, straight),
        (Role::Queen, diagonal | straight),
    ] {
        tally.add(us, SAFE_CHECK + role as usize, (checks & safe & ours.of(role)).len().min(2) as i32);
    }
}

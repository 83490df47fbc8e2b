//! Pawn structure and passed pawns.

use tabuleiro_rules::{
    Role,
    internals::{Color, Position, Square},
};

use super::{
    geometry::{ahead, beside, distance},
    tally::{Attacks, Tally, count_placement},
    terms::*,
};

#[inline(always)]
pub(super) fn count(position: &Position, us: Color, ours: &Attacks, theirs: &Attacks, tally: &mut impl Tally) {
    let pawns = position.pieces_of(us, Role::Pawn);
    let enemies = position.pieces_of(!us, Role::Pawn);
    let rank = |square: Square| usize::from(us.rank(square.rank()));
    let in_front = ahead(us, pawns);
    let behind = ahead(!us, pawns);
    let opposed = ahead(!us, enemies);

    let isolated = pawns & !beside(pawns | in_front | behind);
    let unsupportable = pawns & !beside(pawns | in_front);
    let backward = unsupportable & !isolated & (theirs.of(Role::Pawn) | enemies).shift(-us.forward());
    tally.add(us, ISOLATED_PAWN, isolated.len() as i32);
    tally.add(us, BACKWARD_PAWN, backward.len() as i32);
    tally.add(us, EXPOSED_PAWN, ((isolated | backward) & !opposed).len() as i32);
    tally.add(us, DOUBLED_PAWN, (pawns & behind).len() as i32);
    for square in pawns {
        count_placement(us, Role::Pawn, square, tally);
        tally.add(us, PAWN_BESIDE_PAWN + rank(square), beside(pawns).has(square).into());
        tally.add(us, DEFENDED_PAWN + rank(square), ours.of(Role::Pawn).has(square).into());
    }

    let has_only_pawns = position.with_color(!us) == enemies | position.pieces_of(!us, Role::King);
    for square in pawns & !behind & !(opposed | beside(opposed)) {
        let rank = rank(square);
        let next = square.offset(us.forward());
        let way = ahead(us, square.bit());
        tally.add(us, PASSED_PAWN + rank, 1);
        tally.add(us, PASSER_BLOCKED + rank, position.occupied().has(next).into());
        tally.add(us, PASSER_CAN_STEP + rank, (!(position.occupied() | theirs.once & !ours.once).has(next)).into());
        tally.add(us, PASSER_HAS_FREE_WAY + rank, (way & (position.with_color(!us) | theirs.once)).is_empty().into());
        tally.add(us, PASSER_OWN_KING + rank, distance(next, position.king(us)) - 3);
        tally.add(us, PASSER_ENEMY_KING + rank, distance(next, position.king(!us)) - 3);
        tally.add(
            us,
            ROOK_BEHIND_PASSER,
            (ahead(!us, square.bit()) & position.pieces_of(us, Role::Rook)).has_any().into(),
        );

        let goal = Square::new(square.file(), us.rank(7));
        let king_needs = distance(goal, position.king(!us)) - i32::from(position.turn() != us);
        tally.add(us, PASSER_OUTRUNS_KING, (has_only_pawns && (7 - rank as i32).min(5) < king_needs).into());
    }
}

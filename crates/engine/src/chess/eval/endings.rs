//! Endings that a sum of features misjudges.

use tabuleiro_rules::{
    Role,
    internals::{Bitboard, Color, Position, Square},
};

use super::geometry::distance;

pub const FULL_SCALE: i32 = 64;

/// A side's pieces in points, without its pawns.
#[inline(always)]
pub(crate) fn non_pawn_material(position: &Position, color: Color) -> u32 {
    let points = |role: Role| position.pieces_of(color, role).len() * role.points();
    points(Role::Knight) + points(Role::Bishop) + points(Role::Rook) + points(Role::Queen)
}

/// How much of its lead the side that is ahead can hope to turn into a win.
#[inline(always)]
pub fn scale(position: &Position, leader: Color) -> i32 {
    let (ours, theirs) = (non_pawn_material(position, leader), non_pawn_material(position, !leader));
    let pawns = position.pieces_of(leader, Role::Pawn);
    let bishops = position.with_role(Role::Bishop);
    let has_two_knights = ours == 6 && position.pieces_of(leader, Role::Knight).has_many();
    let has_opposite_bishops = ours == 3 && theirs == 3 && (bishops & Bitboard::DARK).len() == 1 && bishops.len() == 2;
    match pawns.len() as i32 {
        0 if ours <= 3 || has_two_knights => 2,
        0 if ours <= theirs + 3 => 12,
        count if has_opposite_bishops => 20 + 4 * count,
        count if ours <= theirs + 3 => FULL_SCALE.min(40 + 6 * count),
        _ => FULL_SCALE,
    }
}

/// With enough material against a lone king, all that matters is driving it to the edge. The score is for white.
#[inline(always)]
pub(super) fn against_bare_king(position: &Position) -> Option<i32> {
    let loser = Color::BOTH.into_iter().find(|&color| !position.with_color(color).has_many())?;
    let king = position.king(loser);
    let bishops = position.with_role(Role::Bishop);
    let has_both_bishops = (bishops & Bitboard::DARK).has_any() && (bishops & !Bitboard::DARK).has_any();
    let needs_corner = position.straight_sliders().is_empty() && !has_both_bishops;
    if needs_corner && (bishops.is_empty() || position.with_role(Role::Knight).is_empty()) {
        return None;
    }
    let from_centre =
        |square: Square| (2 * i32::from(square.file()) - 7).abs() + (2 * i32::from(square.rank()) - 7).abs();
    // Bishop and knight can only mate in a corner of the bishop's colour.
    let (file, rank) = (i32::from(king.file()), i32::from(king.rank()));
    let towards_corner =
        if (bishops & Bitboard::DARK).has_any() { (file + rank - 7).abs() } else { (file - rank).abs() };
    let pawns =
        position.with_role(Role::Pawn).map(|pawn| 100 + 15 * i32::from((!loser).rank(pawn.rank()))).sum::<i32>();
    let score = 1000 + 100 * non_pawn_material(position, !loser) as i32 + pawns + 10 * from_centre(king)
        - 20 * distance(king, position.king(!loser))
        + if needs_corner { 60 * towards_corner } else { 0 };
    Some(if loser == Color::Black { score } else { -score })
}

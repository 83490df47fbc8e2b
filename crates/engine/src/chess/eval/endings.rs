//! Endings that the network misjudges.

use tabuleiro_rules::{
    Role,
    internals::{Bitboard, Color, Position, Square},
};

/// A side's pieces in points, without its pawns.
#[inline(always)]
pub(crate) fn non_pawn_material(position: &Position, color: Color) -> u32 {
    let points = |role: Role| position.pieces_of(color, role).len() * role.points();
    points(Role::Knight) + points(Role::Bishop) + points(Role::Rook) + points(Role::Queen)
}

/// In king's moves.
#[inline(always)]
fn distance(a: Square, b: Square) -> i32 {
    a.file().abs_diff(b.file()).max(a.rank().abs_diff(b.rank())).into()
}

/// With enough material against a lone king, all that matters is driving it to the edge. The score is for the side
/// to move.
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
    Some(if loser == position.turn() { -score } else { score })
}

/// Shrinks a lead that is too small to mate with. Such endings are rare in the games that the network learns from.
#[inline(always)]
pub(super) fn scaled(position: &Position, score: i32) -> i32 {
    let leader = if score > 0 { position.turn() } else { !position.turn() };
    if position.pieces_of(leader, Role::Pawn).has_any() {
        return score;
    }
    let (ours, theirs) = (non_pawn_material(position, leader), non_pawn_material(position, !leader));
    let has_two_knights = ours == 6 && position.pieces_of(leader, Role::Knight).has_many();
    match ours {
        _ if ours <= 3 || has_two_knights => score / 16,
        _ if ours <= theirs + 3 => score / 2,
        _ => score,
    }
}

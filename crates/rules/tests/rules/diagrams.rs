//! Each diagram shows one piece in brackets. A `*` marks every square that it can move to, and only those.

use std::collections::BTreeSet;

use tabuleiro_rules::{Role, Square};

use super::{played, position};

/// `rest` is what follows the board in the position's text.
fn check(diagram: &str, rest: &str) {
    let rows: Vec<Vec<&str>> = diagram.trim().lines().map(|row| row.split_whitespace().collect()).collect();
    let (mut from, mut expected, mut ranks) = (None, BTreeSet::new(), Vec::new());
    for (row, cells) in rows.iter().enumerate() {
        let (mut rank, mut empty) = (String::new(), 0);
        for (file, cell) in cells.iter().enumerate() {
            let square = Square::new(file as u8, (rows.len() - 1 - row) as u8);
            from = from.or(cell.starts_with('[').then_some(square));
            expected.extend(cell.contains('*').then_some(square));
            match cell.trim_matches(['[', ']', '*', '.']) {
                "" => empty += 1,
                piece => rank += &format!("{}{piece}", run(std::mem::take(&mut empty))),
            }
        }
        ranks.push(rank + &run(empty));
    }
    let moves = position(&format!("{} {rest}", ranks.join("/"))).moves_from(from.unwrap()).unwrap_or_default();
    assert_eq!(moves.iter().map(|next| next.to()).collect::<BTreeSet<_>>(), expected);
}

fn run(empty: u8) -> String {
    if empty == 0 { String::new() } else { empty.to_string() }
}

#[test]
fn pawn_steps_once_or_twice_and_captures_diagonally() {
    check(
        ".  .  .  .  k  .  .  .
         .  .  .  .  .  .  .  .
         .  .  .  .  .  .  .  .
         .  .  .  .  .  .  .  .
         .  .  .  *  .  .  .  .
         .  .  n* *  N  .  .  .
         .  .  . [P] .  .  .  .
         K  .  .  .  .  .  .  .",
        "w",
    );
}

#[test]
fn knight_jumps() {
    check(
        ".  .  .  .  k  .  .  .
         .  .  .  .  .  .  .  .
         .  .  p* .  *  .  .  .
         .  *  p  p  p  P  .  .
         .  .  P [N] P  .  .  .
         .  *  P  P  P  *  .  .
         .  .  *  .  *  .  .  .
         .  .  .  .  K  .  .  .",
        "w",
    );
}

#[test]
fn bishop_slides_diagonally() {
    check(
        ".  .  .  .  k  .  .  .
         *  .  .  .  .  .  .  .
         .  *  .  .  .  p* .  .
         .  .  *  .  *  .  .  .
         .  .  . [B] .  .  .  .
         .  .  *  .  *  .  .  .
         .  P  .  .  .  *  .  .
         .  .  .  .  K  .  *  .",
        "w",
    );
}

#[test]
fn rook_slides_straight() {
    check(
        ".  .  .  .  k  .  .  .
         .  .  .  .  .  .  .  .
         .  .  .  p* .  .  .  .
         .  .  .  *  .  .  .  .
         *  *  * [R] *  P  .  .
         .  .  .  *  .  .  .  .
         .  .  .  *  .  .  .  .
         .  .  .  *  K  .  .  .",
        "w",
    );
}

#[test]
fn queen_slides_both_ways() {
    check(
        ".  .  .  .  k  .  .  .
         .  .  .  .  .  .  .  .
         .  .  .  .  .  .  .  .
         .  .  .  .  .  .  .  .
         p* .  .  P  .  .  .  .
         *  .  *  .  .  .  .  .
         *  *  .  .  .  .  .  .
        [Q] *  *  *  K  .  .  .",
        "w",
    );
}

#[test]
fn king_avoids_attacks_even_behind_itself() {
    check(
        ".  .  .  r  k  .  .  .
         .  .  .  .  .  .  .  .
         .  p  .  .  .  .  .  .
         .  .  .  .  *  .  .  .
         .  .  * [K] n* .  .  .
         .  .  .  .  *  .  .  .
         .  .  .  .  .  .  .  .
         .  .  .  .  .  .  .  .",
        "w",
    );
}

#[test]
fn pinned_piece_stays_on_the_line() {
    check(
        ".  k  .  .  .  .  .  .
         .  .  .  .  .  .  .  .
         .  .  .  .  r* .  .  .
         .  .  .  .  *  .  .  .
         .  .  .  . [Q] .  .  .
         .  .  .  .  *  .  .  .
         .  .  .  .  *  .  .  .
         .  .  .  .  K  .  .  .",
        "w",
    );
}

#[test]
fn castling_may_not_cross_an_attack_but_the_rook_may() {
    check(
        ".  r  .  .  k  r  .  .
         .  .  .  .  .  .  .  .
         .  .  .  .  .  .  .  .
         .  .  .  .  .  .  .  .
         .  .  .  .  .  .  .  .
         .  .  .  .  .  .  .  .
         .  .  .  *  *  .  .  .
         R  .  *  * [K] .  .  R",
        "w KQ",
    );
}

#[test]
fn chess960_king_castles_onto_its_rook_unless_that_rook_was_its_shield() {
    check(
        ".  .  .  .  k  .  .  .
         .  .  .  .  .  .  .  .
         .  .  .  .  .  .  .  .
         .  .  .  .  .  .  .  .
         .  .  .  .  .  .  .  .
         .  .  .  .  .  .  .  .
         .  *  *  *  .  .  .  .
         r  R [K] *  .  .  .  R*",
        "w HB",
    );
}

#[test]
fn en_passant_follows_a_double_step() {
    check(
        ".  .  .  .  k  .  .  .
         .  .  .  .  .  .  .  .
         .  .  .  *  *  .  .  .
         .  .  .  p [P] p  .  .
         .  .  .  .  .  .  .  .
         .  .  .  .  .  .  .  .
         .  .  .  .  .  .  .  .
         .  .  .  .  K  .  .  .",
        "w - d6",
    );
}

#[test]
fn en_passant_may_not_uncover_the_king() {
    check(
        ".  .  .  .  k  .  .  .
         .  .  .  .  .  .  .  .
         .  .  .  .  *  .  .  .
         r  .  .  p [P] .  .  K
         .  .  .  .  .  .  .  .
         .  .  .  .  .  .  .  .
         .  .  .  .  .  .  .  .
         .  .  .  .  .  .  .  .",
        "w - d6",
    );
}

#[test]
fn promotion_is_to_any_of_four_pieces() {
    let moves = position("k7/4P3/8/8/8/8/8/4K3 w").moves_from("e7".parse().unwrap()).unwrap();
    assert_eq!(moves.iter().filter_map(|next| next.promotion()).collect::<Vec<_>>(), Role::PROMOTIONS);
}

#[test]
fn plus_steps_straight_to_an_empty_square() {
    check(
        "x  .  .  .  x
         .  .  x  .  .
         .  * [+] +  .
         .  .  *  .  .
         +  .  .  .  .",
        "+",
    );
}

#[test]
fn cross_steps_diagonally_to_an_empty_square() {
    check(
        "x  .  .  .  x
         .  *  .  *  .
         .  . [x] .  .
         .  +  .  *  .
         +  .  .  .  +",
        "x",
    );
}

#[test]
fn only_the_moved_piece_converts_and_only_in_its_own_directions() {
    // c4 is converted; d4 is diagonal to the mover, and next to c4, and stays.
    assert_eq!(played("x4/2xx1/5/2+2/+3+ +", "c2c3").position().to_string(), "x4/2+x1/2+2/5/+3+ x");
}

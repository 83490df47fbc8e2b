use tabuleiro_rules::{Draft, Game, Match, Side, Square};

use super::*;
use crate::{Fault, material::steps, tablebase::moves_to_mate};

fn chess(fen: &str) -> Position {
    Setup::new(Game::Chess).position(fen).start().unwrap()
}

#[test]
fn each_value_in_the_tables_follows_from_the_values_after_each_legal_move() {
    let mut dice = fastrand::Rng::with_seed(3);
    let mut wins = 0;
    for piece in ["white-queen", "white-rook", "white-pawn"].repeat(3000) {
        let pieces = ["white-king", "black-king", piece]
            .map(|it| (Square::new(dice.u8(..8), dice.u8(..8)), it.parse().unwrap()));
        let draft = Draft::of(Game::Chess, 8, pieces, if dice.bool() { Side::White } else { Side::Black });
        let Ok(position) = Setup::new(Game::Chess).position(&draft.to_string()).start() else { continue };
        let after: Vec<_> = steps(&position).iter().map(|step| moves_to_mate(&step.after)).collect();
        let expected = match Match::new(position.clone()).outcome() {
            Some(outcome) => outcome.winner().map(|_| 0),
            None if position.turn() == Side::White => after.into_iter().flatten().min().map(|moves| moves + 1),
            None => after.into_iter().collect::<Option<Vec<_>>>().and_then(|all| all.into_iter().max()),
        };
        assert_eq!(moves_to_mate(&position), expected, "{position}");
        wins += usize::from(expected.is_some());
    }
    assert!(wins > 5000);
}

#[test]
fn a_rooks_pawn_and_a_lost_opposition_are_draws() {
    assert_eq!(moves_to_mate(&chess("k7/8/1K6/P7/8/8/8/8 w - - 0 1")), None);
    assert_eq!(moves_to_mate(&chess("8/4k3/8/4K3/4P3/8/8/8 w - - 0 1")), None);
    assert!(moves_to_mate(&chess("8/4k3/8/4K3/4P3/8/8/8 b - - 0 1")).is_some());
}

#[test]
fn an_ending_that_is_thrown_away_says_how() {
    let fault = |lesson, id, path, next| match verdict(task(lesson, id), &moves(path), moves(next)[0]) {
        Verdict::Wrong(fault, _) => Some(fault),
        Verdict::Right(_) => None,
    };
    assert_eq!(fault("queen-mate", "room", "", "d7c7"), Some(Fault::Stalemate));
    assert!(matches!(fault("queen-mate", "room", "", "d7b7"), Some(Fault::Captured { .. })));
    assert!(matches!(fault("two-rooks", "far-side", "", "e1e2"), Some(Fault::Captured { .. })));
    assert_eq!(fault("king-and-pawn", "whole", "", "d4c3"), Some(Fault::Drawn));
    let shuffle = "d7h7 a8b8 h7d7 b8a8 d7h7 a8b8 h7d7 b8a8";
    assert_eq!(fault("queen-mate", "room", shuffle, "d7h7"), Some(Fault::Repetition));
    // A slow move is not a wrong one.
    assert_eq!(fault("queen-mate", "room", "", "d7h3"), None);
}

#[test]
fn aimless_play_is_told_of_the_fifty_moves() {
    let mut dice = fastrand::Rng::with_seed(1);
    let mut attempt = Attempt::new(task("rook-mate", "whole"));
    loop {
        let next = dice.choice(attempt.frame().view.legal).unwrap();
        if let Verdict::Wrong(Fault::FiftyMoves, _) = attempt.play(next, &NEVER) {
            break assert_eq!(attempt.moves(), 50);
        }
    }
}

use tabuleiro_rules::{Outcome, Reason, Side};

use super::{START, played, position};

#[test]
fn games_end_by_themselves() {
    let shuffle = "Nf3 Nf6 Ng1 Ng8 ";
    for (from, moves, winner, reason) in [
        (START, "f3 e5 g4 Qh4", Some(Side::Black), Reason::Checkmate),
        ("7k/8/6K1/8/8/8/8/1R6 w - - 149 120", "Rb8", Some(Side::White), Reason::Checkmate),
        ("7k/8/6K1/8/8/8/8/1R6 w - - 149 120", "Rb2", None, Reason::SeventyFiveMoves),
        ("7k/8/6K1/8/8/8/8/5Q2 w", "Qf7", None, Reason::Stalemate),
        (START, &shuffle.repeat(4), None, Reason::Fivefold),
        ("4k3/8/8/8/8/8/4r3/4KN2 w", "Kxe2", None, Reason::DeadPosition),
        ("4k3/8/8/p2p2p1/P2P2P1/8/8/4K3 w", "", None, Reason::DeadPosition),
        ("+4/5/+x3/+4/++3 +", "b1b2", Some(Side::Plus), Reason::AllConverted),
        ("x3x/1+1+1/5/5/+3+ x", "", Some(Side::Plus), Reason::NoMoves),
        ("+x3/xx3/5/5/x3x +", "", Some(Side::Cross), Reason::NoMoves),
        ("++x2/+x3/x4/5/5 +", "", None, Reason::NoMoves),
    ] {
        assert_eq!(played(from, moves).outcome(), Some(Outcome::new(winner, reason)), "{from}");
    }
}

#[test]
fn draws_that_need_a_claim() {
    let game = played(START, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
    assert_eq!((game.claim(), game.claim_after("f6g8".parse().unwrap())), (None, Ok(Some(Reason::Repetition))));
    assert_eq!(played("7k/8/8/8/8/8/8/KR6 w - - 99 90", "Rb2").claim(), Some(Reason::FiftyMoves));

    // The pawn on d4 is pinned, so the position after c4 already counts; unpinned, it does not.
    let moves = "c4 Kd7 Kg2 Kd8 Kg1 Kd7 Kg2 Kd8 Kg1";
    assert_eq!(played("3k4/8/8/8/3p4/8/2P5/3R2K1 w", moves).claim(), Some(Reason::Repetition));
    assert_eq!(played("3k4/8/8/8/3p4/8/2P5/6K1 w", moves).claim(), None);
}

#[test]
fn cruzes_may_be_claimed_after_ten_moves_a_rank_with_no_conversion() {
    let (mut game, mut dice) = (played("x1x1x1x/7/7/7/7/7/+1+1+1+ +", ""), fastrand::Rng::with_seed(3));
    while game.plies() < 140 {
        assert_eq!(game.claim(), None);
        let is_quiet = |next: &_| {
            game.position().play(*next).is_ok_and(|(after, change)| {
                change.converted().is_empty()
                    && !game.positions().iter().any(|seen| seen.to_string() == after.to_string())
            })
        };
        let quiet: Vec<_> = game.legal_moves().into_iter().filter(is_quiet).collect();
        game.play(dice.choice(quiet).unwrap()).unwrap();
    }
    assert_eq!(game.claim(), Some(Reason::NoProgress));
}

#[test]
fn who_can_still_mate() {
    for (text, white, black) in [
        ("4k3/8/8/8/8/8/8/Q3K3 w", true, false),
        ("4k3/7p/8/8/8/8/8/N3K3 w", true, true),
        ("3qk3/8/8/8/8/8/8/N3K3 w", false, true),
        ("4k3/8/8/8/8/8/8/NN2K3 w", true, false),
        ("2b1k3/8/8/8/8/8/8/2B1K3 w", true, true),
        ("4kb2/8/8/8/8/8/8/2B1K3 w", false, false),
        ("4k3/8/8/p2p3p/P2P3P/8/8/4K3 w", true, true),
    ] {
        assert_eq!([Side::White, Side::Black].map(|side| position(text).can_win(side)), [white, black], "{text}");
    }
}

#[test]
fn points_are_captures_in_chess_and_pieces_in_cruzes() {
    let chess = played(START, "e4 d5 exd5 Qxd5 Nc3 a6 Nxd5");
    assert_eq!([chess.points(Side::White), chess.points(Side::Black)], [10, 1]);
    let cruzes = played("x4/2xx1/5/2+2/+3+ +", "c2c3");
    assert_eq!([cruzes.points(Side::Plus), cruzes.points(Side::Cross)], [4, 2]);
}

use std::sync::atomic::AtomicBool;

use tabuleiro_engine::{
    Score,
    review::{Cause, Judgement, Review, Verdict, accuracy, chances},
};
use tabuleiro_rules::Side;

use super::{START, played};

fn review(start: &str, moves: &str) -> Vec<Verdict> {
    let mut review = Review::new(played(start, moves), 20_000, None);
    while review.left() > 0 {
        review.step(&AtomicBool::new(false));
    }
    review.finish()
}

#[test]
fn the_last_move_is_explained() {
    let (piece, at) = (|name: &str| name.parse().unwrap(), |name: &str| name.parse().unwrap());
    for (start, moves, cause) in [
        (START, "e4 e5 Bc4 Nc6 Qh5 Nf6", Cause::AllowedMate(1)),
        (START, "f3 e5 g4 a6", Cause::MissedMate(1)),
        (START, "e4 e5 Nf3 Nc6 Ng5", Cause::LeftUndefended(piece("white-knight"), at("g5"))),
        ("6k1/5ppp/8/r7/8/7P/3B1PP1/4R1K1 b", "h6 Kh2", Cause::MissedFreePiece(piece("black-rook"), at("a5"))),
        ("7k/8/6K1/8/8/8/8/5Q2 w", "Qf7", Cause::Stalemated),
    ] {
        let last = review(start, moves).pop().unwrap();
        assert_eq!((last.judgement, last.cause), (Some(Judgement::Blunder), Some(cause)), "{moves}");
    }
}

#[test]
fn good_moves_are_left_alone() {
    let verdicts = review(START, "e4 e5 Nf3 Nc6 Bb5 a6");
    assert!(verdicts.iter().all(|verdict| verdict.judgement.is_none()) && accuracy(&verdicts, Side::Black) > 85.0);
}

#[test]
fn five_by_five_is_judged_exactly() {
    let verdicts = review("5/1+2x/1x3/3+1/1x1+1 x", "e4d5");
    assert!(matches!(
        verdicts[0].cause,
        Some(Cause::Spoiled(Score::WinIn(9), Score::Centipawns(0) | Score::LossIn(_)))
    ));
    assert_eq!(review("5/1+2x/1x3/3+1/1x1+1 x", "b1c2")[0].drop(), 0.0);
}

#[test]
fn the_scale_is_the_one_that_players_know() {
    let near = |a: f64, b: f64| (a - b).abs() < 0.01;
    assert!(near(chances(Score::Centipawns(100), false), 59.10) && near(chances(Score::WinIn(3), false), 97.54));
    let dropped = Verdict { chances: [60.0, 50.0], ..review(START, "e4").remove(0) };
    assert!(near(dropped.accuracy(), 64.58));
}

use tabuleiro_rules::{Side, pgn::Path};

use super::{path, record};
use crate::{Drill, StudyError, Verdict, judge};

fn verdict(pgn: &str, side: Side, at: &str, played: &str) -> Result<Verdict, StudyError> {
    judge(record(pgn).main_line(), side, &path(at), played.parse().unwrap())
}

/// Every line of a practice in which the first right move is always played.
fn lines(pgn: &str, side: Side) -> Vec<String> {
    let record = record(pgn);
    let tree = record.main_line();
    let mut drill = Drill::new(tree, side, &Path::default()).unwrap();
    let (total, mut lines) = (drill.lines_left() + 1, Vec::new());
    loop {
        drill.reply();
        assert_eq!(lines.len() + 1 + drill.lines_left(), total);
        if let Some(&answer) = drill.answers().first() {
            let Ok(Verdict::Right(after)) = judge(tree, side, &drill.path(), answer) else { panic!("{answer}") };
            drill = Drill::new(tree, side, &after).unwrap();
            continue;
        }
        lines.push(drill.path().to_string());
        if !drill.next_line() {
            return lines;
        }
    }
}

#[test]
fn the_main_move_is_right_and_a_variation_is_wrong_unless_it_is_marked_good() {
    let pgn = "1. e4 (1. f3 { weak }) (1. d4! d5) e5 *";
    assert_eq!(verdict(pgn, Side::White, "", "e2e4"), Ok(Verdict::Right(path("e2e4"))));
    assert_eq!(verdict(pgn, Side::White, "", "d2d4"), Ok(Verdict::Right(path("d2d4"))));
    assert_eq!(verdict(pgn, Side::White, "", "f2f3"), Ok(Verdict::Wrong(Some(path("f2f3")))));
    assert_eq!(verdict(pgn, Side::White, "", "a2a3"), Ok(Verdict::Wrong(None)));
    assert!(matches!(verdict(pgn, Side::White, "", "e2e5"), Err(StudyError::Move(_))));
}

#[test]
fn a_blunder_in_the_main_line_gives_way_to_the_better_move() {
    let pgn = "1. f3 e5 2. g4?? (2. e4) Qh4# 0-1";
    assert_eq!(verdict(pgn, Side::White, "f2f3 e7e5", "g2g4"), Ok(Verdict::Wrong(Some(path("f2f3 e7e5 g2g4")))));
    assert_eq!(lines(pgn, Side::White), ["f2f3 e7e5 e2e4"]);
    assert_eq!(lines("1. f3? e5 *", Side::White), ["f2f3 e7e5"]);
}

#[test]
fn another_mate_is_never_called_wrong_and_a_stalemate_is() {
    let pgn = "[FEN \"7k/8/6K1/8/8/8/Q7/1R6 w - - 0 1\"]\n\n1. Qa8# *";
    assert_eq!(verdict(pgn, Side::White, "", "b1b8"), Ok(Verdict::Wins));
    assert_eq!(verdict(pgn, Side::White, "", "a2f7"), Ok(Verdict::Wrong(None)));
}

#[test]
fn every_variation_of_the_other_side_comes_up_once() {
    let pgn =
        "1. e4 (1. d4 d5 (1... f5)) e5 (1... c5 2. Nf3 d6 (2... Nc6 3. d4)) (1... e6) 2. Nf3 Nc6 (2... d6 3. d4) *";
    let expected = [
        "e2e4 e7e5 g1f3 b8c6",
        "e2e4 e7e5 g1f3 d7d6 d2d4",
        "e2e4 c7c5 g1f3 d7d6",
        "e2e4 c7c5 g1f3 b8c6 d2d4",
        "e2e4 e7e6",
    ];
    assert_eq!(lines(pgn, Side::White), expected);
    assert_eq!(lines(pgn, Side::Black), ["e2e4 e7e5 g1f3 b8c6", "d2d4 d7d5"]);
}

#[test]
fn null_moves_repeated_moves_and_other_games_are_practised_too() {
    assert_eq!(lines("1. e4 -- 2. d4 d5 *", Side::Black), ["e2e4 -- d2d4 d7d5"]);
    assert_eq!(lines("1. e4 e5 (1... e5 2. f4) 2. Nf3 *", Side::White), ["e2e4 e7e5 g1f3", "e2e4 e7e5*2 f2f4"]);
    let cruzes = "[Variant \"Cruzes\"]\n\n1. a1a2 a5b4 (1... e5d4 2. e1e2) 2. c1c2 *";
    assert_eq!(lines(cruzes, Side::Plus), ["a1a2 a5b4 c1c2", "a1a2 e5d4 e1e2"]);
    assert_eq!(lines("[Event \"?\"]\n\n*", Side::White), [""]);
}

#[test]
fn a_path_through_a_wrong_move_or_on_the_other_turn_is_refused() {
    let pgn = "1. e4 (1. f3 e5 2. g4) e5 2. Nf3 *";
    for (at, played) in [("f2f3 e7e5", "g2g4"), ("a2a3 e7e5", "g2g4"), ("e2e4", "e7e5")] {
        assert_eq!(verdict(pgn, Side::White, at, played), Err(StudyError::OffTheLine));
    }
}

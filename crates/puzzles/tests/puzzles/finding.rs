use std::sync::atomic::AtomicBool;

use tabuleiro_puzzles::{Found, find};
use tabuleiro_rules::{Game, Match, Setup};

use crate::{moves, position, puzzle};

fn found_in(start: &str, played: &str) -> Vec<Found> {
    let mut game =
        Match::new(if start.is_empty() { Setup::new(Game::Chess).start().unwrap() } else { position(start) });
    for next in moves(played) {
        game.play(next).unwrap();
    }
    find(&game, None, &AtomicBool::new(false))
}

#[test]
fn a_fork_is_one_puzzle_that_ends_when_the_piece_is_taken() {
    let start = "2r3k1/5ppp/8/3N4/8/7P/5PP1/6K1 b - - 0 1";
    for (played, was_missed) in [("h7h6 d5e7 g8f8 e7c8", false), ("h7h6 g2g3 g8f8", true), ("h7h6", false)] {
        let [found] = &found_in(start, played)[..] else { panic!("{played}") };
        let Found { ply, puzzle, .. } = found;
        assert_eq!((*ply, found.was_missed, puzzle.solution.len()), (1, was_missed, 3));
        assert_eq!((puzzle.solution[0], puzzle.solution[2]), (moves("d5e7")[0], moves("e7c8")[0]));
        assert!(puzzle.has_theme("fork") && puzzle.lead_in.as_ref().unwrap().played == moves("h7h6")[0]);
    }
}

#[test]
fn either_of_two_mates_solves_it() {
    for mate in ["c1c8", "e1e8"] {
        let [found] = &found_in("6k1/5ppp/8/8/q7/r7/5PPP/2R1R1K1 b - - 0 1", &format!("a4f4 {mate}"))[..] else {
            panic!()
        };
        assert!(found.puzzle.has_theme("mateIn1") && !found.was_missed);
    }
}

#[test]
fn a_trade_a_choice_of_wins_and_a_quiet_game_are_no_puzzles() {
    // The queens are traded, with white a rook up.
    assert!(found_in("3q2k1/5ppp/8/8/8/7P/5PP1/R2Q2K1 b - - 0 1", "d8d1 a1d1").is_empty());
    // Either knight can take the queen.
    assert!(found_in("3q2k1/5ppp/8/8/8/2N1N3/5PPP/6K1 b - - 0 1", "d8d5 c3d5").is_empty());
    assert!(found_in("", "e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5c6 d7c6").is_empty());
}

#[test]
fn a_sacrifice_in_a_full_position_is_rated_far_above_a_plain_mate() {
    let easy = puzzle("6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1", "d1d8");
    let hard = puzzle("r6k/pp4pp/2n5/q1b3N1/2Q5/8/PP3PPP/R4RK1 w - - 0 1", "g5f7 h8g8 f7h6 g8h8 c4g8 a8g8 h6f7");
    assert_eq!(easy.themes, ["backRankMate", "endgame", "mate", "mateIn1", "rookEndgame"]);
    assert!(
        ["doubleCheck", "sacrifice", "smotheredMate"].iter().all(|theme| hard.has_theme(theme)),
        "{:?}",
        hard.themes
    );
    assert!(easy.rating < 800 && hard.rating > easy.rating + 400, "{} {}", easy.rating, hard.rating);
}

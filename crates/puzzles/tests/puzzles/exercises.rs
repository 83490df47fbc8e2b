//! Exercises in PGN.

use tabuleiro_puzzles::{Answer, Puzzle};

use crate::{Desk, moves, read};

fn one(fen: &str, rest: &str) -> Puzzle {
    let [puzzle] = &read(format!("[FEN \"{fen}\"]\n{rest}\n"))[..] else { panic!("{rest}") };
    puzzle.clone()
}

#[test]
fn the_solver_is_found_however_the_exercise_starts() {
    let (before, at) = ("r3k3/7p/8/1N6/8/8/6PP/6K1 b - - 0 1", "r3k3/8/7p/1N6/8/8/6PP/6K1 w - - 0 2");
    for (fen, text, has_lead_in) in [
        (at, "\n2. Nc7+ Kd7 3. Nxa8 *", false),
        (at, "\n2. Nc7+ Kd7 3. Nxa8 Kc6 1-0", false),
        (at, "\n2. Nd6+? (2. Nc7+ Kd7 3. Nxa8) Kd7 *", false),
        (before, "\n1... h6 2. Nc7+ Kd7 3. Nxa8 1-0", true),
        (before, "\n1... h6? 2. Nc7+ Kd7 3. Nxa8 *", true),
        (before, "\n1... h6 2. Nc7+! Kd7 3. Nxa8 *", true),
        (before, "\n1... -- 2. Nc7+ Kd7 3. Nxa8 *", false),
    ] {
        let puzzle = one(fen, text);
        assert_eq!((&puzzle.solution, puzzle.lead_in.is_some()), (&moves("b5c7 e8d7 c7a8"), has_lead_in), "{text}");
        assert!(puzzle.has_theme("fork") && puzzle.rating > 0);
    }
    let tagged = one(at, "[Rating \"1234\"]\n[Themes \"fork short\"]\n\n2. Nc7+ *");
    assert_eq!((tagged.rating, tagged.themes.join(" ")), (1234, "fork short".to_owned()));
}

#[test]
fn a_variation_is_accepted_if_it_works() {
    let puzzle =
        one("6k1/5ppp/8/3q4/8/2N1N3/5PPP/6K1 w - - 0 1", "\n1. Ncxd5 (1. Nexd5 h6 2. Ne7+) (1. h3 Qd4) (1. Nf5?) *");
    assert_eq!((&puzzle.solution, &puzzle.alternatives[..]), (&moves("c3d5"), &[moves("e3d5 h7h6 d5e7")][..]));
    assert!(matches!(puzzle.judge(&[], moves("e3d5")[0], None), Ok(Answer::Right { .. })));
    assert_eq!(serde_json::from_str::<Puzzle>(&serde_json::to_string(&puzzle).unwrap()).unwrap(), puzzle);
}

#[test]
fn without_a_fen_it_starts_at_the_mark_or_where_the_engine_finds_a_puzzle() {
    for text in [
        "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#!",
        "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 {[#]} 4. Qxf7#",
        "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#",
    ] {
        let [puzzle] = &read(text)[..] else { panic!("{text}") };
        assert_eq!((&puzzle.solution, puzzle.lead_in.as_ref().unwrap().played), (&moves("h5f7"), moves("g8f6")[0]));
    }
}

#[test]
fn a_position_without_moves_is_solved_and_what_gives_no_puzzle_is_explained() {
    assert_eq!(one("kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1", "\n*").solution[0], moves("a1a6")[0]);
    let imported = Desk::new().import(
        "[FEN \"4k3/4p3/8/8/8/8/4P3/4K3 w\"]\n\n*\n\n[Event \"?\"]\n\n1. e4 e5 *\n\n[Event \"?\"]\n\n1. e5 *\n",
    );
    assert_eq!((imported.added, imported.faulty), (0, 3));
    assert!(imported.problems[0].starts_with("file, game 1: It has no solution"));
    assert!(imported.problems[1].contains("Give it a FEN tag") && imported.problems[2].contains("e5"));
}

#[test]
fn cruzes_and_chess960_keep_their_rules() {
    let cruzes = one("5/1x1x1/2x1x/1+1x1/5 x", "[Variant \"Cruzes\"]\n\n1... d2c1 *");
    assert_eq!(cruzes.themes, ["winIn1"]);
    let castling = one("5k2/8/8/8/8/8/8/1K4R1 w G - 0 1", "[Variant \"Chess960\"]\n\n1. O-O+ *");
    assert!(castling.position.is_chess960() && castling.solution == moves("b1g1"));
}

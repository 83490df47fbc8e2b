use std::sync::atomic::AtomicBool;

use serde_json::{Value, json};
use tabuleiro_rules::{Game, Letters, Setup, pgn::Record};
use tabuleiro_words::Language::English;

use super::{
    edit::{Edit, read_pgn},
    engine::evaluate,
    tree::Tree,
};
use crate::limits;

fn read(pgn: &str) -> Record {
    read_pgn(pgn, English).map_err(|complaint| complaint.1).unwrap()
}

/// Edits as the page does, through PGN. Returns the path, or the refusal.
fn apply(record: &mut Record, edit: Value) -> Result<String, String> {
    let path = serde_json::from_value::<Edit>(edit).unwrap().apply(record, English).map_err(|complaint| complaint.1)?;
    let written = record.write(Letters::English);
    assert_eq!(read(&written).write(Letters::English), written);
    Ok(path.to_string())
}

fn movetext(record: &Record) -> String {
    record.write(Letters::English).split("\n\n").nth(1).unwrap().replace('\n', " ")
}

#[test]
fn variations_are_added_annotated_promoted_and_deleted() {
    let mut record = read("1. e4 e5 *");
    let path = apply(&mut record, json!({"type": "play", "path": "e2e4", "moves": ["c7c5", "g1f3"]})).unwrap();
    apply(&mut record, json!({"type": "comment", "path": path, "text": "a } b [%cal Ra1a8]"})).unwrap();
    apply(&mut record, json!({"type": "signs", "path": path, "nags": [1, 14]})).unwrap();
    apply(&mut record, json!({"type": "shapes", "path": path, "shapes": ["Gd2d4", "Rd5", "Gz9", "?"]})).unwrap();
    apply(&mut record, json!({"type": "promote", "path": path})).unwrap();
    assert_eq!(movetext(&record), "1. e4 c5 (1... e5) 2. Nf3 $1 $14 { [%csl Rd5] [%cal Gd2d4] a ) b [ %cal Ra1a8] } *");
    assert_eq!(apply(&mut record, json!({"type": "delete", "path": "e2e4 c7c5"})).unwrap(), "e2e4");
    assert_eq!(movetext(&record), "1. e4 e5 *");
}

#[test]
fn an_edit_that_is_refused_says_why_and_changes_nothing() {
    let original = read("1. e4 *");
    for (edit, reason) in [
        (json!({"type": "play", "path": "e2e4", "moves": ["e7e5", "e4e5"]}), "e5 is taken"),
        (json!({"type": "delete", "path": "d2d4"}), "no longer"),
        (json!({"type": "promote", "path": "?"}), "no longer"),
        (json!({"type": "comment", "path": "", "text": "é".repeat(limits::COMMENT + 1)}), "10000 characters"),
        (json!({"type": "shapes", "path": "", "shapes": vec!["Ga1"; limits::SHAPES + 1]}), "100 arrows"),
        (json!({"type": "restore", "pgn": ""}), "no game"),
        (json!({"type": "restore", "pgn": format!("1. e4 {} *", "(1. d4) ".repeat(limits::TREE_PLIES))}), "20000"),
    ] {
        let mut record = original.clone();
        let message = apply(&mut record, edit).unwrap_err();
        assert!(message.contains(reason) && record == original, "{message}");
    }
}

#[test]
fn the_result_follows_the_main_line() {
    let mut record = read("[White \"Ana\"]\n\n1. f3 e5 1-0");
    for (edit, result) in [
        (json!({"type": "play", "path": "f2f3 e7e5", "moves": ["g2g4"]}), "1-0"),
        (json!({"type": "play", "path": "f2f3 e7e5 g2g4", "moves": ["d8h4"]}), "0-1"),
        (json!({"type": "play", "path": "", "moves": ["e2e4"]}), "0-1"),
        (json!({"type": "main-line", "path": "e2e4"}), "*"),
    ] {
        apply(&mut record, edit).unwrap();
        assert_eq!((record.tag("Result"), record.tag("White")), (Some(result), Some("Ana")));
    }
}

#[test]
fn merging_keeps_the_moves_and_notes_of_both() {
    let mut record = read("1. e4 {ours} e5 2. Nf3 *");
    let theirs = "1. e4 $1 {theirs} e5 (1... c5 {[%csl Gd4]}) (1... d5) *";
    for _ in 0..2 {
        apply(&mut record, json!({"type": "merge", "pgn": theirs})).unwrap();
        assert_eq!(movetext(&record), "1. e4 $1 { ours theirs } 1... e5 (1... c5 { [%csl Gd4] }) (1... d5) 2. Nf3 *");
    }
}

#[test]
fn an_empty_tree_or_a_diagram_of_any_game_takes_notes() {
    let diagrams = [(Game::Chess, "8/8/8/3pP3/8/8/8/8 b"), (Game::Cruzes, "5/5/5/5/5 x")];
    let setups = diagrams.map(|(game, text)| Setup::new(game).position(text));
    for setup in setups.into_iter().chain(Game::ALL.iter().map(|&game| Setup::new(game))) {
        let mut record = read(&Record::new(setup.diagram().unwrap()).write(Letters::English));
        apply(&mut record, json!({"type": "comment", "path": "", "text": "look"})).unwrap();
        assert_eq!((record.main_line().start(), record.main_line().comment()), (&setup.diagram().unwrap(), "look"));
    }
}

#[test]
fn each_move_lists_the_squares_that_it_changes() {
    let record = read("[FEN \"4k3/3p4/8/4P3/8/8/8/4K2R b K - 0 1\"]\n\n1... d5 2. exd6 -- 3. O-O *");
    let moves = &json!(Tree::of(&record))["moves"];
    assert_eq!(moves[1]["changes"], json!({"d5": null, "e5": null, "d6": "white-pawn"}));
    assert_eq!(moves[2]["changes"], json!({}));
    assert_eq!(moves[3]["changes"], json!({"e1": null, "h1": null, "g1": "white-king", "f1": "white-rook"}));
}

#[test]
fn scores_are_the_first_sides_and_the_threat_is_the_opponents() {
    let game = read("1. e4 e5 2. Bc4 Nc6 3. Qh5 *").to_match();
    let told = json!(evaluate(&game, 0, true, None, &AtomicBool::new(false)));
    assert_eq!(told["lines"].as_array().unwrap().len(), 3);
    assert_eq!(told["threat"]["notation"], json!(["Qxf7#"]));
    assert_eq!(told["threat"]["forced"], json!({"winner": "white", "plies": 1}));

    let queen_down = read("1. e4 e5 2. Qh5 Nf6 3. a3 *").to_match();
    let told = json!(evaluate(&queen_down, 0, false, None, &AtomicBool::new(false)));
    assert!(told["lines"][0]["centipawns"].as_i64().unwrap() < -500 && told["threat"].is_null(), "{told}");
}

//! Walking and editing the move tree.

use std::{collections::BTreeMap, time::Duration};

use fastrand::Rng;
use tabuleiro_rules::{
    Letters, MoveError,
    pgn::{self, EditError, Line, Path},
};

use crate::{movetext, read, round_trip::random_record};

fn path(text: &str) -> Path {
    text.parse().unwrap()
}

fn edited<T>(text: &str, edit: impl FnOnce(&mut Line) -> Result<T, EditError>) -> String {
    let mut record = read(text);
    edit(record.main_line_mut()).unwrap();
    movetext(&record)
}

/// Every node's path, with its position and the words of its notes.
fn contents(tree: &Line) -> BTreeMap<String, (String, String)> {
    let mut paths = vec![Path::default()];
    let mut all = BTreeMap::new();
    for (plies, node) in tree.root().walk().skip(1) {
        paths.truncate(plies);
        paths.push(paths[plies - 1].clone().join(node));
        let notes = node.notes();
        let words = format!("{} {} {:?} {:?}", notes.before, notes.text, notes.nags, notes.clock);
        all.insert(paths[plies].to_string(), (node.position().to_string(), words.trim().replace("  ", " ")));
    }
    all
}

#[test]
fn a_move_is_added_once() {
    let add = |text, at, next: &str| edited(text, |tree| tree.add_move(&path(at), next.parse().unwrap()));
    assert_eq!(add("1. e4", "e2e4", "e7e5"), "1. e4 e5 *");
    assert_eq!(add("1. e4 e5", "", "d2d4"), "1. e4 (1. d4) 1... e5 *");
    assert_eq!(add("1. e4 (1. d4)", "", "d2d4"), "1. e4 (1. d4) *");
    assert_eq!(add("1. e4 (1. d4 (1. c4))", "c2c4", "e7e5"), "1. e4 (1. d4) (1. c4 e5) *");
    assert_eq!(add("[FEN \"4k3/8/8/8/8/8/8/4K2R w K -\"] 1. O-O", "", "e1h1"), "1. O-O *");

    let mut record = read("1. e4");
    let mut add = |at, next: &str| record.main_line_mut().add_move(&path(at), next.parse().unwrap());
    assert_eq!(add("d2d4", "d7d5"), Err(EditError::NoSuchNode));
    assert_eq!(add("e2e4", "d2d4"), Err(EditError::Move(MoveError::NotYourPiece("d2".parse().unwrap()))));
}

#[test]
fn deleting_and_promoting() {
    let game = "1. e4 e5 (1... c5 2. Nf3 (2. c3 d5)) ({ or } 1... e6 { French }) 2. f4";
    let delete = |at| edited(game, |tree| tree.delete(&path(at)));
    assert_eq!(delete("e2e4"), "*");
    assert_eq!(delete("e2e4 e7e5"), "1. e4 c5 ({ or } 1... e6 { French }) 2. Nf3 (2. c3 d5) *");
    assert_eq!(delete("e2e4 c7c5"), "1. e4 e5 ({ or } 1... e6 { French }) 2. f4 *");
    assert_eq!(
        edited(game, |tree| tree.promote(&path("e2e4 e7e6"))),
        "1. e4 e6 { or French } (1... e5 2. f4) (1... c5 2. Nf3 (2. c3 d5)) *"
    );
    let alapin = path("e2e4 c7c5 c2c3 d7d5");
    assert_eq!(
        edited(game, |tree| tree.promote(&alapin)),
        "1. e4 e5 (1... c5 2. c3 (2. Nf3) 2... d5) ({ or } 1... e6 { French }) 2. f4 *"
    );
    assert_eq!(
        edited(game, |tree| tree.make_main_line(&alapin)),
        "1. e4 c5 (1... e5 2. f4) ({ or } 1... e6 { French }) 2. c3 (2. Nf3) 2... d5 *"
    );
}

#[test]
fn repeated_and_null_moves_have_paths() {
    let mut record = read("1. e4 (1. e4 -- 2. d4)");
    let tree = record.main_line_mut();
    assert_eq!(Vec::from_iter(contents(tree).into_keys()), ["e2e4", "e2e4*2", "e2e4*2 --", "e2e4*2 -- d2d4"]);
    assert_eq!(tree.promote(&path("e2e4*2 --")), Ok(path("e2e4 --")));
}

#[test]
fn notes_are_read_from_a_comment_and_written_to_it() {
    let mut record = read(
        "1. e4! { Best. } { [%eval 0.3] [%csl Gd5][%cal Re2e4, Bg1f3] [%clk 0:01:00] [%cal Xa1] } (1. d4) { Yes. }",
    );
    let e4 = path("e2e4");
    let mut notes = record.main_line().node(&e4).unwrap().notes();
    assert_eq!((&*notes.text, &notes.nags, notes.clock), ("Best. Yes.", &vec![1], Some(Duration::from_secs(60))));
    assert_eq!(notes.shapes, ["Gd5", "Re2e4", "Bg1f3"].map(|shape| shape.parse().unwrap()));
    notes.text = "a }\tb".to_owned();
    notes.nags = vec![3];
    notes.shapes.pop();
    record.main_line_mut().set_notes(&e4, &notes).unwrap();
    assert_eq!(
        movetext(&record),
        "1. e4 $3 { [%clk 0:01:00] [%eval 0.3] [%cal Xa1] [%csl Gd5] [%cal Re2e4] a ) b } (1. d4) *"
    );
    record.main_line_mut().set_notes(&Path::default(), &notes).unwrap();
    assert_eq!(read(&record.write(Letters::English)).main_line().root().notes().shapes, notes.shapes);
}

#[test]
fn an_edit_changes_no_other_node() {
    for seed in 0..100 {
        let rng = &mut Rng::with_seed(seed);
        let mut record = random_record(seed);
        for _ in 0..20 {
            let tree = record.main_line_mut();
            let mut wanted = contents(tree);
            let Some(chosen) = rng.choice(wanted.keys()).map(|text| path(text)) else { break };
            if wanted.keys().any(|text| text.contains('*')) {
                break;
            }
            match (rng.u8(..8), rng.choice(tree.node(&chosen).unwrap().position().legal_moves())) {
                (0, _) => {
                    tree.delete(&chosen).unwrap();
                    wanted.retain(|text, _| !path(text).starts_with(&chosen));
                }
                (1, _) => assert_eq!(tree.promote(&chosen), Ok(chosen)),
                (2, _) | (_, None) => {
                    tree.make_main_line(&chosen).unwrap();
                    assert!(Path::from_iter(tree.plies().iter().filter_map(|ply| ply.played())).starts_with(&chosen));
                }
                (_, Some(next)) => {
                    let after = tree.node(&chosen).unwrap().position().play(next).unwrap().0;
                    let added = tree.add_move(&chosen, next).unwrap();
                    wanted.entry(added.to_string()).or_insert((after.to_string(), "[] None".to_owned()));
                }
            }
            assert_eq!(contents(tree), wanted, "seed {seed}");
            assert_eq!(read(&record.write(Letters::English)).main_line(), record.main_line(), "seed {seed}");
        }
    }
}

#[test]
fn no_edit_makes_a_tree_that_cannot_be_read_again() {
    let mut record = read("*");
    let tree = record.main_line_mut();
    let mut at = Path::default();
    let shuffle = ["g1f3", "g8f6", "f3g1", "f6g8"].into_iter().cycle().map(|next| next.parse().unwrap());
    for (depth, (next, pawn)) in shuffle.zip(["a2a3", "a7a6"].into_iter().cycle()).enumerate() {
        tree.add_move(&at, pawn.parse().unwrap()).unwrap();
        match tree.add_move(&at, next) {
            Ok(deeper) => at = deeper,
            Err(error) => {
                assert_eq!((depth, error), (pgn::MAX_DEPTH, EditError::TooDeep));
                break;
            }
        }
    }
    tree.promote(&path("g1f3")).unwrap();
    tree.add_move(&at, "b2b3".parse().unwrap()).unwrap();
    assert_eq!(tree.promote(&path("a2a3")), Err(EditError::TooDeep));
    assert_eq!(read(&record.write(Letters::English)), record);

    let mut full = read(&"Nf3 Nf6 Ng1 Ng8 ".repeat(pgn::MAX_PLIES / 4));
    assert_eq!(full.main_line().root().walk().count(), pgn::MAX_PLIES + 1);
    assert_eq!(full.main_line_mut().add_move(&Path::default(), "e2e4".parse().unwrap()), Err(EditError::TooManyMoves));
}

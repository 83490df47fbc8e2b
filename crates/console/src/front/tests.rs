use tabuleiro_rules::{
    MoveError, Role,
    pgn::{EditError, Reader},
};
use tabuleiro_words::Language::{English, Portuguese};

use super::Viewer;

fn viewer(text: &str) -> Viewer {
    Viewer::new(Reader::new(text.as_bytes()).next_game().unwrap().unwrap().read().unwrap())
}

#[test]
fn a_variation_is_entered_walked_and_left() {
    let mut viewer = viewer("1. e4 e5 {Solid [%clk 0:04:07]} (1... c5! 2. Nf3 (2. c3) d6) (1... e6) 2. Bc4 *");
    assert!(viewer.is_at_end() && !viewer.switch_variation(true));
    viewer.go_to(2);
    assert_eq!(viewer.last_move(English).unwrap(), "1... e5  (4:07)");
    assert_eq!(viewer.remarks(English), ["Solid", "Instead: 1... c5! 2. Nf3 d6", "Instead: 1... e6"]);

    viewer.switch_variation(true);
    assert_eq!(viewer.notation(), ["e4", "c5", "Nf3", "d6"]);
    assert_eq!(viewer.marks(), ["", "!", "*", ""]);
    assert_eq!(viewer.remarks(English), ["In the game: 1... e5 2. Bc4", "Instead: 1... e6"]);
    viewer.go_to(3);
    viewer.switch_variation(true);
    assert_eq!(viewer.view().position, "rnbqkbnr/pp1ppppp/8/2p5/4P3/2P5/PP1P1PPP/RNBQKBNR b KQkq - 0 2");
    assert_eq!(viewer.view().opening.as_ref().unwrap().eco, "B22");
    assert!(!viewer.is_at_end());

    viewer.go_to(2);
    assert_eq!(viewer.notation(), ["e4", "c5", "Nf3", "d6"]);
    viewer.go_to(1);
    assert_eq!(viewer.notation(), ["e4", "e5", "Bc4"]);
}

#[test]
fn a_null_move_is_a_ply_like_any_other() {
    let mut viewer = viewer("1. e4 -- 2. d4 *");
    assert_eq!((viewer.view().ply, viewer.ply_of_move(2)), (3, Some(3)));
    viewer.go_to(2);
    assert_eq!((viewer.view().turn.index(), viewer.view().last.is_none()), (0, true));
    assert!(viewer.view().opening.is_some() && viewer.try_move("Nf3", None, English).is_ok());
}

#[test]
fn tried_moves_stay_as_variations_and_never_join_the_game() {
    let mut viewer = viewer("1. e4 e5 2. Nf3 *");
    let record = viewer.record().clone();
    viewer.go_to(1);
    viewer.try_move("e5", None, English).unwrap();
    assert!(viewer.is_on_main_line());
    for typed in ["Bc4", "Cf6", "Cf3", "Bc5", "roque"] {
        viewer.try_move(typed, None, Portuguese).unwrap();
    }
    viewer.return_to_game();
    assert_eq!((viewer.view().ply, viewer.notation().join(" ")), (2, "e4 e5 Nf3".to_owned()));

    viewer.go_to_end();
    assert_eq!(viewer.remarks(English), ["Instead: 2. Bc4 Nf6 3. Nf3 Bc5 4. O-O"]);
    for typed in ["Nc6", "d6"] {
        viewer.try_move(typed, None, English).unwrap();
        assert!(!viewer.is_at_end());
        viewer.return_to_game();
        assert!(viewer.is_at_end());
    }
    viewer.try_move("d6", None, English).unwrap();
    viewer.switch_variation(true);
    assert_eq!((viewer.notation().join(" "), viewer.first_fork()), ("e4 e5 Nf3 Nc6".to_owned(), Some(4)));
    assert_eq!(viewer.record(), &record);
}

#[test]
fn a_move_that_cannot_be_tried_says_why() {
    assert_eq!(viewer("1. f3 e5 2. g4 Qh4#").try_move("a3", None, English), Err(EditError::Move(MoveError::GameOver)));
    let mut viewer = viewer("[FEN \"8/P6k/8/8/8/8/7P/K7 w - - 0 1\"] *");
    assert_eq!(viewer.try_move("a8", None, English).unwrap_err().code(), "promotion-needed");
    viewer.try_move("a8", Some(Role::Rook), English).unwrap();
    assert_eq!(viewer.notation(), ["a8=R"]);
}

#[test]
fn every_sign_and_shape_is_shown() {
    let mut viewer = viewer("1. e4 $5 $146 $15 $201 {[%eval 0.3] [%cal Gd2d4] [%csl Rf7] a\u{1b}[2J} e5 $6 *");
    viewer.go_to(1);
    assert_eq!(viewer.last_move(English).unwrap(), "1. e4!? N =+ $201  (+0.3)");
    let remarks = ["N A novelty. =+ Black is slightly better.", "a [2J", "Marked on the board: d2→d4, f7"];
    assert_eq!(viewer.remarks(English), remarks);
    assert!(viewer.go_to_mistake(true) && viewer.is_at_end() && !viewer.go_to_mistake(false));
}

//! Nothing is misread in silence, and a bad game never costs the next.

use std::io::{self, Read};

use tabuleiro_rules::{
    Side,
    pgn::{self, Problem, Reader},
};

use crate::{assert_outlines, outline, read_all};

#[test]
fn a_fault_has_its_line_and_move() {
    // Enough games for several refills of the reader's buffer.
    let sound = "[Event \"?\"]\n\n1. e4 {a\nb} *\n\n".repeat(30_000);
    for line_end in ["\n", "\r\n", "\r"] {
        let (games, _) = read_all(&format!("{sound}1. e4 e5\n2. Nf3 Nc5 *\n1. d4 *").replace('\n', line_end));
        let fault = games[30_000].as_ref().unwrap_err();
        assert_eq!((fault.line(), fault.turn(), fault.text()), (150_002, Some((2, Side::Black)), "Nc5"));
        assert_eq!(games.iter().flatten().count(), 30_001);
    }
}

#[test]
fn faults_are_named() {
    assert_outlines(&[
        ("1. P4R P4R 2. C3BR", "descriptive-notation"),
        ("1. P-4R P-4R", "descriptive-notation"),
        ("1. P-B4 P-K4", "descriptive-notation"),
        ("[Variant \"Crazyhouse\"] 1. e4 *", "other-variant"),
        ("[FEN \"8/8 w\"] *", "bad-position"),
        ("Lista de compras\narroz, 2 kg\n", "not-pgn"),
        ("{\"moves\": [\"e4\"]}", "not-pgn"),
        ("\0\u{1}\u{2}\u{3}\0\0 1. e4 *", "not-pgn"),
        ("1. e4 e5 2. Kx", "unreadable-move"),
        ("1. e4 e5 2. Nf9 Nc6", "unreadable-move"),
        ("1. e4 e5 2. Nf", "unreadable-move"),
        ("1. e4 f5 2. Qh5+ --", "cannot-pass"),
        ("1. Nf3 Bb6", "none-can-reach"),
        ("1. e4 {oops\n\n[Event \"b\"]\n1. d4 {fine} *", "open-comment | 1. d4 { fine } *"),
        ("1. e4 (1. d4 e5 1-0\n[Event \"b\"]\n1. d4 *", "open-variation | 1. d4 *"),
    ]);
    let (games, _) = read_all("1. e4 e5 2. Re2");
    assert!(matches!(games[0].as_ref().unwrap_err().problem(), Problem::KingOrRook(_)));
}

#[test]
fn lesser_faults_are_warnings() {
    assert_outlines(&[
        ("1. e4 (1. d4 d4 2. c4 (2. a3)) e5", "1. e4 (1. d4 { d4 2. c4 (2. a3) }) 1... e5 * | !not-your-piece"),
        ("1. e4 e5 3. Nf3 Nc6 4. Bb5", "1. e4 e5 2. Nf3 Nc6 3. Bb5 * | !wrong-number"),
        ("[Result \"1-0\"] 1. e4 0-1", "1. e4 1-0 | !two-results"),
        ("1. f3 e5 2. g4 Qh4# 1-0", "1. f3 e5 2. g4 Qh4# 1-0 | !result-against-board"),
        ("[White \"a\"]\n[White \"b\"]\n1. e4 ) $999", "1. e4 { ) $999 } * | !repeated-tag | !kept-as-comment"),
    ]);
    assert_eq!(read_all(&"Nf3 ) Nf6 ) Ng1 ) Ng8 ) ".repeat(20)).1.last().unwrap().problem(), &Problem::MoreWarnings);
}

#[test]
fn limits_refuse_one_game() {
    let nested = |depth| format!("1. e4 {}{}", "(1. d4 ".repeat(depth), ")".repeat(depth));
    assert!(read_all(&nested(pgn::MAX_DEPTH)).0[0].is_ok());
    for (game, code) in [
        (nested(pgn::MAX_DEPTH + 1), "too-deep"),
        ("Nf3 Nf6 Ng1 Ng8 ".repeat(pgn::MAX_PLIES / 4 + 1), "too-many-moves"),
        (format!("1. e4 {{{}}}", "long ".repeat(pgn::MAX_BYTES / 4)), "too-large"),
        ((0..=pgn::MAX_TAGS).map(|n| format!("[T{n} \"\"]")).collect(), "too-many-tags"),
    ] {
        assert_eq!(outline(&format!("{game} *\n\n[Event \"next\"]\n1. d4 *")), format!("{code} | 1. d4 *"));
    }
}

#[test]
fn an_endless_game_is_refused() {
    let mut reader = Reader::new("1. e4 {".as_bytes().chain(io::repeat(b'a')));
    assert_eq!(reader.next_game().unwrap().unwrap().check().unwrap_err().problem(), &Problem::TooLarge);
}

#[test]
fn whole_games_come_before_a_failure_of_the_input_and_half_a_game_never_does() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::UnexpectedEof.into())
        }
    }
    let mut reader = Reader::new("1. e4 1-0\n1. d4 d5".as_bytes().chain(Broken));
    assert_eq!(reader.next_game().unwrap().unwrap().check().unwrap().plies(), 1);
    assert!(reader.next_game().is_err());
    assert!(reader.next_game().unwrap().is_none());
}

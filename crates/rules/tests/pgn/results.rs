//! What arbiters, electronic boards and teachers put in tags and results.

use tabuleiro_rules::Letters;

use crate::{assert_outlines, outline, read, read_all};

#[test]
fn forfeits_and_odd_results_are_kept() {
    for (given, score) in [
        ("+/-", "1-0"),
        ("+:-", "1-0"),
        ("+-", "1-0"),
        ("1F-0F", "1-0"),
        ("-/+", "0-1"),
        ("-:+", "0-1"),
        ("0-0", "*"),
        ("-/-", "*"),
        ("0-1/2", "*"),
        ("1/2-0", "*"),
        ("½-0", "*"),
    ] {
        for text in [
            format!("[Result \"{given}\"]\n\n{given}\n"),
            format!("[Result \"{given}\"]\n\n*\n"),
            format!("[White \"Ana\"]\n\n{given}\n"),
            format!("[Result \"{given}\"]\n\n1. e4 {given}\n"),
        ] {
            let record = read(&text);
            assert_eq!((record.score().code(), record.tag("OriginalResult")), (score, Some(given)), "{text}");
            assert_eq!(read_all(&text.repeat(2)), (vec![Ok(record.clone()); 2], vec![]), "{text}");
            assert_eq!(read(&record.write(Letters::English)), record);
        }
    }
    assert_eq!(read("[Result \"1 x 0\"] 1. e4 (1 x 0)").tag("OriginalResult"), None);
    assert_outlines(&[
        ("[Result \"*\"] 1. e4 +/-", "1. e4 $16 *"),
        ("1. f3 e5 2. g4 Qh4#0-1", "1. f3 e5 2. g4 Qh4# 0-1"),
    ]);
}

#[test]
fn an_electronic_boards_false_king_move_becomes_a_comment() {
    let game = |result, moves| outline(&format!("[Result \"{result}\"] 1. e4 e5 {moves} {result}"));
    assert_eq!(game("1-0", "2. Ke4"), "1. e4 e5 { Ke4 } 1-0 | !board-signal");
    assert_eq!(game("0-1", "2. Kd4 {[%clk 0:01:00]} Kxe5"), "1. e4 e5 { Kd4 [%clk 0:01:00] Kxe5 } 0-1 | !board-signal");
    for (result, moves) in
        [("0-1", "2. Kd5"), ("*", "2. Kd5"), ("1-0", "2. Kd5 Nc6"), ("1-0", "2. Kf5"), ("1-0", "2. Qd5")]
    {
        assert!(!game(result, moves).starts_with("1."), "{moves} {result}");
    }
}

#[test]
fn odds_games_and_diagrams() {
    let pawns = "[FEN \"8/pp6/8/8/3P4/8/8/8 w - - 0 1\"]";
    assert_outlines(&[
        ("[Variant \"Odds Chess\"][FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\"] 1. e4 *", "1. e4 *"),
        (&format!("{pawns} {{ Só os peões. }} *"), "{ Só os peões. } * | !diagram"),
        (&format!("{pawns} 1. d5 *"), "bad-position"),
    ]);
    assert!(read(&format!("{pawns} *")).write(Letters::English).contains(pawns));
}

#[test]
fn dates_and_time_controls_take_pgns_form() {
    for (name, given, written, is_whole) in [
        ("Date", "2024.??.??", "2024.??.??", true),
        ("Date", "2024-3-9", "2024.03.09", true),
        ("Date", "20240309", "2024.03.09", true),
        ("Date", "2024.00.00", "2024.??.??", true),
        ("Date", "25/12/2024", "2024.12.25", true),
        ("Date", "12/25/2024", "2024.12.25", true),
        ("Date", "03.04.2024", "2024.04.03", true),
        ("Date", "3 de março de 2024", "2024.03.03", true),
        ("Date", "Dec 5th, 2024", "2024.12.05", true),
        ("EventDate", "12/2024", "2024.12.??", true),
        ("Date", "03/04/2024", "2024.??.??", false),
        ("Date", "2024-12-25T10:00:00", "2024.12.25", false),
        ("Date", "ontem", "????.??.??", false),
        ("TimeControl", "40/5400+30:1800+30", "40/5400+30:1800+30", true),
        ("TimeControl", "-", "-", true),
        ("TimeControl", "300.0+2.0", "300+2", true),
        ("TimeControl", "90 min + 30 s", "5400+30", true),
        ("TimeControl", "1.8+0.5", "2+1", false),
        ("TimeControl", "rápida", "?", false),
    ] {
        let record = read(&format!("[{name} \"{given}\"] *"));
        let original = record.tag(&format!("Original{name}"));
        assert_eq!((record.tag(name), original), (Some(written), (!is_whole).then_some(given)), "{given}");
    }
    for text in ["[Data \"03/04/2024\"] 1. e4", "Data: 03/04/2024\n1. e4"] {
        assert_eq!(read(text).tag("Date"), Some("2024.04.03"));
    }
}

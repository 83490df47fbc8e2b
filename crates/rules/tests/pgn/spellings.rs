//! The many ways in which people write the same game.

use tabuleiro_rules::{Letters, Side, pgn::Reader};

use crate::{assert_outlines, movetext, outline, read, read_all};

const MOVES: &str = "1. e4 d5 2. e5 f5 3. exf6 Nc6 4. fxg7 Be6 5. gxh8=Q Qd7 6. Nf3 O-O-O 7. Bb5 Kb8 8. O-O a6 \
                     9. Re1 axb5 10. Kf1 Bg4";

fn translated(from: &str, to: &str) -> String {
    MOVES.chars().map(|c| from.chars().position(|old| old == c).map_or(c, |at| to.chars().nth(at).unwrap())).collect()
}

#[test]
fn an_ordinary_file_reads_like_a_clean_one() {
    let game = |moves: &str| format!("[Event \"Clube\"]\n[White \"João\"]\n[Result \"0-1\"]\n\n{moves} 0-1\n");
    let (clean, portuguese) = (game(MOVES), translated("KQRN", "RDTC"));
    let unnumbered: Vec<_> = MOVES.split(' ').filter(|word| !word.ends_with('.')).collect();
    for text in [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace('\n', " "),
        clean.replace('\n', "\n\n"),
        clean.replace('\n', "<br />"),
        clean.replace(' ', "\u{a0}"),
        clean.replace(' ', "\t"),
        clean.replace(' ', "\n"),
        clean.replace('-', "–"),
        clean.replace(" \"", " “").replace("\"]", "”]"),
        clean.replace(" 0-1\n", ""),
        clean.replace(" 3.", "\n% hidden\n3."),
        format!("\u{feff}{clean}\u{1a}"),
        game(&unnumbered.join(" ")),
        game(&MOVES.replace(". ", ".")),
        game(&MOVES.replace(". ", " - ")),
        game(&MOVES.replace(". ", ") ")),
        game(&MOVES.replace('.', "")),
        game(&MOVES.replace('x', "")),
        game(&MOVES.replace('x', " x ")),
        game(&MOVES.replace('x', ":")),
        game(&MOVES.replace('x', "×")),
        game(&MOVES.to_lowercase()),
        game(&MOVES.to_uppercase()),
        game(&translated("KQRBN", "♔♕♖♗♘")),
        game(&translated("KQRBN", "♚♛♜♝♞").replace('♞', "♞\u{fe0e}")),
        game(&translated("KQRNB", "RDTCA")),
        game(&portuguese),
        game(&portuguese.to_lowercase()),
        game(&portuguese.replace('O', "0").replace('=', "").replace("exf6", "exf6 e.p.")),
        game(&portuguese.replace("exf6", "ef6e.p.").replace("=D", "(D)").replace("Te1", "T(f)e1")),
        game(&portuguese.replace("Cc6", "Cç6").replace("Cf3", "Cg1-f3")),
    ] {
        assert_eq!(read_all(&text), (vec![Ok(read(&clean))], vec![]), "{text}");
    }
}

#[test]
fn lessons_and_scoresheets() {
    let gambit = "1. d4 d5 2. c4 e6 3. Nc3 *";
    assert_outlines(&[
        ("1. d4 – d5; 2. c4 – e6; 3. Cc3", gambit),
        ("1. d4 – d5;\n2. ç4 – e6;\n3. Cç3;", gambit),
        ("1. d4 d5 ; 2. c4 e6 ; 3. Cc3", gambit),
        ("1.d4-d5; 2.c4–e6; 3.Cc3.", gambit),
        ("1. d4; d5\n2. c4; e6\n3. Cc3", gambit),
        ("1 - d4 d5\n2 - c4 e6\n3 - Cc3", gambit),
        ("1. d4 -- d5; 2. c4 -- e6; 3. Cc3", gambit),
        ("1. d2 - d4 d7 – d5 2. c2 - c4 e7 - e6 3. Cb1 - c3", gambit),
        (
            "1. d4 d5\nTambém se joga 2. Cf3 aqui.\n2. c4 e6",
            "1. d4 d5 { Também se joga 2. Cf3 aqui. } 2. c4 e6 * | !kept-as-comment",
        ),
        ("1-d4,d5 2-c4,e6 3-Cc3", gambit),
        ("01. d4 1… d5 02. c4 2. ... e6 03. Cc3", gambit),
        ("1. d2-d4 d7-d5 2. c2c4 e7e6 3. Cb1c3", gambit),
        ("1. d4 d5; 2. c4 e6; 3. Cc3 (1 x 0)", "1. d4 d5 2. c4 e6 3. Nc3 1-0"),
        ("1. e4 e5 ½–½", "1. e4 e5 1/2-1/2"),
        ("1. e4 e5 0 x 1", "1. e4 e5 0-1"),
        ("1. e4(?) e5 (!?) 2. Cf3!! ± Cc6 (=)", "1. e4 $2 1... e5 $5 2. Nf3 $3 $16 2... Nc6 { (=) } *"),
        ("1. e4 [melhor que 1. d4] e5 (bom lance)", "1. e4 { melhor que 1. d4 } 1... e5 { bom lance } *"),
        ("1. f3 e5 2. g4 Dh4++", "1. f3 e5 2. g4 Qh4# 0-1"),
        ("1. f3 e5 2. g4 Dh4 xeque-mate", "1. f3 e5 2. g4 Qh4# 0-1"),
        ("1. e4 Abandonam.", "1. e4 { Abandonam. } 1-0"),
        ("1. e4 e5 2. abandonam", "1. e4 e5 { abandonam } 0-1"),
        ("1. e4 e5 e as pretas abandonam", "1. e4 e5 { e as pretas abandonam } 1-0"),
        ("1. e4 e5 1-0 (abandonam)", "1. e4 e5 { (abandonam) } 1-0"),
        ("1. e4 e5; tablas", "1. e4 e5 { tablas } 1/2-1/2"),
        (
            "1. e4 e5 2. Cf3 ataca o peão de e5 2... Cc6",
            "1. e4 e5 2. Nf3 { ataca o peão de e5 } 2... Nc6 * | !kept-as-comment",
        ),
        ("1. e4 ótimo e5 2. Cf3", "1. e4 { ótimo } 1... e5 2. Nf3 * | !kept-as-comment"),
    ]);
}

#[test]
fn a_semicolon_starts_a_comment_unless_the_game_goes_on_after_it() {
    assert_outlines(&[
        ("1. e4; best by test\ne5", "1. e4 { best by test } 1... e5 *"),
        ("1. e4 e5 ; 2. Bc4 {\n2. Nf3", "1. e4 e5 { 2. Bc4 { } 2. Nf3 *"),
        ("1. e4 e5; 2. Bc4\n2. Nf3", "1. e4 e5 { 2. Bc4 } 2. Nf3 *"),
        ("1. e4 e5 ; 2. Bc4 is next\n*", "1. e4 e5 { 2. Bc4 is next } *"),
        ("1. e4 e5; 2. Nf3 is the usual move", "1. e4 e5 { 2. Nf3 is the usual move } *"),
        ("1. e4 e5; 2. Nf3 is the usual move\n*", "1. e4 e5 { 2. Nf3 is the usual move } *"),
        ("1. e4 e5; 2. Nf3 attacks e5", "1. e4 e5 { 2. Nf3 attacks e5 } *"),
        ("1. e4 e5; 2. Nf3 Nc6 is usual\n1-0", "1. e4 e5 { 2. Nf3 Nc6 is usual } 1-0"),
        ("1. e4 e5; usual is 2. Nf3 Nc6\n{ but } *", "1. e4 e5 { usual is 2. Nf3 Nc6 but } *"),
        ("1. e4 e5; 2. Nf3 is usual\nBc4 Nc6 3. d3 *", "1. e4 e5 { 2. Nf3 is usual } 2. Bc4 Nc6 3. d3 *"),
        ("1. e4; 1... e5 is usual; so is c5\n1-0", "1. e4 { 1... e5 is usual; so is c5 } 1-0"),
        ("1. e4 e5; 1-0 was agreed\n*", "1. e4 e5 { 1-0 was agreed } *"),
        ("[Event \"?\"]\n1. e4 e5; 2. Nf3 Nc6; 3. Bb5\n1-0", "1. e4 e5 2. Nf3 Nc6 3. Bb5 1-0"),
        ("1. e4 e5; 2. Nf3 Nc6 boa\n3. Bb5 1-0", "1. e4 e5 2. Nf3 Nc6 { boa } 3. Bb5 1-0 | !kept-as-comment"),
        ("1. e4 ; d4\ne5", "1. e4 { d4 } 1... e5 *"),
    ]);
}

#[test]
fn a_title_is_skipped_above_tags_and_else_kept() {
    for title in [
        "Partidas",
        "2024",
        "1ª rodada",
        "1. Partida",
        "Ana x Rui (1 x 0)",
        "Siciliana: 1. e4 c5",
        "=====",
        "25/12/2024",
    ] {
        assert_outlines(&[
            (&format!("{title}\n\n[Event \"?\"]\n1. d4 d5 *"), "1. d4 d5 * | !skipped-text"),
            (&format!("{title}\n\n1. d4 d5 *"), &format!("{{ {title} }} 1. d4 d5 * | !kept-as-comment")),
        ]);
    }
    assert_outlines(&[
        ("Partida: 1. d4 d5 *\nFim", "{ Partida: } 1. d4 d5 { Fim } * | !kept-as-comment | !kept-as-comment"),
        ("[Event \"?\"] 1. d4 d5 *\nFim", "1. d4 d5 * | !skipped-text"),
    ]);
}

#[test]
fn games_end_without_results_or_tags() {
    assert_outlines(&[
        ("1. e4 e5\n\n1. d4 d5", "1. e4 e5 * | 1. d4 d5 *"),
        ("1. e4 1-0 1. d4 0-1", "1. e4 1-0 | 1. d4 0-1"),
        ("[Event \"a\"] 1. e4 [Event \"b\"] 1. d4", "1. e4 * | 1. d4 *"),
        ("[White \"a\"]\n\n[White \"b\"]\n\n1. d4", "* | 1. d4 *"),
        ("1. e4 1-0 {on time}\n\n{next} 1. d4 *", "1. e4 { on time } 1-0 | { next } 1. d4 *"),
        (" \n", ""),
    ]);
}

#[test]
fn letters_are_decided_once_for_a_game() {
    // Both the king and the rook can go to e1.
    let game = |moves: &str| format!("[FEN \"1n2k3/8/8/8/8/8/8/R4K2 w - - 0 1\"] {moves}");
    assert_eq!(outline(&game("1. Re1+")), "1. Re1+ *");
    assert_eq!(outline(&game("1. Re1 Cc6")), "1. Ke1 Nc6 *");
    assert_eq!(outline(&game("1. Re1 (1. Ta2)")), "1. Ke1 (1. Ra2) *");
    assert_eq!(outline(&game("1. Kg1 Nc6 2. Ta2")), "mixed-letters");
    let text = game("1. Re1");
    let mut reader = Reader::new(text.as_bytes()).letters(Letters::Portuguese);
    assert_eq!(movetext(&reader.next_game().unwrap().unwrap().read().unwrap()), "1. Ke1 *");
}

#[test]
fn tags_with_slips() {
    for (tag, value) in [
        (r#"[White "Ana "Torre" Lima"]"#, r#"Ana "Torre" Lima"#),
        (r#"[White "a \"b\" \\ c\d"]"#, r#"a "b" \ c\d"#),
        (r#"[White "Clube \"]"#, r"Clube \"),
        (r#"[White "Clube \"][Black "?"]"#, r"Clube \"),
        (r#"[ white"[x]" ]"#, "[x]"),
        ("[White \"Ana\r\nLima\"]", "Ana Lima"),
        ("[White \"Ana]", "Ana"),
        ("[White Ana]", "Ana"),
        (r#"[White "a\"][Event ” b"]"#, r#"a"][Event ” b"#),
        (r#"[White "a\"][Event"]"#, r#"a"][Event"#),
    ] {
        assert_eq!(read(&format!("{tag}\n[Site \"?\"]\n1. e4 *")).tag("White"), Some(value), "{tag}");
    }
}

#[test]
fn starts_variants_and_null_moves() {
    assert_outlines(&[
        ("[SetUp \"1\"] 1. e4", "1. e4 *"),
        ("[FEN \"4k3/8/8/8/8/8/8/4K2R b K - 0 30\"] 1... Kd8 2. 0-0", "30... Kd8 31. O-O *"),
        ("[FEN \"4k3/8/8/8/8/8/8/4K2R w KQkq e6 0 1\"] 1 - 0-0", "1. O-O * | !mended-position"),
        ("[Variant \"chess 960\"][FEN \"4k3/8/8/8/8/8/8/6KR w K - 0 1\"] 1. O-O", "1. O-O *"),
        ("1. e4 -- 2. d4 Z0", "1. e4 -- 2. d4 -- *"),
        ("[Variant \"Cruzes\"] 1... a5b4 2. a1-a2", "1... a5b4 2. a1a2 *"),
    ]);
    assert_eq!(read(&"Nf3 Nf6 Ng1 Ng8 ".repeat(50)).to_match().plies(), 200);
    let passed = read("1. e4 -- 2. d4").to_match();
    assert_eq!((passed.plies(), passed.position().turn()), (1, Side::Black));
}

//! Games inside other text: lessons, blogs, chats and spreadsheets.

use tabuleiro_rules::pgn::Score;

use crate::{assert_outlines, moves, outline, read, read_all};

const SPANISH: &str = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 *";

#[test]
fn markup_and_spreadsheets() {
    for text in [
        "*1. e4 e5*\n*2. Cf3 Cc6*\n*3. Bb5 a6*",
        "**1. e4 e5** **2. Cf3 Cc6** *3. Bb5* a6",
        "* 1. e4 e5\n* 2. Cf3 Cc6\n* 3. Bb5 a6",
        "<p>1. e4 e5 2. Cf3 Cc6 <b>3. Bb5</b> a6</p>",
        "1;e4;e5\n2;Cf3;Cc6\n3;Bb5;a6",
        "\"1\",\"e4\",\"e5\"\n\"2\",\"Cf3\",\"Cc6\"\n\"3\",\"Bb5\",\"a6\"",
        "1º e4 e5 2º Cf3 Cc6 3° Bb5 a6",
        "1. e4 / e5 2. Cf3 / Cc6 3. Bb5 / a6",
        "1. e4 e5 2. C f3 C c6 3. B b5 a6",
    ] {
        assert_outlines(&[(text, SPANISH)]);
    }
    assert_outlines(&[("1. e4 e5 *\n1. d4 *\nd4 *", "1. e4 e5 * | 1. d4 * | 1. d4 *")]);
}

#[test]
fn moves_that_a_sentence_only_mentions() {
    for text in [
        "1. e4 e5 2. Cf3 Cc6\nSe 2... d6, então 3. d4.\n3. Bb5 a6",
        "1. e4 e5 2. Cf3 Cc6 3. Bb5\nMelhor que 3. Bc4.\n3... a6",
        "1. e4 e5 2. Cf3 Cc6\n\nDiagrama 1: posição após 2... Cc6\n\n3. Bb5 a6",
        "1. e4 e5 2. Cf3 Cc6 3. Bb5\nSe 3. Cxe5 Cxe5 4. d4 Cg6 e as pretas ganham.\n3... a6",
        "1. e4 e5 2. Cf3 Cc6 3. Bb5 a6\nSe 3... d6 4. d4 as brancas pressionam.",
        "1. e4 e5 2. Cf3 Cc6 Pior é 2... f6. 3. Bb5 a6",
        "1. e4 e5\nTambém se começa com 1. d4, claro.\n2. Cf3 Cc6 3. Bb5 a6",
        "1. e4 e5 2. Cf3 Cc6; Abertura Espanhola 3. Bb5 a6",
        "1. e4 e5 2. Cf3; as pretas defendem 2... Cc6 3. Bb5 a6",
        "1. e4 e5 2. Cf3 Cc6\nBrancas: pressionam o centro\n3. Bb5 a6",
    ] {
        assert_eq!(moves(&read(text)), "e4 e5 Nf3 Nc6 Bb5 a6", "{text}");
        assert!(outline(text).contains('{') && outline(text).ends_with("* | !kept-as-comment"), "{text}");
    }
    assert_outlines(&[("1. e4 e5; usual is 2. Nf3 Nc6\n2. Bc4", "1. e4 e5 { usual is 2. Nf3 Nc6 } 2. Bc4 *")]);
}

#[test]
fn a_move_is_never_lost_among_prose() {
    assert_outlines(&[
        ("1. e4 e5 2. Cavalo f3 Cavalo c6 3. d4 d6", "lost-move | !kept-as-comment"),
        ("1. e4 e5 2. Cf3 Cc6 3. Bc4 Bc5 4. roque Cf6 5. d3", "lost-move | !kept-as-comment"),
        ("1. e4 e5 2. Cf3 Cc6 3. Bb5 a6 4. Ba Cf6 5. 0-0", "lost-move | !kept-as-comment"),
        ("1. e4 e5 2. Bc4 Cc6 3. Bxf7 jaque Rxf7", "1. e4 e5 2. Bc4 Nc6 3. Bxf7+ Kxf7 *"),
    ]);
}

#[test]
fn marks_times_and_spaces_inside_moves() {
    assert_outlines(&[
        ("1. e4 e5 2. Nf3N Nc6 TN 3. h4N", "1. e4 e5 2. Nf3 $146 2... Nc6 $146 3. h4 $146 *"),
        ("1. e4 (0:05) e5 (1:00) 2. Cf3 (12s)", "1. e4 { 0:05 } 1... e5 { 1:00 } 2. Nf3 { 12s } *"),
        ("[FEN \"r3k3/7P/8/8/8/8/8/4K2R w Kq - 0 1\"] 1. 0 - 0 0 - 0 - 0 2. h8 = C", "1. O-O O-O-O 2. h8=N *"),
        ("[FEN \"r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1\"] 1. 0-0 – 0-0-0", "1. O-O O-O-O *"),
        ("[FEN \"4k3/7P/8/8/8/8/8/4K3 w - - 0 1\"] 1. h8N", "1. h8=N *"),
        ("[Result \"0-0\"]\n\n0-0\n\n[Result \"*\"] 1. e4", "* | 1. e4 *"),
    ]);
}

#[test]
fn a_scoresheet_in_columns_is_read_by_its_numbers() {
    assert_outlines(&[
        ("1. e4 e5     3. Bb5 a6\n2. Cf3 Cc6", "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 * | !columns"),
        ("1. e4 e6\t3. Cc3 Cf6\n2. d4 d5\t4. Bg5", "1. e4 e6 2. d4 d5 3. Nc3 Nf6 4. Bg5 * | !columns"),
        (
            "1. e4 e5 3. Nf3 Nc6 2. Bb5 a6 4. Ba4 Nf6 4. O-O",
            "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O * | !wrong-number | !wrong-number | !wrong-number | !wrong-number",
        ),
    ]);
}

#[test]
fn headers_become_tags() {
    for text in [
        "Brancas: Ana\nPretas: Bia Lima\nResultado: 0-1\n\n1. e4 e5",
        "BLANCAS : Ana\r\nNegras:Bia Lima \r\n1. e4 e5\r\nResultado: 0 x 1",
        "White: Ana\nBlack: Bia Lima\n1. e4 e5 0-1",
        "[Brancas \"Ana\"]\n[Pretas \"Bia Lima\"]\n[Resultado \"0-1\"]\n1. e4 e5",
    ] {
        let record = read(text);
        assert_eq!((record.tag("White"), record.tag("Black")), (Some("Ana"), Some("Bia Lima")), "{text}");
        assert_eq!((record.score(), read_all(text).1), (Score::SecondWins, vec![]), "{text}");
    }
    let (games, _) = read_all("Brancas: Ana\n1. e4 e5\nBrancas: Caio\n1. e4 e5");
    assert_eq!(games.iter().flatten().map(|game| game.tag("White")).collect::<Vec<_>>(), [Some("Ana"), Some("Caio")]);
    assert_outlines(&[
        (
            "FEN: 4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\n1. e4 Rd7 2. e5 Re6 3. Rd2 Rd5 4. e6 Rd6 5. e7 Rd7 6. e8D",
            "1. e4 Kd7 2. e5 Ke6 3. Kd2 Kd5 4. e6 Kd6 5. e7 Kd7 6. e8=Q+ *",
        ),
        ("4k3/8/8/8/8/8/4P3/4K3 b - - 0 7\n7... Kd7", "7... Kd7 *"),
        ("Data: 12/03/2024\nLocal: escola", "not-pgn"),
        ("Brancas: Rg1, Dd1\n1. e4", "{ Brancas: Rg1, Dd1 } 1. e4 * | !kept-as-comment"),
    ]);
}

#[test]
fn closing_phrases() {
    for (phrase, score) in [
        ("Empate por acordo.", Score::Draw),
        ("Vitória das brancas", Score::FirstWins),
        ("Black resigned. White wins", Score::FirstWins),
        ("Xeque-mate, as pretas vencem", Score::SecondWins),
    ] {
        assert_eq!(read(&format!("1. e4 e5 {phrase}")).score(), score, "{phrase}");
    }
}

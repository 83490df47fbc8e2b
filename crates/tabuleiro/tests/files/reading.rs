//! Game files, through the commands that read and write them.

use std::fs;

use serde_json::json;

use crate::desk::{Desk, FAULTY, MATE, assert_has};

#[test]
fn a_fault_is_placed_and_the_next_game_is_read() {
    let desk = Desk::with(&[("a.pgn", [FAULTY, MATE, "Fim"].concat().as_bytes())]);
    let done = desk.run("check a.pgn");
    assert_eq!(done.status, 1);
    assert_has(&done.out, &["a.pgn, line 4, game 1, move 2. Bb6: ", "2 games: 1 with a fault, 1 warning."]);
    assert_has(&done.err, &["a.pgn, line 11: warning: Skipped “Fim”."]);
    assert_has(&desk.run("check a.pgn --lang pt").out, &["a.pgn, linha 4, partida 1, lance 2. Bb6: "]);
    assert_eq!(desk.column("check a.pgn --json", "line"), json!([4, null]));
    assert_eq!(desk.column("check a.pgn --json", "tags"), json!([null, {"White": "João", "Black": "Bia"}]));
}

#[test]
fn every_problem_has_words_in_both_languages() {
    let deep = format!("1. e4 {}", "(1. d4 ".repeat(201));
    let tags: String = (0..501).map(|n| format!("[T{n} \"\"]")).collect();
    let (long, large) = ("Nf3 Nf6 Ng1 Ng8 ".repeat(50_001), format!("{{{}}}", "a".repeat(9 << 20)));
    let noisy = "Nf3 ) Nf6 ) Ng1 ) Ng8 ) ".repeat(6);
    let games = [
        "[Variant \"Atomic\"] *",
        "[FEN \"8 w\"] *",
        "[FEN \"4k3/8/8/8/8/8/8/4K3 w K - 0 1\"] *",
        "[White \"a\"][White \"b\"][Black \"c\n[Result \"1-0\"] 1. f3 (1. e5) e5 3. g4 Qh4# 0-1",
        "1. P4R",
        "1. e4 e5 2. Re2",
        "1. Nf3 Cc6",
        "1. e4 f5 2. Qh5+ --",
        "1. e4 (1. d4",
        "1. e4 {",
        &deep,
        &tags,
        &long,
        &large,
        &noisy,
    ];
    let desk = Desk::with(&[("a.pgn", games.map(|game| format!("[Event \"?\"]\n{game}\n\n")).concat().as_bytes())]);
    for (language, total) in
        [("en", "15 games: 12 with a fault, 28 warnings."), ("pt", "15 partidas: 12 com erro, 28 avisos.")]
    {
        let done = desk.run(&format!("check a.pgn --lang {language}"));
        assert_has(&done.out, &[total]);
        assert!(!(done.out + &done.err).contains("pgn-"));
    }
}

#[test]
fn a_fault_in_a_file_does_not_speak_to_a_player() {
    let desk = Desk::with(&[]);
    for (moves, reason) in [
        ("1. e4 e5 2. Nf6", "No knight of the side to move can go to f6."),
        ("1. e4 e5 2. Nc3 a6 3. Ne2", "This fits more than one move: g1e2 or c3e2.\n"),
        ("1. e4 e5 2. O-O", "Castling is not possible: the piece on f1 is in the way."),
    ] {
        assert_has(&desk.typing("check -", moves).out, &[reason]);
    }
}

#[test]
fn files_that_are_not_games_are_named_and_the_next_is_read() {
    let desk =
        Desk::with(&[("a", b"%PDF-1.7"), ("b", b""), ("c", b"\x1f\x8b\x08\0"), ("d", b"ola"), ("e", MATE.as_bytes())]);
    let done = desk.run("check a b c d . f e");
    assert_eq!(done.status, 1);
    assert_has(&done.err, &["type PDF", "b has no games", "c is damaged", ". is a folder", "f: there is no such"]);
    assert_has(&done.out, &["d: This is not a PGN file", "2 games: 1 with a fault."]);
}

#[test]
fn convert_reads_a_lesson_and_writes_either_letters() {
    let desk = Desk::with(&[("aula.txt", b"1. e4 \x96 e5; 2. Cf3 \x96 C\xe76")]);
    assert_has(&desk.run("convert aula.txt --lang pt").out, &["1. e4 e5 2. Nf3 Nc6 *"]);
    assert_eq!(desk.run("convert aula.txt --letters pt -o aula.txt").status, 0);
    assert_has(&desk.read("aula.txt"), &["1. e4 e5 2. Cf3 Cc6 *"]);
    assert_has(&desk.typing("convert - --read-letters pt", "1. e4 e5 2. Re2").out, &["2. Ke2"]);
}

#[test]
fn convert_never_loses_a_file() {
    let text = [MATE, FAULTY].concat();
    let desk = Desk::with(&[("a.pgn", text.as_bytes())]);
    for call in ["convert a.pgn -o ./a.pgn", "convert missing.pgn -o a.pgn"] {
        assert_eq!((desk.run(call).status, desk.read("a.pgn")), (1, text.clone()));
    }
    assert_eq!(fs::read_dir(desk.0.path()).unwrap().count(), 1);
}

#[test]
fn importing_keeps_everything_once() {
    let desk = Desk::with(&[
        ("a.pgn", [MATE, FAULTY, "1. d4 *"].concat().as_bytes()),
        ("b.pgn", MATE.replace('\n', " ").as_bytes()),
    ]);
    assert_has(&desk.run("games import a.pgn").err, &["Imported 2 games; 1 could not be read."]);
    assert_has(&desk.run("games import b.pgn").err, &["Imported 0 games; 1 was already saved."]);
    assert_eq!(desk.run("games export").out, desk.run("convert a.pgn").out);
    assert_eq!(
        desk.column("games list --json --player JOÃO", "result"),
        json!([{"winner": "black", "reason": "checkmate"}])
    );
    assert_eq!(desk.column("games list --json --limit 1", "id"), json!([2]));
    assert_has(&desk.run("games list").out, &["João – Bia", "unfinished"]);

    assert_has(&desk.run("games delete 1 7").err, &["no saved game 7"]);
    assert_eq!(desk.column("games list --json", "id"), json!([1, 2]));
    desk.run("games delete 1");
    assert_eq!(desk.column("games list --json", "id"), json!([2]));
}

#[test]
fn a_played_game_is_exported_whole() {
    let desk = Desk::with(&[]);
    desk.typing("play chess --clock 5+3 --name Ana --opponent-name Bia", "e4\ne5\nresign\n");
    let wanted = [
        "[White \"Ana\"]",
        "[Black \"Bia\"]",
        "[Date \"2",
        "\"300+3\"",
        "\"resignation\"",
        "1... e5 { [%clk 0:0",
        "} 0-1",
    ];
    let exported = desk.run("games export 1").out;
    assert_has(&exported, &wanted);

    let in_portuguese = desk.run("games export 1 --lang pt").out;
    assert_has(&desk.typing("games import -", &(exported.clone() + &in_portuguese)).err, &["Imported 0 games; 2 were"]);
    assert_has(&desk.typing("games import -", &exported.replace("e4 {", "e4 { good,")).err, &["Imported 1 game"]);
}

#[test]
fn stepping_through_a_game() {
    let desk = Desk::with(&[("a.pgn", MATE.as_bytes())]);
    desk.run("games import a.pgn");
    let shown = desk.typing("games show 1 --step", "\n2\nb\ne\n\n9\nq\n\n").out;
    let steps = [
        "Start position",
        "1. f3",
        "fraco",
        "Instead: 1. e4 e5",
        "2. g4??",
        "1... e5",
        "2... Qh4#",
        "That was the last move.",
        "The game has no move 9.",
    ];
    assert_eq!(shown.lines().filter(|line| steps.contains(line)).collect::<Vec<_>>(), steps, "{shown}");
    assert_has(&desk.run("games show --lang pt").out, &["João – Bia", "2. g4?? Dh4# 0-1"]);
}

#[test]
fn playing_on_from_a_file() {
    let desk = Desk::with(&[("a.pgn", [MATE, "[Variant \"Cruzes\"] 1... a5b4 *"].concat().as_bytes())]);
    assert_has(&desk.run("play --from a.pgn").err, &["more than one game", "--ply"]);
    assert_has(&desk.run("play --from a.pgn --number 3").err, &["no game 3: it has 2"]);
    assert_has(&desk.typing("play --from a.pgn --ply 3", "Qh4\n").out, &["Bia", "0-1"]);
    desk.typing("play --from a.pgn --number 2", "a1a2\n");
    assert_eq!(desk.column("games list --json", "plies"), json!([4, 2]));
}

#[test]
fn only_the_command_line_advises_its_flag_for_the_letters() {
    assert_has(&Desk::with(&[]).typing("check -", "1. e4 e5 2. Re2").out, &["add --read-letters pt."]);
}

#[test]
fn windows_quotes_survive_beside_a_game_in_utf8() {
    let joined = [b"[Event \"\x93AMANH\xc3\x94\"]\n\n1. e4 *\n\n", MATE.as_bytes()].concat();
    let desk = Desk::with(&[("a.pgn", &joined)]);
    assert_has(&desk.run("convert a.pgn").out, &["“AMANHÃ”", "João"]);
    assert_has(&desk.run("convert a.pgn --encoding utf-8").out, &["\u{fffd}AMANHÔ", "João"]);
}

#[test]
fn a_review_is_written_into_the_game_and_reads_back_whole() {
    let game = "[ECO \"?\"]\n\n{Ours} 1. e4 {Fine [%clk 0:05:00]} (1. d4 d5) e5 2. Bc4 Nc6 3. Qh5 Nf6 {Oops} (3... a6) 4. Qxf7# 1-0";
    let desk = Desk::with(&[("a.pgn", game.as_bytes())]);
    let written = desk.run("review a.pgn --pgn --nodes 2000").out;
    let parts = [
        "[ECO \"C23\"]",
        "[Opening \"Bishop's Opening\"]",
        "{ Ours } 1. e4 { Fine [%clk 0:05:00] [%eval ",
        "(1. d4 d5)",
        "Nf6 $4 { Oops [%eval #1] Blunder. This allowed",
        "(3... a6) (3... ",
    ];
    assert_has(&written.replace('\n', " "), &parts);
    assert_eq!(desk.typing("convert -", &written).out, written);
    assert_eq!(desk.typing("review - --pgn --nodes 2000", &written).out, written);
}

#[test]
fn stepping_through_one_of_several_reviews() {
    let games = "1. d4 d5 *\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0";
    let desk = Desk::with(&[("a.pgn", games.as_bytes())]);
    let shown = desk.typing("review a.pgn --step --nodes 2000 --lang pt", "2\n3\n\no\nj\nv\nCh6\nRe3\nj\ns\n").out;
    let steps =
        ["C23 Abertura do Bispo", "3... Cf6??  (#1)", "Na partida: 3... Cf6?? 4. Dxf7#", "\n3... Ch6", "\n3. Dh5"];
    steps
        .iter()
        .fold(shown.as_str(), |rest, step| rest.split_once(step).unwrap_or_else(|| panic!("{step}: {shown}")).1);
}

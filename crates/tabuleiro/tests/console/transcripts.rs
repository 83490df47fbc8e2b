use crate::common::{Home, finish};

#[test]
fn chess_in_english() {
    let typed = "help,e5,e7,a1,g1,g3,,f3,e5,draw,decline,history,g4,flip,Qh4,a3,rematch,resign black";
    insta::assert_snapshot!(Home::new().play("play chess --name Ana --opponent-name Bia", typed).out);
}

#[test]
fn cruzes_in_portuguese_from_the_questions() {
    let typed = "damas,2,6,,Ana,,Bia,regras,c1,c2,c5b4,lances,c2b2,b4a3,desfazer,empate,aceitar,sair";
    insta::assert_snapshot!(Home::new().play("play --first plus --lang pt", typed).out);
}

#[test]
fn a_promotion_asks_for_its_piece() {
    let arguments = ["play", "chess", "--lang", "pt", "--position", "6nb/5Ppk/7p/8/8/8/8/K7 w"];
    for typed in ["f8\nrei\ncavalo\n", "f7\nf8\nc\n", "f7\nf8=C\n"] {
        let out = Home::new().run(&arguments, typed).out;
        assert!(out.contains("Virou um cavalo.\nXeque-mate") && out.contains("\n1-0\n"), "{out}");
    }
}

#[test]
fn nonsense_gets_one_line_each_and_the_game_goes_on() {
    let nonsense = [&b"\xff\xfe"[..], b"\x1b[2J", b"\0", &[b'x'; 100_000], "♞".as_bytes(), b"e2e4e5", b"1-0"];
    let ran = Home::new().run(&["play", "chess"], [nonsense.join(&b'\n'), b"\ne4\n".to_vec()].concat());
    assert_eq!(ran.out.matches("That is not a move").count(), nonsense.len());
    assert!(ran.out.contains("White played e4") && !ran.out.contains('\x1b'));
}

#[test]
fn a_seed_repeats_the_random_player() {
    let game = |seed| Home::new().play(&format!("play chess --opponent random --seed {seed}"), "a3,h3,b3,history").out;
    assert_eq!(game(7), game(7));
    assert_ne!(game(7), game(8));
}

#[test]
fn a_flag_falls_while_nobody_types() {
    let home = Home::new();
    assert_eq!(home.start("play chess --clock 0.002+0").until("time"), "White ran out of time. Black wins.");
}

#[test]
fn colour_keeps_the_marks_and_the_black_pawn_is_text() {
    let home = Home::new();
    let mut command = home.command(&["play", "chess"]);
    command.env("CLICOLOR_FORCE", "1").env("TERM", "xterm-256color");
    let out = finish(command, "e4\n").out;
    assert!(out.contains("\x1b[48;5;") && out.contains("(♙)"));
    assert_eq!(out.matches('♟').count(), out.matches("♟\u{fe0e}").count());
}

#[test]
fn a_closed_pipe_is_a_clean_end() {
    let home = Home::new();
    let mut child = home.command(&["play", "chess"]).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[cfg(unix)]
#[test]
fn ctrl_c_is_a_clean_end() {
    let home = Home::new();
    let mut running = home.start("play chess");
    running.until("Type a move");
    running.signal("INT");
    running.until("The game is saved");
    assert_eq!(running.child.wait().unwrap().code(), Some(0));
}

#[test]
fn bad_input_is_status_1_and_a_wrong_call_is_2() {
    let home = Home::new();
    for (arguments, status, said) in [
        ("play cruzes --size 101", 1, "the limit is 99"),
        ("play chess --side plus", 1, "does not play this game"),
        ("inspect chess --moves e5", 1, "Move 1 of the list"),
        ("play damas --lang pt", 2, "Escolha xadrez, cruzes ou peões"),
        ("play --colck 5", 2, "Did you mean --clock?"),
        ("perft chess 65", 2, "from 0 to 64"),
    ] {
        let ran = home.play(arguments, "");
        assert!(ran.status == Some(status) && ran.err.contains(said), "{arguments}: {}", ran.err);
    }
}

#[test]
fn a_destination_may_be_written_as_a_capture() {
    let out = Home::new().play("play chess", "g1,xf3,d5,e4,d5,xe4").out;
    assert!(out.contains("played Nf3") && out.contains("played dxe4"), "{out}");
}

#[test]
fn moves_and_answers_are_typed_as_people_say_them() {
    let out = Home::new().play("play chess --lang pt", "1. e4,1... e5,Cf3,Cc6,Bc4,Bc5,roque,empate,não,empate,sim").out;
    assert!(out.contains("O-O") && out.contains("recus") && out.contains("\n1/2-1/2\n"), "{out}");
}

#[test]
fn the_help_command_takes_a_language() {
    let home = Home::new();
    let asked = home.play("help play --lang pt", "");
    assert!(asked.status == Some(0) && asked.out.contains("Exemplos"), "{}{}", asked.out, asked.err);
    assert_eq!(asked.out, home.play("play --help --lang pt", "").out);
}

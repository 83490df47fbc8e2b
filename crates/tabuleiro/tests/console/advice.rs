use crate::common::Home;

#[test]
fn a_hint_comes_in_the_players_letters() {
    let out = Home::new().play("play chess --lang pt", "f3,e5,g4,dica,valores").out;
    assert!(out.contains("Dica: Dh4#, de d8 para h4.") && out.contains("Só Cruzes no tabuleiro 5 × 5"), "{out}");
}

#[test]
fn exact_values_show_in_a_list_and_on_the_board() {
    let arguments = ["play", "cruzes", "--values", "--position", "5/1+2x/1x3/3+1/1x1+1 x"];
    let out = Home::new().run(&arguments, "b1\n").out;
    assert!(out.contains("b1c2 b3c2: a win in 9") && out.contains("W9 "), "{out}");
}

#[test]
fn solve_answers_each_line_even_after_a_bad_one() {
    let ran = Home::new().run(&["solve", "--json"], "\u{feff}nonsense\r\n\r\nx1x1x/5/5/5/+1+1+ x\r\n");
    let lines: Vec<serde_json::Value> = ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(
        (ran.status, &lines[0]["error"], &lines[1]["value"], &lines[1]["plies"]),
        (Some(1), &"bad-position".into(), &"loss".into(), &22.into())
    );
}

#[test]
fn a_saved_game_is_reviewed_in_words_and_in_pgn() {
    let home = Home::new();
    home.play("play chess --name Ana", "e4,e5,Bc4,Nc6,Qh5,Nf6,Qxf7");
    let said = home.play("review --nodes 5000 --lang pt", "").out;
    assert!(
        said.contains("3… Cf6??  Erro grave. Este lance permitiu um mate em 1.") && said.contains("Ana (Brancas): "),
        "{said}"
    );

    let pgn = home.play("review 1 --nodes 5000 --pgn", "").out.replace('\n', " ");
    assert!(pgn.contains("Nf6 $4 { [%eval #1] Blunder. This allowed a mate in 1."), "{pgn}");
    let again = home.run(&["review", "-", "--nodes", "5000", "--json"], pgn + "\n\n[Event \"x\"]\n\n1. e5 *");
    let lines: Vec<serde_json::Value> = again.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(
        (&lines[0]["moves"][5]["judgement"], &lines[1]["game"], again.status),
        (&"blunder".into(), &2.into(), Some(1))
    );
}

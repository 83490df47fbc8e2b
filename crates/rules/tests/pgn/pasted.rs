//! A game that is typed or pasted is read whole, or refused. It is never read as a shorter or another game.

use tabuleiro_rules::pgn::Problem;

use crate::{assert_outlines, moves, outline, read_all};

const ITALIAN: &str = "e4 e5 Nf3 Nc6 Bc4 Nf6";

#[test]
fn these_are_read_whole() {
    let wrong: Vec<_> = [
        "1.e4 e5 2.¤f3 ¤c6 3.¥c4 ¤f6 1-0",
        "1. e4 e5 2. ¤ f3 ¤ c6 3. ¥ c4 ¤ f6",
        "*1. e4 e5*\nAbertura.\n*2. Cf3 Cc6 3. Bc4 Cf6*",
        "1. *e4* *e5* 2. *Cf3* *Cc6* 3. *Bc4* *Cf6*",
        "*1.* e4 e5 *2.* Cf3 Cc6 *3.* Bc4 Cf6",
        "1º *e4* [boa] **e5** 2º Cf3 Cc6 3º *Bc4* [boa] Cf6",
        "1. e4 e5 2. Cf3 Cc6 *3. Bc4* boa\n*3... Cf6*",
        "1. e4 e5 2. Cf3 Cc6 3. *Bc4!*\nCf6",
        "***1. e4 e5*** ***2. Cf3 Cc6*** 3. Bc4 ***Cf6***",
        "_1. e4 e5_ _2. Cf3 Cc6_ 3. _Bc4_ __Cf6__",
        "`1. e4 e5` `2. Cf3 Cc6` 3. Bc4 `Cf6`",
        "```\n1. e4 e5 2. Cf3 Cc6 3. Bc4 Cf6\n```",
        "> 1. e4 e5\n> 2. Cf3 Cc6\n> 3. Bc4 Cf6",
        "- 1. e4 e5\n- 2. Cf3 Cc6\n- 3. Bc4 Cf6",
        "“1. e4 e5 2. Cf3 Cc6 3. Bc4 «Cf6»”",
        "| Nº | Brancas | Pretas |\n|---|---|---|\n| 1 | e4 | e5 |\n| 2 | Cf3 | Cc6 |\n| 3 | Bc4 | Cf6 |",
        "1. e4 e5\n-----\n2. Cf3 Cc6\n=====\n3. Bc4 Cf6\n------",
        "1. e4 e5 😀 2. Cf3 👍 Cc6 3. Bc4 🔥Cf6",
        "[10:31, 25/12/2024] Ana: 1. e4 e5\n[10:32, 25/12/2024] Bia: 2. Cf3 Cc6\n[10:33, 25/12/2024] Ana: 3. Bc4 Cf6",
        "25/12/2024 10:31 - Ana: 1. e4 e5\n25/12/2024 10:32 - Bia: 2. Cf3 Cc6\n25/12/2024 10:33 - Ana: 3. Bc4 Cf6",
        "1.\ne4\ne5\n0.4s\n1.3s\n2.\nNf3\nNc6\n2.1s\n1m3s\n3.\nBc4\nNf6\n1.0s\n0.5s",
        "1\ne4\n+0.3\ne5\n+0.5\n2\nNf3\n0.5\nNc6\n-0.1\n3\nBc4\n1.0\nNf6\n0.0",
        "1. e4 0,5 e5 1,0 2. Cf3 +1 Cc6 -2 3. Bc4 #3 Cf6 -M2",
        "1. e4 0:05 e5 1:00 2. Cf3 1:01 Cc6 0:10 3. Bc4 12 s Cf6 1:30:00",
        "1. e4 5 e5 7 2. Cf3 1 Cc6 12 3. Bc4 4 Cf6 2",
        "1. e4 +0.30/18 e5 -0.25/20 2. Nf3 (+0.3) Nc6 (0.2) 3. Bc4 [0.1] Nf6 (3)",
        "1;e4; e5 boa\n2;Cf3; Cc6 boa\n3;Bc4; Cf6 boa",
        "1. e4;e5 boa 2. Cf3;Cc6 3. Bc4;Cf6 boa",
        "1;e4;e5;0:05\n2;Cf3;Cc6;boa\n3;Bc4;Cf6;",
        "1\te4\t0:05\te5\t0:03\n2\tCf3\t0:04\tCc6\t0:01\n3\tBc4\t0:09\tCf6\t0:02",
        "1. e4 e5 2. Cf3 Cc6 3. Bc4 <span class=\"m\">Cf6</span>",
        "<div id='g'><span class=\"n\">1.</span><a href=\"#1\">e4</a> <a href=\"#2\">e5</a><p>Aberta.</p><p>2.&nbsp;<b>Cf3</b> Cc6</p><h2>3. Bc4 Cf6</h2></div>",
        "<tr><td>1</td><td>e4</td><td>e5</td></tr><tr><td>2</td><td>Nf3</td><td>Nc6</td></tr><tr><td>3</td><td>Bc4</td><td>Nf6</td></tr>",
        "1. e4 e5 2. Cf3 Cc6 3. Bc4 Cf61-0",
        "1. e4 e5 2. Cf3 Cc6 3. Bc4 Cf6½-½",
        "1. e4 e5 2. Cf3 Cc6 3. Bc4 Cf61/2-1/2",
        "1. e4 e5 2. Cf3 Cc6 3. Bc4 Cf6*",
        "1. e4 e5; 2. Cf3 Cc6; 3. Bc4 Cf6 e o jogo segue",
        "1. e4 e5 2. Cf3 Cc6 3. Bc4 Cf6\nPlanos: d4, Cg5",
        "1. e4 e5 2. Cf3 Cc6 3. Bc4 Cf6\nO roque vem logo, e vale 0,5 ponto.",
        "1. e4 e5 2. Cf3 Cc6 3. Bc4 Cf6\n\n1. Controle o centro\n2. Desenvolva as peças",
    ]
    .into_iter()
    .filter(|text| !matches!(&read_all(text).0[..], [Ok(game)] if moves(game) == ITALIAN))
    .map(|text| (text, outline(text)))
    .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn these_are_refused() {
    let endings = [
        "4. roque roque",
        "4. roque",
        "4. 0-0 roque",
        "4. 0-0 roque pequeno 1-0",
        "4. roque Be7",
        "4. castles",
        "; 4. roque roque",
        "4. Cavalo g5",
        "4. d3 Bispo c5",
        "4. d3 cavalo para d4",
        "4. Cg",
        "4. d3 Bc",
        "4. d3 d",
        "4. d3 d9",
        "4. d3 Bc55",
        "4. 0.0",
        "4. ?c3",
        "4. d3 ?d6",
        "4. d3 \u{fffd}d6",
        "4. \u{e005} c3",
        "4. &#9816;c3",
        "4. d3 N d5",
        "4. <b>N</b>c3",
        "4. <img src=\"n.png\">c3",
        "4. <span data-figurine=\"N\"></span>c3",
        "4. d3 boa Bc5",
        "4. d3\nBia: d6",
        "d3 boa d6 c3",
        "d3 ataca e4. d6 c3 abandonam",
        "d3 e agora d6\nh3",
        "4.d3d65.c3",
        "4. d3 Re4 1-0",
        "1-0\n4. d3 d6",
    ];
    let texts = endings.map(|ending| format!("1. e4 e5 2. Cf3 Cc6 3. Bc4 Cf6 {ending}").replace(" ;", ";"));
    let others = ["1. Cavalo f3 d5\n2. d4 Cf6", "5. d4 d5"].map(str::to_owned);
    let read = texts.into_iter().chain(others).filter(|text| read_all(text).0.iter().all(Result::is_ok));
    let wrong: Vec<_> = read.map(|text| (outline(&text), text)).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn what_is_not_a_move_stays_as_a_comment() {
    assert_outlines(&[
        ("1. e4 0.4s e5 +0.25", "1. e4 { 0.4s } 1... e5 { +0.25 } *"),
        ("1. e4 controla d5", "1. e4 { controla d5 } * | !kept-as-comment"),
        ("<p>1. e4 <i>o <b>melhor</b> lance</i></p>", "1. e4 { o melhor lance } * | !kept-as-comment"),
        ("1. e4 (1. d4 d5 1-0) e5", "1. e4 (1. d4 d5 { 1-0 }) 1... e5 *"),
        ("1. e4 1-0\n\nBela partida.", "1. e4 { Bela partida. } 1-0 | !kept-as-comment"),
    ]);
}

#[test]
fn german_and_french_letters_are_named() {
    for (text, language) in [
        ("1. d4 Sf6 2. c4 e6 3. Sc3 Lb4", Some("de")),
        ("1. e4 e5 2. Ke2 De7 3. Df1 Dh4 4. Sf3", Some("de")),
        ("1. e4 e5 2. Cf3 Cc6 3. Fb5", Some("fr")),
        ("1. e4 e5 2. Nf3 Sc6", None),
    ] {
        let fault = read_all(text).0.remove(0).unwrap_err();
        let named = if let Problem::OtherLetters(language) = fault.problem() { Some(*language) } else { None };
        assert_eq!(named, language, "{text}");
    }
}

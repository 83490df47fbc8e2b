use tabuleiro_host::store::Store;
use tabuleiro_rules::{Letters, Side};

use super::{record, records};
use crate::{Chapter, Person, Studies, studies_in};

const STUDY: &str = r#"[Event "Finais: Oposição"]
[Annotator "Professora \"Bia\""]
[StudyName "Finais"]
[ChapterName "Oposição"]
[ChapterMode "gamebook"]
[Orientation "black"]
[FEN "8/8/4k3/8/4K3/4P3/8/8 w - - 0 1"]

{ Antes <b>de tudo</b> } { [%csl Ge6,Re4][%cal Be6d6] }
1. Kd4 $10 { [%clk 0:05:00] [%eval 0.0] [%anno "x", y] depois } ( { antes } 1. Kf4 $5 $146 Kf6 (1... -- 2. Kg5) ) { entre }
1... Kd6! *

[StudyName "Finais"]
[ChapterName "Só peões"]
[FEN "8/pp3ppp/8/8/3P4/8/PP3PPP/8 b - - 0 1"]

{ [%csl Rd4] Isolado } *

[StudyName "Finais"]
[ChapterName "Vazio"]

*

[StudyName "Finais"]
[Variant "Cruzes"]
[FEN "x1x1x/5/5/5/+1+1+ x"]

1... a5b4 { [%cal Ga1a2] } 2. a1a2 *
"#;

/// Imports a text into a store, and exports it again.
fn through_a_store(text: &str) -> String {
    let store = Store::in_memory().unwrap();
    let studies = Studies::new(&store, Person { is_teacher: true, ..Person::default() });
    let id = studies.create(&studies_in(records(text), "file")).unwrap()[0];
    let name = studies.get(id).unwrap().name;
    studies.read_all(id).unwrap().into_iter().map(|opened| Chapter::from(opened).into_pgn(&name)).collect()
}

#[test]
fn a_study_goes_in_and_out_with_nothing_lost() {
    let exported = through_a_store(STUDY);
    assert_eq!(records(&exported).len(), 4);
    for (before, after) in records(STUDY).iter().zip(records(&exported)) {
        assert_eq!(before.main_line(), after.main_line());
        assert!(before.tags().all(|(name, value)| after.tag(name) == Some(value)), "{exported}");
    }
    let words = exported.split_whitespace().collect::<Vec<_>>().join(" ");
    for kept in ["[%anno \"x\", y]", "[%cal Be6d6]", "({ antes } 1. Kf4 $5 $146", "{ entre }", "[%csl Rd4] Isolado"] {
        assert!(words.contains(kept), "{kept} in {words}");
    }
    assert_eq!(through_a_store(&exported), exported);
}

#[test]
fn comments_keep_their_lines_and_lose_their_wrapping() {
    let comment = |text: &str| record(text).main_line().plies()[0].comment().to_owned();
    let long = "palavra ".repeat(9) + "fim";
    let lines = format!("{long} {long}\n{long}\n\n1. um\n2. dois");
    for (written, meant) in [
        (lines.clone(), lines.clone()),
        (lines.replace('\n', "\r\n"), lines.clone()),
        (format!("{long}\n{long}\n\n\n{long}"), format!("{long} {long}\n\n{long}")),
        ("Planos:\n- d4\n- f4".to_owned(), "Planos:\n- d4\n- f4".to_owned()),
    ] {
        let file = format!("[Event \"Aula\"]\n\n1. e4 {{ {written} }} *");
        let exported = through_a_store(&file);
        assert_eq!([comment(&file), comment(&exported)], [meant.clone(), meant]);
        assert!(exported.lines().all(|line| line.len() < 80), "{exported}");
    }
}

#[test]
fn tags_give_names_sides_and_exercises() {
    let [(name, chapters)] = &studies_in(records(STUDY), "file")[..] else { panic!("one study") };
    let found: Vec<_> = chapters.iter().map(|it| (it.name.as_str(), it.orientation, it.is_exercise)).collect();
    let expected = [("Oposição", Side::Black, true), ("Só peões", Side::Black, false), ("Vazio", Side::White, false)];
    assert_eq!((name.as_str(), &found[..3], found[3].1), ("Finais", &expected[..], Side::Cross));

    let mixed = "[Event \"Táticas: Garfo: 1\"]\n[Site \"https://lichess.org/study/abcdefgh\"]\n\n1. e4 *\n\n\
                 [Event \"Copa: final\"]\n[White \"Ana\"]\n[Black \"Bia\"]\n\n1. d4 *\n\n[Event \"Aula\"]\n\n1. c4 *";
    let studies = studies_in(records(mixed), "file");
    let names = studies.iter().flat_map(|(study, all)| all.iter().map(move |it| format!("{study}/{}", it.name)));
    assert_eq!(names.collect::<Vec<_>>(), ["Táticas/Garfo: 1", "file/Ana – Bia", "file/Aula"]);
}

#[test]
fn no_comment_makes_a_stored_chapter_unreadable() {
    let pieces = [
        "}",
        "{",
        "[Event \"x\"]",
        "\n\n",
        "%",
        "[%",
        "]",
        "1-0",
        "*",
        "(",
        ";",
        "<p>",
        "2. Nf3",
        " ",
        "é",
        "\\",
        "\0",
    ];
    let mut random = fastrand::Rng::with_seed(14);
    for _ in 0..300 {
        let mut game = record("1. e4 (1. d4) e5 *");
        for at in ["", "e2e4", "d2d4"].map(super::path) {
            let mut notes = game.main_line().node(&at).unwrap().notes();
            notes.text = (0..random.usize(..40)).map(|_| pieces[random.usize(..pieces.len())]).collect();
            game.main_line_mut().set_notes(&at, &notes).unwrap();
        }
        let text = game.write(Letters::English);
        assert_eq!(record(&through_a_store(&text)).main_line(), game.main_line(), "{text}");
    }
}

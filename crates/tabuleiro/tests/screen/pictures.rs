//! Each screen in both languages, in the usual window and in a large one.

use crate::{
    common::Home,
    window::{DOWN, ESCAPE, RIGHT, UP, USUAL, Window},
};

/// The text, with the date that changes from day to day hidden.
fn picture(window: &Window) -> String {
    let is_date = |word: &&str| word.len() == 10 && word.chars().all(|c| c.is_ascii_digit() || "-/".contains(c));
    let text = window.text();
    let hidden = text.split(' ').find(is_date).map_or(text.clone(), |date| text.replace(date, "##########"));
    format!("{hidden}\n{}\n", "=".repeat(window.screen().size().1.get().into()))
}

fn tour(language: &str, size: [u16; 2]) -> String {
    let (home, mut pictures) = (Home::new(), String::new());
    let open = |arguments: &str| {
        Window::with(&home, &format!("play {arguments}--lang {language}"), size, &[("NO_COLOR", "1")])
    };
    let mut take = |window: &mut Window, texts: [&str; 2]| {
        pictures += &picture(window.see(texts[usize::from(language == "pt")]));
    };

    let mut window = open("chess --name Ana --opponent-name Bia ");
    window.see("^Q").enter("e4 d5 exd5 e5 f1b5");
    take(window.enter("c7"), ["[p]"; 2]);
    take(window.control('d'), ["^Y"; 2]);
    take(window.control('x').control('r'), ["Resign this", "Desistir desta"]);
    take(window.press(ESCAPE).control('g'), ["MOUSE"; 2]);

    let mut window = open("chess --position 8/P6k/8/8/8/8/8/K7_w_-_-_0_1 ");
    take(window.see("^Q").enter("a7a8"), ["becomes", "vira"]);

    let mut window = open("cruzes --first plus ");
    take(window.see("^Q").enter("c1c2 c5b4 c2b2 a5b4 e5d4 b2b3"), ["<+>"; 2]);

    let mut window = open("chess ");
    take(window.see("^Q").enter("f3 e5 g4 d8h4"), ["0-1"; 2]);
    take(window.control('a').see("%").press(UP), ["Blunder", "2. g4?? "]);

    let mut window = open("");
    take(window.see("^Q").press(&UP.repeat(6)).press(RIGHT), ["5 × 5"; 2]);
    take(window.press(ESCAPE).press(DOWN).press("\r"), ["Ana – Bia"; 2]);
    take(window.press(ESCAPE).press(DOWN).press(DOWN).press("\r"), ["Address", "Endereço"]);
    pictures
}

#[test]
fn in_english() {
    insta::assert_snapshot!(tour("en", USUAL));
}

#[test]
fn in_portuguese() {
    insta::assert_snapshot!(tour("pt", USUAL));
}

#[test]
fn in_a_large_window() {
    insta::assert_snapshot!(tour("pt", [120, 36]));
}

/// Each dot of the board becomes a character, so that the drawings can be seen without colour.
#[test]
fn pieces_grow_with_the_window() {
    let (home, mut pictures) = (Home::new(), String::new());
    for (game, size) in [("chess", [110, 35]), ("chess", [130, 44]), ("cruzes --first plus", USUAL)] {
        let mut window = Window::with(&home, &format!("play {game}"), size, &[]);
        let panel = window.see("Move 1").find("Move 1")[0];
        let dot = |row: u16, column: u16| {
            let cell = window.screen().cell(row / 2, column).unwrap();
            let is_ink = cell.contents() == ["▀", "▄"][usize::from(row % 2)];
            match if is_ink { cell.fgcolor() } else { cell.bgcolor() } {
                vt100::Color::Idx(16 | 124) => '#',
                vt100::Color::Idx(231 | 25) => 'o',
                _ => ' ',
            }
        };
        let rows = (0..2 * size[1]).map(|row| (0..panel).map(|column| dot(row, column)).collect::<String>());
        pictures.extend(rows.filter(|row| !row.trim().is_empty()).map(|row| format!("{}\n", row.trim_end())));
        pictures.push('\n');
    }
    insta::assert_snapshot!(pictures);
}

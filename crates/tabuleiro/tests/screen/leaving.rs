//! However the program ends, the terminal is as it was, and nothing is lost.

use crate::{
    common::Home,
    window::{USUAL, Window},
};

#[test]
fn quitting_and_signals_say_how_to_go_on() {
    for way in ["^C", "^Q", "quit", "click", "TERM", "HUP", "INT"] {
        let home = Home::new();
        let mut window = Window::open(&home, "play chess");
        window.see("Move 1").enter("e4").see("Black to move");
        assert!(window.screen().alternate_screen());
        match way {
            "^C" => window.control('c'),
            "^Q" => window.control('q'),
            "quit" => window.enter(way),
            "click" => window.click_on("^Q Quit"),
            signal => window.signal(signal),
        };
        assert_eq!(window.end(), (0, "The game is saved. To go on: tabuleiro play --resume 1".to_owned()), "{way}");
        Window::open(&home, "play --resume 1").see("Move 1: Black to move");
    }
}

#[test]
fn a_refused_start_leaves_its_reason_on_show() {
    let (status, said) = Window::open(&Home::new(), "play cruzes --size 6").end();
    assert_eq!((status, said.as_str()), (1, Home::new().play("play cruzes --size 6", "").err.trim()));
}

#[test]
fn the_menu_hands_over_to_the_line_console() {
    let home = Home::new();
    let mut window = Window::open(&home, "play");
    window.click_on("Line console").see("Which game").see("\n>").enter("2").see("Board size");
    assert_eq!(window.signal("TERM").end().0, 0);
}

#[test]
fn plain_and_dumb_terminals_get_the_line_console() {
    let home = Home::new();
    for (arguments, term) in [("play chess --plain", "xterm"), ("play chess", "dumb")] {
        let mut window = Window::with(&home, arguments, USUAL, &[("TERM", term)]);
        assert!(!window.see("Type a move (").screen().alternate_screen());
    }
}

#[test]
fn a_finished_position_is_refused_with_its_ending() {
    let home = Home::new();
    for arguments in ["play chess", "play chess --plain", "play"] {
        let (status, said) = Window::open(&home, &format!("{arguments} --position 7k/5Q2/6K1/8/8/8/8/8_b")).end();
        assert!(status == 1 && said.contains("no game to play from that position. Stalemate"), "{said}");
    }
    assert_eq!(home.play("games list --json", "").out, "");
}

//! Games played as people play them.

use std::collections::HashSet;

use crate::{
    common::Home,
    window::{DOWN, ESCAPE, LEFT, RIGHT, UP, USUAL, Window},
};

#[test]
fn a_whole_game_by_mouse_arrows_and_typing() {
    for variables in [&[("NO_COLOR", "1")][..], &[]] {
        let home = Home::new();
        let mut window = Window::with(&home, "play", USUAL, variables);
        window.click_on("The computer").click_on("Other player").press("Bia").press(UP).press("Ana\r");
        // Flipping twice keeps white at the bottom.
        window.see("Move 1: Ana to move").control('f').control('f');
        let [f2, f3, e7, e5] = ["f2", "f3", "e7", "e5"].map(|name| window.square(name));
        window.click(e7).click(f2).click(f3).see("Move 1: Bia to move").drag(e7, e5).see("Move 2: Ana");
        // The cursor starts on f3.
        window.press(&[UP, RIGHT, DOWN, "\r", UP, UP, "\r"].concat()).see("Ana played g4");
        window.enter("Qh5").see("Move 2: Bia").enter("Qh4").see("Game over: 0-1");
        window.press(LEFT).see("At 3 of 4").press(ESCAPE).see("Game over");
        let (status, said) = window.control('q').end();
        assert!(status == 0 && said.ends_with("Bia wins.\n0-1"), "{said}");
        assert!(home.play("games export 1", "").out.contains("1. f3 e5 2. g4 Qh4#"));
    }
}

#[test]
fn undo_hint_draw_resign_and_rematch() {
    let home = Home::new();
    let mut window = Window::open(&home, "play chess --name Ana --opponent-name Bia");
    window.see("Move 1").enter("e4 e5").control('u').see("taken back").see("Move 1: Bia");
    window.control('t').see("Hint:").control('d').see("Bia offers a draw").control('x').see("declined");
    window.control('r').see("Resign this game?").press("\r").enter("e5").see("Move 2: Ana");
    window.enter("resign yes").see("Ana resigned").control('n').see("Move 1: Bia");
    window.click_on("^D Draw").click_on("^Y Accept").see("Game over: 1/2-1/2").see("1½");
    window.control('o').click_on("Saved games").see("Bia – Ana").press("\r").see("Game over: 1/2-1/2");
}

#[test]
fn an_imported_game_is_looked_through_and_reviewed() {
    let home = Home::new();
    home.run(&["games", "import", "-"], "[White \"Zeca\"]\n[Black \"Lu\"]\n\n1. f3 e5 2. g4 Qh4# 0-1");
    let mut window = Window::open(&home, "play");
    window.click_on("Saved games").see("Zeca – Lu").press("\r").see("Game over: 0-1").press(LEFT).see("At 3 of 4");
    window.control('a').see("accuracy").control('o').click_on("Play").see("Move 1");
}

#[test]
fn a_pawn_becomes_what_the_player_chooses() {
    let home = Home::new();
    for answer in ["\t\r", "r\r", "torre\r"] {
        let mut window = Window::open(&home, "play chess --position 8/P6k/8/8/8/8/8/K7_w_-_-_0_1");
        window.see("Move 1").enter("a7 a8").see("The pawn becomes").press(answer).see("a8=R");
    }
}

#[test]
fn the_clock_ticks_and_the_flag_falls_with_no_key_pressed() {
    let home = Home::new();
    let mut window = Window::open(&home, "play chess --clock 0.05+0");
    window.see("Move 1").enter("e4 e5").see("0:00.").see("ran out of time");
}

#[test]
fn the_clocks_stop_in_the_menu() {
    let home = Home::new();
    let mut window = Window::open(&home, "play chess --clock 0.05+60");
    window.see("Move 1").enter("e4").control('o').see("Saved games");
    // Longer than black has left.
    std::thread::sleep(std::time::Duration::from_millis(3500));
    window.click_on("Saved games").see("unfinished").press("\r").enter("e5").see("Move 2: White to move");
}

#[test]
fn a_large_board_scrolls_with_the_cursor_and_a_small_window_says_so() {
    let home = Home::new();
    let mut window = Window::open(&home, "play cruzes --size 41 --first plus");
    window.see("Move 1").press(&UP.repeat(45)).see("41 ").press(&RIGHT.repeat(45)).see(" ao");
    window.resize([30, 8]).see("Make the window").resize([60, 20]).see("Move 1").resize([170, 50]).see(" a  b  c");
}

#[test]
fn each_kind_of_terminal_gets_only_the_colours_that_it_has() {
    let home = Home::new();
    for (variable, kind) in [
        (("COLORTERM", "truecolor"), "true"),
        (("TERM", "screen-256color"), "256"),
        (("TERM", "linux"), "16"),
        (("NO_COLOR", "1"), "none"),
    ] {
        let mut window = Window::with(&home, "play chess", USUAL, &[variable]);
        let screen = window.see("Move 1").screen();
        let cells = (0..24).flat_map(|row| (0..80).filter_map(move |column| screen.cell(row, column)));
        let kinds = cells.flat_map(|cell| [cell.fgcolor(), cell.bgcolor()]).map(|colour| match colour {
            vt100::Color::Default => "none",
            vt100::Color::Idx(..16) => "16",
            vt100::Color::Idx(_) => "256",
            vt100::Color::Rgb(..) => "true",
        });
        assert_eq!(kinds.collect::<HashSet<_>>(), HashSet::from(["none", kind]));
    }
}

#[test]
fn two_people_meet_on_a_server() {
    let homes = [Home::new(), Home::new(), Home::new()];
    let mut server = homes[0].start("serve --port 0 --socket-port 0");
    let line = server.until("join 127.0.0.1:");
    let address = line.split_whitespace().find(|word| word.starts_with("127.0.0.1:")).unwrap();

    let mut ana = Window::open(&homes[1], &format!("join {address} --name Ana"));
    ana.click_on("Start a new table").click_on("Whoever has the code").see("Anyone on");
    ana.click_on("Play").see("Waiting for an opponent");
    // Her own table, joined by its code, gives her the same seat back.
    let code = ana.text().split_once("Chess · ").unwrap().1.lines().next().unwrap().to_owned();
    ana.control('o').click_on("Join a table").see("Table code").enter(&code).see("Waiting for an opponent");
    let mut bia = Window::open(&homes[2], "play --name Bia");
    bia.click_on("Join a server").see("Address").enter(address).click_on("free seat: Black").see("Ana to move");
    ana.see("Ana to move").enter("e4");
    bia.see("Bia to move").control('t').see("There are no hints").control('a').see("That has to wait");
    assert_eq!(bia.control('q').end().0, 0);
    ana.see("away");
    Window::open(&homes[2], &format!("join {address}")).see("Bia to move").enter("resign yes").see("Game over");
    ana.see("Game over: 1-0");
}

#[test]
fn no_keys_or_clicks_at_any_size_break_it() {
    let mut dice = fastrand::Rng::with_seed(8);
    let keys = [
        UP, DOWN, LEFT, RIGHT, "\r", "\r", "\t", "e", "4", ",", ".", "界", "\x15", "\x12", "\x19", "\x0e", "\x06",
        "\x07",
    ];
    for (arguments, size) in [("chess", [60, 20]), ("cruzes --size 99", [61, 21]), ("cruzes --lang pt", [90, 30])] {
        let home = Home::new();
        let mut window = Window::with(&home, &format!("play {arguments}"), size, &[]);
        window.see("^Q");
        for _ in 0..100 {
            window
                .press(keys[dice.usize(..keys.len())])
                .press("\t\x1b[Z")
                .click([dice.u16(..size[0]), dice.u16(..size[1] - 3)]);
        }
        assert_eq!(window.control('q').end().0, 0);
    }
}

#[test]
fn a_saved_game_shows_its_comments_and_variations() {
    let home = Home::new();
    home.run(&["games", "import", "-"], "1. e4 e5 {Solid} (1... c5 {Sharp} 2. Nf3) 2. Bc4 1-0");
    let mut window = Window::open(&home, "play");
    window.click_on("Saved games").see("1-0").press("\r").see("Game over").press(LEFT).see("Solid");
    window.press(DOWN).see("In a variation").see("Sharp").press(RIGHT).see("White played Nf3");
    window.press(ESCAPE).see("Solid").press(ESCAPE).see("Game over").see("Bc4");
}

#[test]
fn a_waiting_table_is_closed_and_one_that_was_left_is_not_resumed() {
    let homes = [Home::new(), Home::new()];
    let mut server = homes[0].start("serve --port 0 --socket-port 0");
    let line = server.until("join 127.0.0.1:");
    let join = format!("join {}", line.split_whitespace().find(|word| word.starts_with("127.0.0.1:")).unwrap());

    let mut ana = Window::open(&homes[1], &join);
    ana.click_on("Start a new table").click_on("Play").see("Waiting for an opponent");
    ana.control('x').see("The table was closed").click_on("Play").see("Waiting for an opponent");
    let code = ana.text().split_once("Chess · ").unwrap().1.lines().next().unwrap().to_owned();
    assert_eq!(ana.control('o').see("Join a table").control('q').end().0, 0);

    assert!(homes[1].play(&join, "").out.contains("Welcome"));
    assert!(homes[1].play(&format!("{join} {code}"), "").out.contains("Waiting for an opponent"));
}

#[test]
fn moves_are_tried_by_mouse_keys_and_typing_and_one_key_returns() {
    let home = Home::new();
    let lesson = format!("1. e4 {{ {}The end. }} e5 (1... c5 $14) 2. Bc4 *", "A long comment. ".repeat(40));
    home.run(&["games", "import", "-"], &lesson);
    let mut window = Window::open(&home, "games show");
    window.see("try it").press(RIGHT).see("to read it all").press(";").see("The end.").press(ESCAPE);
    window.press(RIGHT).see("Instead: 1... c5").press("\r").see("B20 Sicilian").see("White is slightly better");
    let [from, to] = ["g1", "f3"].map(|name| window.square(name));
    window.drag(from, to).see("White played Nf3").enter("Ke7").see("e7 is taken").enter("d6").see("Modern Variations");
    window.press(ESCAPE).see("At 2 of 3").see("c5 += 2. Nf3 d6");
    window
        .press(&format!(" {LEFT}{DOWN}{DOWN}\r{UP}\r"))
        .see("In a variation")
        .click_on("Back to the game")
        .see("At 2 of 3");
    assert_eq!(window.control('q').end(), (0, String::new()));
    assert!(!home.run(&["games", "export"], "").out.contains("Nf3"));
}

#[test]
fn a_review_opens_at_its_first_mistake_with_the_better_line() {
    let home = Home::new();
    home.run(&["games", "import", "-"], "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0");
    let mut window = Window::open(&home, "review --step --nodes 2000");
    window.see("^Q").press("\x1b[F").press(UP).see("3... Nf6??").see("Blunder").see("Instead: 3...");
    window.press("\r").see("In the game: 3... Nf6??").press(ESCAPE).see("At 6 of 7");
    assert!(window.control('q').end().1.contains("Turning points"));
}

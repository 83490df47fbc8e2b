//! The course's routes: whose the stars are, and that they last.

use serde_json::{Value, json};

use crate::{client::Server, common::Home, visitor::Visitor};

fn step(visitor: &mut Visitor, lesson: &str, exercise: &str, number: u32, action: Value) -> Value {
    let step = json!({"exercise": exercise, "attempt": 7, "step": number, "path": [], "action": action});
    visitor.ok(&format!("course/{lesson}/steps"), step)
}

fn stars(visitor: &mut Visitor, lesson: &str) -> Value {
    visitor.ok(&format!("course/{lesson}"), Value::Null)["stars"].take()
}

/// Someone who has loaded the page, and so has its cookie.
fn browser(server: &Server, number: u128) -> Visitor {
    let mut visitor = Visitor::stranger(server);
    visitor.cookies.insert("tabuleiro-browser".into(), format!("{number:032x}"));
    visitor
}

#[test]
fn stars_outlive_a_crash_and_a_step_sent_twice_counts_once() {
    let home = Home::new();
    let server = Server::start(&home);
    let mut family = browser(&server, 1);
    let shown = family.ok("course/mate", Value::Null);
    assert!(shown["exercises"][3]["frames"].as_array().is_some_and(|frames| frames.len() == 1), "no answer is sent");
    assert_eq!(step(&mut family, "mate", "rook", 0, json!({"move": "h1g2"}))["verdict"], "refused");
    for _ in 0..2 {
        assert_eq!(step(&mut family, "mate", "rook", 1, json!({"move": "h1h7"}))["text"], "That is not check.");
    }
    for _ in 0..2 {
        assert_eq!(step(&mut family, "mate", "rook", 2, json!({"move": "h1h8"}))["stars"], 2);
    }
    drop(server);

    let server = Server::start(&home);
    assert_eq!(stars(&mut browser(&server, 1), "mate"), json!([0, 0, 2, 0, 0, 0]));
    assert_eq!(browser(&server, 1).ok("course", Value::Null)["next"], "mate");
    assert_eq!(stars(&mut browser(&server, 2), "mate"), json!([0, 0, 0, 0, 0, 0]));
}

#[test]
fn a_members_stars_are_merged_and_erased_with_them() {
    let home = Home::new();
    let server = Server::start(&home);
    let mut teacher = Visitor::teacher(&server, &home);
    let [mut ana, mut twin] = ["Ana Luz", "Ana da Luz"].map(|name| teacher.pupil(json!({"name": name})));
    step(&mut ana, "check", "rook", 0, json!("hint"));
    step(&mut ana, "check", "rook", 1, json!({"move": "b2b6"}));
    step(&mut twin, "check", "bishop", 0, json!({"move": "f1b5"}));
    teacher.ok("club/merge", json!({"kept": {"id": ana.id, "version": 0}, "gone": {"id": twin.id, "version": 0}}));
    assert_eq!(stars(&mut ana, "check"), json!([2, 3, 0, 0, 0]));

    teacher.ok("club/erase", json!({"members": [{"id": ana.id, "version": 1}]}));
    let db = rusqlite::Connection::open(home.path().join("games.sqlite")).unwrap();
    assert_eq!(db.query_row("SELECT count(*) FROM course_log", [], |row| row.get::<_, i64>(0)).unwrap(), 0);
}

#[test]
fn a_step_that_fits_no_exercise_is_refused_and_a_lesson_becomes_a_study() {
    let home = Home::new();
    let server = Server::start(&home);
    let mut family = browser(&server, 1);
    let mut status = |lesson: &str, exercise: &str, path: Vec<&str>| {
        let step = json!({"exercise": exercise, "attempt": 1, "step": 0, "path": path, "action": "hint"});
        family.ask(&format!("course/{lesson}/steps"), step).0
    };
    assert_eq!([status("nothing", "up", vec![]), status("rook", "example", vec![])], [404; 2]);
    assert_eq!([status("rook", "up", vec!["a1a2"]), status("rook", "up", vec!["d2d3"; 999])], [422; 2]);

    for (lesson, chapters) in [("rook", 6), ("fork", 6), ("plus", 5)] {
        let file = family.ok(&format!("course/{lesson}/pgn?lang=pt"), Value::Null);
        let (_, added) = family.send("studies/import?letters=en", file["pgn"].as_str().map(str::as_bytes));
        let added: Value = serde_json::from_slice(&added).unwrap();
        assert_eq!([&added["chapters"], &added["faulty"]], [chapters, 0], "{added}");
    }
}

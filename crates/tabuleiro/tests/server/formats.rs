//! A club that was stored in each format opens whole.

use std::fs;

use serde_json::{Value, json};

use crate::{client::Server, common::Home, visitor::Visitor};

const FORMAT_2: &[u8] = include_bytes!("../fixtures/format-2.sqlite");

#[test]
fn format_2_opens_whole() {
    let home = Home::new();
    fs::write(home.path().join("games.sqlite"), FORMAT_2).unwrap();
    let mut kept =
        [["club", "list", "--json"], ["games", "list", "--json"]].map(|call| home.run(&call, "").out).concat();

    let server = Server::start(&home);
    let (mut teacher, mut ana) = (Visitor::teacher(&server, &home), Visitor::stranger(&server));
    ana.ok("club/enter", json!({"code": "SJ3PDGDT"}));
    kept += &format!("{}\n", ana.ok("club/members/1", Value::Null)["graphs"]);
    kept += &String::from_utf8(teacher.send("events/1/trf", None).1).unwrap().replace('\r', "");
    // The event's date is written in the local time zone.
    kept = kept.replace("042 2026/12/26", "042 2026/12/25");
    for reader in [&mut teacher, &mut ana] {
        kept += reader.ok("studies/1/pgn", Value::Null)["pgn"].as_str().unwrap();
    }
    insta::assert_snapshot!(kept);
}

#[test]
fn format_2_keeps_what_was_learnt_and_a_backup_of_it_is_restored_whole() {
    let home = Home::new();
    let server = Server::start(&home);
    let (mut teacher, mut ana) = (Visitor::teacher(&server, &home), Visitor::stranger(&server));
    assert_eq!(teacher.send("club/restore?replace=true", Some(FORMAT_2)).0, 200);
    ana.ok("club/enter", json!({"code": "SJ3PDGDT"}));

    assert_eq!(ana.ok("course/check", Value::Null)["stars"], json!([2, 3, 0, 0, 0]));
    let puzzles = ana.ok("puzzles/progress/1", Value::Null)[0].take();
    assert_eq!([&puzzles["tried"], &puzzles["solved"]], [1, 0]);
    assert_eq!(ana.ok("my-match", json!({"game": "chess"}))["rating"], 440);
    assert_eq!(ana.ok("homework/own", Value::Null).as_array().unwrap().len(), 3);
    for (id, marks, wrong) in [
        (1, json!([false, true, null, null, null]), "b2b3"),
        (2, json!([false, null]), "e1d1"),
        (3, json!([null, false]), "a1a7"),
    ] {
        let report = teacher.ok("homework/report", json!({"of": "homework", "id": id}));
        assert_eq!(
            [&report["pupils"][0]["standing"]["marks"], &report["pupils"][1]["name"]],
            [&marks, &json!("Beto Lima")]
        );
        assert_eq!(report["stumbles"][0]["tries"][0]["move"], wrong);
    }
}

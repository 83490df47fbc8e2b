//! A club that was stored in each format opens whole.

use std::fs;

use serde_json::{Value, json};

use crate::{client::Server, common::Home, visitor::Visitor};

#[test]
fn format_2_opens_whole() {
    let home = Home::new();
    fs::write(home.path().join("games.sqlite"), include_bytes!("../fixtures/format-2.sqlite")).unwrap();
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

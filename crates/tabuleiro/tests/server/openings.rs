//! Openings at a table, and on a member's page.

use std::cell::Cell;

use serde_json::{Value, json};

use crate::{
    client::{Server, Table},
    common::Home,
    visitor::Visitor,
};

fn table([white, black]: [&Visitor; 2], moves: &str) -> Table {
    let seats = Cell::new([white, black]);
    let connect = || seats.replace([black, white])[0].websocket();
    let mut table = Table::new(&connect, json!({"game": "chess", "side": "white"}));
    table.play(moves);
    table
}

/// Each request is sent by the seat with that index, once it is allowed.
fn send(table: &mut Table, requests: &[(usize, &str)]) {
    table.players[requests[0].0].ask(requests[0].1);
    for &(seat, request) in &requests[1..] {
        table.players[seat].until_allowed(request).ask(request);
    }
}

#[test]
fn a_state_names_the_opening_and_a_takeback_unnames_it() {
    let home = Home::new();
    let server = Server::start(&home);
    let anyone = Visitor::stranger(&server);
    let mut table = table([&anyone, &anyone], "g1f3 b8c6 e2e4 e7e5 f1c4");
    assert_eq!(table.state["opening"], json!({"eco": "C50", "en": "Italian Game", "pt": "Abertura Italiana"}));
    send(&mut table, &[(0, "offer-takeback"), (1, "accept-takeback")]);
    assert_eq!(table.players[0].until(json!({"ply": 4}))["opening"]["eco"], "C44");
}

#[test]
fn a_member_and_the_teacher_alone_see_how_they_score() {
    let home = Home::new();
    let server = Server::start(&home);
    let mut teacher = Visitor::teacher(&server, &home);
    let [mut ana, mut bia] = ["Ana", "Bia"].map(|name| teacher.pupil(json!({"name": name})));
    for (players, moves, ending) in [
        ([&ana, &bia], "e2e4 c7c5 c2c3 h7h6", &[(1, "resign")][..]),
        ([&ana, &bia], "e2e4 c7c5", &[(0, "offer-draw"), (1, "accept-draw")]),
        ([&ana, &bia], "e2e4 e7e6", &[(0, "resign")]),
        // The move that ends the game is the one that names it.
        ([&bia, &ana], "f2f3 e7e5 g2g4 d8h4", &[]),
    ] {
        let mut table = table(players, moves);
        if !ending.is_empty() {
            send(&mut table, ending);
            table.players[0].until(json!({"status": "over"}));
        }
    }
    let _unfinished = table([&ana, &bia], "d2d4");

    let score = |name, [wins, draws, losses]: [u8; 3], lines: &[Value]| json!({"name": name, "wins": wins, "draws": draws, "losses": losses, "lines": lines});
    let sicilians = [score("B20 Defesa Siciliana", [0, 1, 0], &[]), score("B22 Variante Alapin", [1, 0, 0], &[])];
    let french = score("Defesa Francesa", [0, 0, 1], &[score("C00 Defesa Francesa", [0, 0, 1], &[])]);
    let barnes = score("Abertura Barnes", [1, 0, 0], &[score("A00 Mate do Louco", [1, 0, 0], &[])]);
    let expected = json!([
        {"side": "white", "families": [score("Defesa Siciliana", [1, 1, 0], &sicilians), french]},
        {"side": "black", "families": [barnes]},
    ]);
    let path = format!("openings/{}?lang=pt", ana.id);
    assert_eq!([ana.ok(&path, Value::Null), teacher.ok(&path, Value::Null)], [expected.clone(), expected]);
    assert_eq!([bia.ask(&path, Value::Null).0, Visitor::stranger(&server).ask(&path, Value::Null).0], [403; 2]);
}

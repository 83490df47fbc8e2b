//! A real server whose store is shared, locked or taken away.

use serde_json::json;

use crate::{
    client::{Server, Table},
    common::Home,
};

fn is_healthy(server: &Server) -> bool {
    server.get("/healthz", "Host: localhost").starts_with("HTTP/1.0 200")
}

#[test]
fn two_programs_never_play_one_game() {
    let home = Home::new();
    let (first, second) = (Server::start(&home), Server::start(&home));
    let mut table = Table::new(&|| first.tcp(), json!({"game": "chess"}));
    table.play("e2e4");
    assert_eq!(second.tcp().send(table.resume(1)).refusal(), "game-in-use");
    drop(first);

    let third = Server::start(&home);
    let mut rivals = [second.tcp(), third.tcp()];
    for rival in &mut rivals {
        rival.send(table.resume(1));
    }
    let mut answers = rivals.map(|mut rival| rival.next().unwrap()).map(|answer| answer["error"].to_string());
    answers.sort();
    assert_eq!(answers, ["\"game-in-use\"", "null"]);
}

#[test]
fn a_locked_store_stops_the_clocks_and_stalls_nobody() {
    let home = Home::new();
    let server = Server::start(&home);
    let mut table = Table::new(&|| server.tcp(), json!({"game": "chess", "clock": {"initial_ms": 600_000}}));
    let other = rusqlite::Connection::open(home.path().join("games.sqlite")).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    let [white, black] = &mut table.players;
    white.send(json!({"type": "move", "move": "e2e4"}));
    // Both come while the move is still waiting for the lock.
    black.ask("ping").until(json!({"type": "pong"}));
    black.until(json!({"clock_running": false, "ply": 0}));
    drop(other);
    black.until(json!({"clock_running": true, "ply": 1}));
}

#[cfg(unix)]
#[test]
fn moves_are_refused_while_the_database_is_elsewhere_and_it_is_whole_there() {
    let (home, elsewhere) = (Home::new(), Home::new());
    let server = Server::start(&home);
    let mut table = Table::new(&|| server.tcp(), json!({"game": "chess"}));
    table.play("e2e4");
    let (here, there) = (home.path().join("games.sqlite"), home.path().join("moved.sqlite"));
    std::fs::rename(&here, &there).unwrap();
    assert_eq!(table.mover().send(json!({"type": "move", "move": "e7e5"})).refusal(), "not-saved");
    assert!(!is_healthy(&server));
    std::fs::copy(&there, elsewhere.path().join("games.sqlite")).unwrap();
    assert!(elsewhere.play("games list --json", "").out.contains("\"plies\":1"));

    std::fs::rename(&there, &here).unwrap();
    table.play("e7e5");
    assert!((0..100_000).any(|_| is_healthy(&server)));
}

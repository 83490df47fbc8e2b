//! Limits, and clients that misbehave.

use serde_json::json;

use crate::{
    client::{Server, Table},
    common::Home,
};

#[test]
fn every_bad_request_is_answered_with_its_cause() {
    let home = Home::new();
    let server = Server::start(&home);
    for mut client in [server.tcp(), server.websocket()] {
        for (text, error, said) in [
            ("{", "bad-json", "one JSON object"),
            (&"[".repeat(50_000), "bad-json", "one JSON object"),
            ("{}", "bad-request", "\"type\""),
            (r#"{"type":"dance"}"#, "unknown-request", "\"dance\""),
            (r#"{"type":"join"}"#, "bad-request", "needs the field \"code\""),
            (r#"{"type":"create","game":"chess","size":-1}"#, "bad-request", "\"size\" has a value"),
            (r#"{"type":"create","game":"go","lang":"pt"}"#, "bad-request", "O campo \"game\""),
            (r#"{"type":"resign"}"#, "no-table", "Você ainda não"),
            (&"x".repeat(70_000), "too-long", "64 KB"),
        ] {
            let answer = client.send_text(text).next().unwrap();
            assert!(answer["error"] == error && answer["message"].as_str().unwrap().contains(said), "{answer}");
        }
        assert_eq!(client.next(), None);
    }
}

#[test]
fn a_guesser_is_sent_away_and_a_neighbour_is_not() {
    let home = Home::new();
    let server = Server::start(&home);
    let mut guesser = server.tcp();
    for _ in 0..20 {
        assert_eq!(guesser.send(json!({"type": "watch", "code": "ZZZZZZ"})).refusal(), "no-such-table");
    }
    assert_eq!((guesser.refusal().as_str(), guesser.next()), ("too-many-guesses", None));
    Table::new(&|| server.tcp(), json!({"game": "chess"})).play("e2e4");
}

#[test]
fn a_flood_is_answered_in_full_while_others_play() {
    let home = Home::new();
    let server = Server::start(&home);
    let mut flooder = server.tcp();
    flooder.send_text(&[r#"{"type":"ping"}"#; 900].join("\n"));
    Table::new(&|| server.tcp(), json!({"game": "chess"})).play("e2e4 e7e5");
    assert!((0..900).all(|_| flooder.next() == Some(json!({"type": "pong"}))));
}

#[test]
fn a_spectator_who_never_reads_holds_nobody_up() {
    let home = Home::new();
    let server = Server::start(&home);
    let (mut table, mut stalled) =
        (Table::new(&|| server.tcp(), json!({"game": "cruzes", "size": 99, "first": "plus"})), server.tcp());
    stalled.send(json!({"type": "watch", "code": table.seats[0]["code"]}));
    table.play(&["a1a2 a99b98 a2a1 b98a99"; 150].join(" "));
    assert_eq!(table.state["ply"], 600);
}

#[test]
fn a_full_server_and_a_busy_port_say_so() {
    let home = Home::new();
    let server = Server::with(&home, "--port 0 --socket-port 0 --max-connections 1");
    let _first = server.tcp();
    assert_eq!(server.tcp().refusal(), "server-full");
    assert!(server.get("/healthz", "Host: localhost").starts_with("HTTP/1.0 503"));

    let second = home.play(&format!("serve --port 0 --socket-port {}", server.port), "");
    assert!(second.status == Some(1) && second.err.contains("already in use") && second.err.contains("--socket-port"));
}

#[test]
fn other_sites_are_refused_and_metrics_count() {
    let home = Home::new();
    let server = Server::start(&home);
    for headers in ["Host: localhost\r\nOrigin: http://other.invalid", "Host: other.invalid"] {
        assert!(server.get("/ws", headers).starts_with("HTTP/1.0 403"));
    }
    Table::new(&|| server.websocket(), json!({"game": "chess"})).play("e2e4 e7e5");
    assert!(server.get("/metrics", "Host: localhost").contains("\ntabuleiro_moves_total 2\n"));
}

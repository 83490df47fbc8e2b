//! Limits, and clients that misbehave.

use serde_json::{Value, json};

use crate::{
    client::{Server, Table},
    common::Home,
    visitor::Visitor,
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
            (r#"{"type":"create","game":"chess","clock":{"initial_ms":0.5}}"#, "bad-request", "\"clock.initial_ms\""),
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
fn a_flood_is_slowed_and_answered_in_full_while_others_play() {
    let home = Home::new();
    let server = Server::start(&home);
    let mut flooder = server.tcp();
    let began = std::time::Instant::now();
    flooder.send_text(&[r#"{"type":"ping"}"#; 900].join("\n"));
    Table::new(&|| server.tcp(), json!({"game": "chess"})).play("e2e4 e7e5");
    assert!((0..900).all(|_| flooder.next() == Some(json!({"type": "pong"}))));
    // 600 go at once, and the rest at 300 a second. A slow machine can only add to this.
    assert!(began.elapsed().as_millis() >= 950);
}

#[test]
fn whole_numbers_may_have_a_point_and_a_level_may_be_a_number() {
    let home = Home::new();
    let server = Server::start(&home);
    let create = r#"{"type":"create","game":"chess","opponent":3,"clock":{"initial_ms":60000.0,"increment_ms":2e3}}"#;
    let state = server.tcp().send_text(create).until(json!({"type": "state"}));
    assert_eq!(state["players"]["black"]["computer"], "3");
    assert_eq!(state["time_control"]["white"], json!({"initial_ms": 60_000, "increment_ms": 2000}));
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

#[test]
fn only_the_owner_may_let_other_devices_in() {
    let home = Home::new();
    let server = Server::start(&home);
    let mut teacher = Visitor::teacher(&server, &home);
    for mut other in [teacher.pupil(json!({"name": "Ana"})), Visitor::stranger(&server)] {
        assert_eq!(other.ask("network", json!({"open": true})).0, 403);
        assert_eq!(other.ask("network", Value::Null).0, 403);
    }
    let status = teacher.ok("network", Value::Null);
    assert_eq!((&status["open"], &status["addresses"]), (&json!(false), &json!([])));
}

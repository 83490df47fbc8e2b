//! Golden files of what programs rely on: flags, JSON and socket messages. They may gain lines, and never lose any.

#[allow(dead_code)]
#[path = "../server/client.rs"]
mod client;
#[path = "../common/mod.rs"]
mod common;

use std::{
    fs,
    io::{BufReader, Write},
    net::TcpListener,
};

use client::{Client, Server};
use common::Home;
use serde_json::{Value, json};

/// Values that differ from run to run, or that are wording. Only their type is promised.
const UNFIXED: [&str; 7] = ["code", "token", "message", "explanation", "updated_ms", "clock", "file"];

/// One line for each field, so that an addition is a new line and a break is a changed one.
fn lines(value: &Value, unfixed: &[&str]) -> String {
    let show = |key: &String, value: &Value| match value {
        Value::Null => "null".to_owned(),
        _ if !UNFIXED.contains(&key.as_str()) && !unfixed.contains(&key.as_str()) => value.to_string(),
        Value::Object(fields) => format!("<object with {:?}>", fields.keys().collect::<Vec<_>>()),
        Value::Array(_) => "<array>".to_owned(),
        Value::Number(_) => "<number>".to_owned(),
        _ => "<string>".to_owned(),
    };
    value.as_object().unwrap().iter().map(|(key, value)| format!("    {key}: {}\n", show(key, value))).collect()
}

#[test]
fn json_of_the_commands() {
    let (home, mut golden) = (Home::new(), String::new());
    home.play("play chess --name Ana", "f3,e5,g4,Qh4");
    for (arguments, input) in [
        ("inspect chess --moves e2e4", ""),
        ("inspect cruzes --moves c1c2", ""),
        ("inspect chess --moves e2e5", ""),
        ("check -", "[White \"Ana\"]\n\n1. e4 e5 1-0\n\n[White \"Bia\"]\n\n1. e5 *\n"),
        ("games list", ""),
        ("solve", "x1x1x/5/5/5/+1+1+ +\nx\n"),
        ("solve --totals", ""),
        ("predict", "{\"moves\": [\"e2e4\", \"f7f6\", \"d1h5\"], \"rating\": 1500}\n{\"moves\": [\"e2e5\"]}\nx\n"),
        ("standings - --tiebreaks BH/C1,SB", "001 1 Ana 1.0 1 2 w 1\n001 2 Bia 0.0 2 1 b 0\n"),
        ("arena cruzes --player perfect --player perfect --random-moves 0", ""),
    ] {
        let ran = home.run(&format!("{arguments} --json").split(' ').collect::<Vec<_>>(), input);
        for line in ran.out.lines() {
            golden += &format!(
                "{arguments} (status {})\n{}",
                ran.status.unwrap(),
                lines(&serde_json::from_str(line).unwrap(), &[])
            );
        }
    }
    let review: Value = serde_json::from_str(&home.play("review --nodes 2000 --json", "").out).unwrap();
    let judged =
        lines(&review["moves"][2], &["best", "line", "line_notation", "chances", "drop", "accuracy", "brief", "cause"]);
    insta::assert_snapshot!(format!(
        "{golden}review\n{}review, one move\n{judged}",
        lines(&review, &["moves", "accuracy"])
    ));
}

#[test]
fn json_of_the_puzzles() {
    let (home, mut golden) = (Home::new(), String::new());
    let game = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. d3 *";
    let asked = r#"{"position": "7k/8/5K2/8/8/8/8/6Q1 w - -", "solution": ["g1g7"]}"#;
    for (arguments, input) in [
        ("find -", game),
        ("import -", game),
        ("list --themes imported", ""),
        ("themes cruzes", ""),
        ("describe", asked),
        ("describe", &asked.replace("g1g7", "g1f3")),
    ] {
        let ran = home.run(&format!("puzzles {arguments} --json").split(' ').collect::<Vec<_>>(), input);
        let first = serde_json::from_str(ran.out.lines().next().unwrap()).unwrap();
        golden +=
            &format!("{arguments} (status {})\n{}", ran.status.unwrap(), lines(&first, &["rating", "count", "name"]));
    }
    insta::assert_snapshot!(golden);
}

#[test]
fn messages_of_the_socket() {
    let home = Home::new();
    let server = Server::start(&home);
    let (mut ana, mut bia, mut golden) = (server.tcp(), server.tcp(), String::new());
    let mut say = |client: &mut Client, request: Value, answers: &[&str], unfixed: &[&str]| {
        golden += &format!("→\n{}", lines(&request, &[]));
        // A ping first flushes what the other player's requests have caused.
        client.ask("ping").until(json!({"type": "pong"}));
        client.send(request);
        let heard: Vec<_> = answers.iter().map(|kind| client.until(json!({"type": kind}))).collect();
        heard.iter().for_each(|update| golden += &format!("←\n{}", lines(update, unfixed)));
        heard[0].clone()
    };
    // After the first states, only what each request changes is of interest.
    let rest = ["board", "legal", "last", "players", "time_control", "captured", "conversions"];
    say(&mut ana, json!({"type": "hello", "lang": "pt"}), &["welcome"], &["version"]);
    let create = json!({"type": "create", "game": "chess", "name": "Ana", "side": "white", "listed": true,
        "position": "4k3/8/8/3p4/4P3/8/8/4K2R w K - 0 1", "clock": {"initial_ms": 600_000, "increment_ms": 1000}});
    let seat = say(&mut ana, create, &["seat", "state"], &[]);
    let lobby = say(&mut bia, json!({"type": "lobby"}), &["lobby"], &["tables"]);
    say(&mut bia, json!({"type": "join", "code": seat["code"], "name": "Bia"}), &["seat", "state"], &[]);
    say(&mut ana, json!({"type": "select", "square": "e4"}), &["selected"], &[]);
    say(&mut ana, json!({"type": "move", "move": "e4e6"}), &["error"], &[]);
    say(&mut ana, json!({"type": "move", "move": "e4d5", "version": 0}), &["state"], &[]);
    say(&mut ana, json!({"type": "offer-draw"}), &["state"], &rest);
    say(&mut bia, json!({"type": "resign"}), &["state"], &rest);
    say(&mut ana, json!({"type": "look", "ply": 0}), &["view"], &rest);
    say(&mut ana, json!({"type": "leave"}), &["left"], &[]);
    let create = json!({"type": "create", "game": "cruzes", "both_seats": true, "position": "x4/2xx1/5/2+2/+3+ +"});
    say(&mut ana, create, &["seat", "state"], &[]);
    say(&mut ana, json!({"type": "values"}), &["values"], &[]);
    say(&mut ana, json!({"type": "hint"}), &["hint"], &[]);
    insta::assert_snapshot!(format!("{golden}a table in the lobby\n{}", lines(&lobby["tables"][0], &[])));
}

#[test]
fn commands_and_flags() {
    fn walk(home: &Home, path: &str) -> String {
        let help = home.play(format!("{path} --help").trim(), "").out;
        let section = |heading: &str| -> Vec<String> {
            let lines = help.lines().skip_while(|line| *line != heading).skip(1).take_while(|line| !line.is_empty());
            lines
                .filter(|line| !line.starts_with("       "))
                .map(|line| line.trim().split("  ").next().unwrap().to_owned())
                .collect()
        };
        assert!(help.contains("\nExamples:\n") || path.trim().contains(' '), "{path} has no example");
        let own: String = [section("Arguments:"), section("Options:")]
            .concat()
            .iter()
            .map(|flag| format!("tabuleiro{path} {flag}\n"))
            .collect();
        own + &section("Commands:")
            .iter()
            .filter(|name| *name != "help")
            .map(|name| walk(home, &format!("{path} {name}")))
            .collect::<String>()
    }
    insta::assert_snapshot!(walk(&Home::new(), ""));
}

#[test]
fn an_unfinished_tournament_of_format_1_resumes() {
    let (home, journal) = (Home::new(), include_str!("../fixtures/arena-1/unfinished.jsonl"));
    fs::create_dir(home.path().join("arena")).unwrap();
    // Half a line at the end, as a crash leaves it.
    fs::write(home.path().join("arena/unfinished.jsonl"), format!("{journal}{{\"number\":")).unwrap();
    let pgn = home.path().join("games.pgn");
    let ran =
        home.play(&format!("arena cruzes --player 1 --player random --games 4 --seed 1 --pgn {}", pgn.display()), "");
    assert!(ran.err.contains(&format!("Resuming after {} of 4", journal.lines().count() - 1)), "{}", ran.err);
    let first: Value = serde_json::from_str(journal.lines().nth(1).unwrap()).unwrap();
    assert!(fs::read_to_string(pgn).unwrap().starts_with(first["pgn"].as_str().unwrap()));
}

#[test]
fn a_seat_of_format_1_is_taken_back() {
    let (home, listener) = (Home::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    fs::create_dir(home.path().join("seats")).unwrap();
    fs::write(home.path().join("seats/seat.json"), include_str!("../fixtures/seat-1.json")).unwrap();
    let _joining = home.start(&format!("join {}", listener.local_addr().unwrap()));
    let (mut stream, _) = listener.accept().unwrap();
    writeln!(stream, "Tabuleiro").unwrap();
    let asked = Client::Tcp(BufReader::new(stream)).until(json!({"type": "resume"}));
    assert_eq!((&asked["code"], &asked["token"]), (&json!("K7QX2M"), &json!("0123456789abcdef0123456789abcdef")));
}

//! Every error code is documented, and is provoked by a test.

use std::{fs, path::Path, time::Duration};

use serde_json::{Value, json};
use tabuleiro_engine::Interrupt;
use tabuleiro_host::{Config, Host, Trust, limits};

use crate::client::{Client, Table};

#[test]
fn each_wrong_move_has_its_code() {
    let host = Host::start(Config::new(None)).unwrap();
    let mut client = Client::in_process(&host);
    client.send(
        json!({"type": "create", "game": "chess", "both_seats": true, "position": "4r1k1/P7/8/8/8/8/PP2B3/RN2KN1R w K"}),
    );
    for (text, code) in [
        ("hello", "unreadable-move"),
        ("a2a9", "off-board"),
        ("d4d5", "no-piece"),
        ("g8g7", "not-your-piece"),
        ("b1b3", "wrong-way"),
        ("Nd8", "none-can-reach"),
        ("a1a4", "blocked"),
        ("a1a2", "square-taken"),
        ("e2d3", "king-in-check"),
        ("O-O", "cannot-castle"),
        ("Nd2", "ambiguous-move"),
        ("a7a8", "promotion-needed"),
        ("a2a3q", "bad-promotion"),
    ] {
        assert_eq!(client.send(json!({"type": "move", "move": text})).refusal(), code, "{text}");
    }
    assert_eq!(client.send(json!({"type": "select", "square": "a1"})).refusal(), "piece-cannot-move");
}

#[test]
fn each_wrong_moment_has_its_code() {
    let host = Host::start(Config::new(None)).unwrap();
    let mut client = Client::trusted(&host, Trust::Keyboard);
    let endless: Vec<Value> = vec![json!("e2e4"); limits::PLIES];
    assert_eq!(client.send(json!({"type": "create", "game": "chess", "moves": endless})).refusal(), "game-too-long");
    assert_eq!(client.send(json!({"type": "create", "game": "chess", "size": 7})).refusal(), "bad-option");
    assert_eq!(client.send(json!({"type": "create", "game": "chess"})).ask("resign").refusal(), "not-started");

    let mut table = Table::new(&|| Client::in_process(&host), json!({"game": "chess"}));
    let [white, black] = &mut table.players;
    assert_eq!(white.send(json!({"type": "look", "ply": 1})).refusal(), "no-such-ply");
    assert_eq!(white.ask("offer-takeback").refusal(), "nothing-to-take-back");
    assert_eq!(white.ask("offer-draw").ask("offer-draw").refusal(), "already-offered");
    for _ in 0..limits::OTHER_EVENTS / 2 - 2 {
        black.until_allowed("decline-draw").ask("decline-draw");
        white.until_allowed("offer-draw").ask("offer-draw");
    }
    black.until_allowed("decline-draw").ask("decline-draw").until_fits(|state| state["offers"]["draw"].is_null());
    assert_eq!(white.ask("offer-draw").refusal(), "too-many-offers");
    assert_eq!(white.ask("resign").ask("resign").refusal(), "game-over");
}

#[test]
fn a_crowd_of_spectators_leaves_room_for_the_players() {
    let host = Host::start(Config::new(None)).unwrap();
    let table = Table::new(&|| Client::in_process(&host), json!({"game": "chess"}));
    let watch = json!({"type": "watch", "code": table.seats[0]["code"]});
    let mut crowd: Vec<_> = (0..limits::AT_ONE_TABLE).map(|_| Client::in_process(&host)).collect();
    crowd.iter_mut().for_each(|client| drop(client.send(watch.clone()).until(json!({"type": "state"}))));
    assert_eq!(Client::in_process(&host).send(watch).refusal(), "table-crowded");
    Client::in_process(&host).send(table.resume(0)).until(json!({"type": "seat"}));
}

#[test]
fn a_hint_is_called_off_by_a_move() {
    let host = Host::start(Config { thinkers: 1, ..Config::new(None) }).unwrap();
    let _busy = host.think(Duration::ZERO, |turn| while !turn.is_stopped() {}, drop);
    let mut client = Client::in_process(&host);
    client.send(json!({"type": "create", "game": "chess", "both_seats": true})).ask("hint");
    assert_eq!(client.send(json!({"type": "move", "move": "e2e4"})).refusal(), "advice-outdated");
}

#[cfg(unix)]
#[test]
fn an_engine_that_dies_is_reported() {
    let host = Host::start(Config::new(None)).unwrap();
    let create = json!({"type": "create", "game": "chess", "opponent": "uci:sh -c exit"});
    assert_eq!(Client::trusted(&host, Trust::Keyboard).send(create).refusal(), "computer-failed");
}

#[test]
fn every_code_is_documented_and_named_by_a_test() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let read = |path: &str| fs::read_to_string(root.join(path)).unwrap();
    let types = read("web/server.d.ts");
    let listed = types.split_once("type ErrorCode =").unwrap().1.split(';').next().unwrap();
    let codes: Vec<_> =
        listed.split('"').skip(1).step_by(2).filter(|code| *code != "unknown" && !code.starts_with("link-")).collect();
    assert!(codes.len() >= 60);
    let files = ["server", "programs"]
        .into_iter()
        .flat_map(|folder| fs::read_dir(root.join("crates/tabuleiro/tests").join(folder)).unwrap());
    let tests: String = files.filter_map(|file| fs::read_to_string(file.unwrap().path()).ok()).collect::<String>()
        + &read("crates/server/src/peer.rs");
    let manual = read("docs/protocol.md");
    let missing =
        codes.iter().filter(|code| !manual.contains(&format!("`{code}`")) || !tests.contains(&format!("\"{code}\"")));
    assert_eq!(missing.collect::<Vec<_>>(), Vec::<&&str>::new());
}

//! What time alone does to a table.

use std::{
    sync::{atomic::Ordering, mpsc},
    thread::sleep,
    time::Duration,
};

use serde_json::json;
use tabuleiro_host::{Config, Host, Trust};

use crate::client::{Client, Table};

const MOMENT: Duration = Duration::from_millis(30);

fn wait_until(is_so: impl Fn() -> bool) {
    assert!((0..2000).any(|_| {
        sleep(MOMENT);
        is_so()
    }));
}

#[test]
fn an_abandoned_game_can_be_ended() {
    let host = Host::start(Config { abandon_after: MOMENT, ..Config::new(None) }).unwrap();
    let Table { players: [mut ana, bia], .. } = Table::new(&|| Client::in_process(&host), json!({"game": "chess"}));
    drop(bia);
    let last = ana.until_allowed("claim-abandonment").ask("claim-abandonment").until(json!({"status": "over"}));
    assert_eq!(last["result"], json!({"winner": "white", "reason": "abandonment"}));
}

#[test]
fn an_idle_table_leaves_memory_and_comes_back() {
    let host = Host::start(Config { idle_after: MOMENT, ..Config::new(None) }).unwrap();
    let mut table =
        Table::new(&|| Client::in_process(&host), json!({"game": "chess", "clock": {"initial_ms": 600_000}}));
    table.play("e2e4");
    let resume = table.resume(0);
    drop(table);
    wait_until(|| host.figures().tables.load(Ordering::Relaxed) == 0);
    Client::in_process(&host).send(resume).until(json!({"moves": "e2e4", "clock_running": false}));
}

#[test]
fn a_table_that_nobody_joins_expires() {
    let host = Host::start(Config { idle_after: MOMENT, expire_after: MOMENT, ..Config::new(None) }).unwrap();
    let seat =
        Client::in_process(&host).send(json!({"type": "create", "game": "chess"})).until(json!({"type": "seat"}));
    wait_until(|| {
        sleep(MOMENT * 2);
        Client::in_process(&host).send(json!({"type": "watch", "code": seat["code"]})).next().unwrap()["error"]
            == "no-such-table"
    });
}

#[test]
fn at_the_limit_only_unattended_tables_make_way() {
    let host = Host::start(Config { max_tables: 1, ..Config::new(None) }).unwrap();
    let (mut first, mut second, create) =
        (Client::in_process(&host), Client::in_process(&host), json!({"type": "create", "game": "chess"}));
    first.send(create.clone()).until(json!({"type": "seat"}));
    assert_eq!(second.send(create.clone()).refusal(), "too-many-tables");
    drop(first);
    second.send(create).until(json!({"type": "seat"}));
}

#[test]
fn the_maker_of_a_table_may_be_away_when_the_opponent_comes() {
    let patience = Duration::from_millis(1500);
    let host = Host::start(Config { abandon_after: patience, ..Config::new(None) }).unwrap();
    let create = json!({"type": "create", "game": "chess", "clock": {"initial_ms": 1000}});
    let seat = Client::in_process(&host).send(create).until(json!({"type": "seat"}));
    sleep(patience);
    let first =
        Client::in_process(&host).send(json!({"type": "join", "code": seat["code"]})).until(json!({"type": "state"}));
    assert_eq!((&first["clock_running"], &first["actions"]), (&json!(false), &json!(["resign", "offer-draw"])));
}

#[test]
fn a_computer_loses_no_time_while_it_waits_for_a_thread() {
    let host = Host::start(Config { thinkers: 1, ..Config::new(None) }).unwrap();
    let (release, held) = mpsc::channel::<()>();
    host.think(move || held.recv().unwrap());
    let mut ana = Client::in_process(&host);
    let create = json!({
        "type": "create", "game": "chess", "side": "black", "opponent": "random",
        "clock": {"initial_ms": 600_000}, "opponent_clock": {"initial_ms": 1500},
    });
    ana.send(create).until(json!({"thinking": true}));
    sleep(Duration::from_millis(1700));
    release.send(()).unwrap();
    let next = ana.until(json!({"type": "state"}));
    assert_eq!((&next["ply"], &next["result"]), (&json!(1), &json!(null)));
}

#[test]
fn a_game_left_at_the_keyboard_stops_its_clock_at_once() {
    let host = Host::start(Config::new(None)).unwrap();
    let mut ana = Client::trusted(&host, Trust::Keyboard);
    let create = json!({"type": "create", "game": "chess", "both_seats": true, "clock": {"initial_ms": 600_000}});
    let code = ana.send(create).until(json!({"clock_running": true}))["code"].clone();
    ana.ask("leave").until(json!({"type": "left"}));
    wait_until(|| host.figures().tables.load(Ordering::Relaxed) == 0);
    let state = ana.send(json!({"type": "watch", "code": code})).until(json!({"type": "state"}));
    assert_eq!((&state["clock_running"], &state["status"]), (&json!(false), &json!("playing")));
}

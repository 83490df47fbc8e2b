//! What time alone does to a table. The tests move the host's time by hand.

use std::{
    sync::{Mutex, atomic::Ordering, mpsc},
    time::Duration,
};

use serde_json::{Value, json};
use tabuleiro_engine::Interrupt;
use tabuleiro_host::{Config, Host, Time, Trust, protocol::Request};

use crate::client::{Client, Table};

struct Bench {
    host: Host,
    time: Time,
}

impl Bench {
    fn new() -> Bench {
        Bench::with(Config { frozen_after: Duration::from_secs(1_000_000), ..Config::new(None) })
    }

    fn with(config: Config) -> Bench {
        let time = Time::manual();
        Bench { host: Host::start(Config { time: time.clone(), ..config }).unwrap(), time }
    }

    fn client(&self) -> Client {
        Client::in_process(&self.host)
    }

    fn table(&self, create: Value) -> Table {
        Table::new(&|| self.client(), create)
    }

    /// Returns once the host has acted on all that was sent before, and on the new time.
    fn wait(&self, seconds: u64) {
        let settle = || {
            for _ in 0..3 {
                let (tell, told) = mpsc::channel();
                self.host.check_health(move |found| tell.send(found).unwrap());
                told.recv().unwrap().unwrap();
            }
        };
        settle();
        self.time.advance(Duration::from_secs(seconds));
        settle();
    }

    fn tables(&self) -> u64 {
        self.wait(0);
        self.host.metrics().tables.load(Ordering::Relaxed)
    }
}

fn timed() -> Value {
    json!({"type": "create", "game": "chess", "clock": {"initial_ms": 60_000}})
}

#[test]
fn only_the_absent_players_own_turn_counts_against_them() {
    let bench = Bench::new();
    let Table { players: [mut ana, bia], .. } = bench.table(json!({"game": "chess"}));
    drop(bia);
    bench.wait(200);
    assert_eq!(ana.ask("claim-abandonment").refusal(), "not-abandoned");
    ana.send(json!({"type": "move", "move": "e2e4"})).until(json!({"ply": 1}));
    bench.wait(119);
    assert_eq!(ana.ask("claim-abandonment").refusal(), "not-abandoned");
    bench.wait(1);
    let last = ana.until_allowed("claim-abandonment").ask("claim-abandonment").until(json!({"status": "over"}));
    assert_eq!(last["result"], json!({"winner": "white", "reason": "abandonment"}));
}

#[test]
fn an_idle_table_leaves_memory_and_comes_back() {
    let bench = Bench::new();
    let mut table = bench.table(json!({"game": "chess", "clock": {"initial_ms": 600_000}}));
    table.play("e2e4");
    let resume = table.resume(0);
    drop(table);
    bench.wait(299);
    assert_eq!(bench.tables(), 1);
    bench.wait(1);
    assert_eq!(bench.tables(), 0);
    let state = bench.client().send(resume).until(json!({"moves": "e2e4", "clock_running": false}));
    assert_eq!(state["clock"]["black"], 300_000);
}

#[test]
fn a_table_at_which_nothing_happened_expires() {
    let bench = Bench::with(Config { expire_after: Duration::ZERO, ..Config::new(None) });
    let both = json!({"type": "create", "game": "chess", "both_seats": true});
    let with_a_move = json!({"type": "create", "game": "chess", "both_seats": true, "moves": ["e2e4"]});
    let tables = [
        (Trust::Visitor, json!({"type": "create", "game": "chess"}), "error"),
        (Trust::Visitor, both.clone(), "error"),
        (Trust::Visitor, with_a_move, "state"),
        (Trust::Keyboard, both.clone(), "state"),
    ];
    let made = tables.map(|(trust, create, after)| {
        (Client::trusted(&bench.host, trust).send(create).until(json!({"type": "seat"}))["code"].clone(), after)
    });
    let mut stays = bench.client();
    stays.send(both).until(json!({"type": "seat"}));
    bench.wait(600);
    bench.wait(3600);
    for (code, after) in made {
        assert_eq!(bench.client().send(json!({"type": "watch", "code": code})).next().unwrap()["type"], after);
    }
    stays.send(json!({"type": "move", "move": "e2e4"})).until(json!({"ply": 1}));
}

#[test]
fn at_the_limit_only_unattended_tables_make_way() {
    let bench = Bench::with(Config { max_tables: 1, ..Config::new(None) });
    let (mut first, mut second) = (bench.client(), bench.client());
    first.send(timed()).until(json!({"type": "seat"}));
    assert_eq!(second.send(timed()).refusal(), "too-many-tables");
    drop(first);
    second.send(timed()).until(json!({"type": "seat"}));
}

#[test]
fn no_clock_runs_until_each_player_has_been_at_the_table() {
    for side in ["white", "black"] {
        let bench = Bench::new();
        let mut create = timed();
        create["side"] = json!(side);
        let seat = bench.client().send(create).until(json!({"type": "seat"}));
        let mut friend = bench.client();
        friend
            .send(json!({"type": "join", "code": seat["code"]}))
            .until(json!({"status": "playing", "clock_running": false}));
        bench.wait(70);
        if side == "black" {
            friend.send(json!({"type": "move", "move": "e2e4"})).until(json!({"ply": 1, "clock_running": false}));
            bench.wait(70);
        }
        let resume = json!({"type": "resume", "code": seat["code"], "token": seat["token"]});
        let state = bench.client().send(resume).until(json!({"status": "playing", "clock_running": true}));
        assert_eq!(state["clock"], json!({"white": 60_000, "black": 60_000}));
        bench.wait(60);
        assert_eq!(friend.until(json!({"status": "over"}))["result"]["reason"], "timeout");
    }
}

#[test]
fn a_frozen_host_charges_no_clock_and_no_absence() {
    let bench = Bench::with(Config::new(None));
    let mut table = bench.table(timed());
    table.play("e2e4");
    table.players[1] = bench.client();
    bench.wait(200);
    assert_eq!(table.players[0].ask("claim-abandonment").refusal(), "not-abandoned");
    let state = bench.client().look(&table.seats[0]["code"]);
    assert_eq!((&state["clock"]["black"], &state["clock_running"]), (&json!(60_000), &json!(true)));
}

#[test]
fn a_move_behind_thousands_of_messages_beats_a_flag_that_fell_after_it() {
    let bench = Bench::new();
    let mut table = bench.table(timed());
    let (release, held) = mpsc::channel::<()>();
    let held = Mutex::new(held);
    // This listener holds the hall up until it is released.
    let visitor = tabuleiro_host::Client { trust: Trust::Visitor, is_person: false };
    let crowd = bench.host.connect(visitor, move |_| held.lock().unwrap().recv().unwrap_or(()));
    (0..5000).for_each(|_| crowd.send(Request::Ping));
    bench.time.advance(Duration::from_secs(59));
    table.players[0].send(json!({"type": "move", "move": "e2e4"}));
    bench.time.advance(Duration::from_secs(10));
    drop(release);
    let state = table.players[0].until(json!({"type": "state"}));
    assert_eq!((&state["ply"], &state["clock"]), (&json!(1), &json!({"white": 1000, "black": 60_000})));
}

#[test]
fn a_weak_computer_passes_other_thinking_and_a_strong_one_waits_off_the_clock() {
    let bench = Bench::with(Config { thinkers: 1, frozen_after: Duration::from_secs(1000), ..Config::new(None) });
    let endless = bench.host.think(Duration::from_millis(100), |turn| while !turn.is_stopped() {}, drop);
    let play = |level: &str| {
        let mut client = bench.client();
        let clock = json!({"initial_ms": 5000});
        client.send(json!({"type": "create", "game": "chess", "side": "black", "opponent": level, "clock": clock}));
        client.until(json!({"thinking": true}));
        client
    };
    let mut strong = play("8");
    play("1").until(json!({"ply": 1}));
    bench.wait(100);
    assert_eq!(strong.ask("ping").next().unwrap()["type"], "pong");
    drop(endless);
    let next = strong.until(json!({"type": "state"}));
    assert_eq!((&next["ply"], &next["result"]), (&json!(1), &json!(null)));
}

#[test]
fn a_game_left_at_the_keyboard_stops_its_clock_at_once() {
    let bench = Bench::new();
    let mut ana = Client::trusted(&bench.host, Trust::Keyboard);
    let create = json!({"type": "create", "game": "chess", "both_seats": true, "clock": {"initial_ms": 600_000}});
    let code = ana.send(create).until(json!({"clock_running": true}))["code"].clone();
    ana.ask("leave").until(json!({"type": "left"}));
    assert_eq!(bench.tables(), 0);
    let state = ana.look(&code);
    assert_eq!((&state["clock_running"], &state["status"]), (&json!(false), &json!("playing")));
}

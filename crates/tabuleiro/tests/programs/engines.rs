use std::{fs, time::Duration};

use serde_json::json;
use tabuleiro_host::{Config, Host, Time, Trust};

use crate::{client::Client, common::Home, ended_processes, script};

fn engine(home: &Home, on_go: &str) -> String {
    let body = format!(
        "while read -r line; do echo \"$line\" >> heard; case $line in uci) echo uciok;; isready) echo readyok;; go*) {on_go};; esac; done"
    );
    format!("play chess --opponent uci:{}", script(home, "engine", &body))
}

#[test]
fn one_process_hears_the_whole_game() {
    let home = Home::new();
    let ran = home
        .play(&engine(&home, "if [ -z \"$n\" ]; then echo bestmove e7e5; n=1; else echo bestmove d8h4; fi"), "f3,g4");
    assert!(ran.out.contains("engine wins."), "{}", ran.out);
    assert!(
        fs::read_to_string(home.path().join("heard")).unwrap().contains("position startpos moves f2f3 e7e5 g2g4\n")
    );
    assert_eq!(ended_processes(&home), 1);
}

#[test]
fn a_failing_engine_is_named_and_the_game_stays_saved() {
    for (on_go, said) in [
        ("echo out of cheese >&2; exit 3", "ended unexpectedly, saying: out of cheese"),
        ("echo bestmove e2e4", "answered \"e2e4\", which is not a legal move"),
        ("sleep 600 & echo $! >> pids; wait", "did not answer in time"),
    ] {
        let home = Home::new();
        let ran = home.play(&engine(&home, on_go), "e4,d4");
        assert!(ran.status == Some(1) && ran.err.contains(said), "{}", ran.err);
        assert!(home.play("games list --json", "").out.contains("\"plies\":1"));
        assert!(ended_processes(&home) > 0);
    }
}

#[test]
fn an_engine_that_cannot_play_is_refused_at_once() {
    let home = Home::new();
    assert!(home.play("play chess --opponent uci:./nothing-here", "").err.contains("was not found"));
    assert!(home.play(&engine(&home, ":").replace("chess", "cruzes"), "").err.contains("only chess"));
}

#[test]
fn an_engine_takes_arguments_and_loads_before_any_clock_runs() {
    let home = Home::new();
    let body = "while read -r line; do case $line in uci) read -r _ < loaded; echo uciok;; isready) echo readyok;; go*) echo bestmove $1;; esac; done";
    let path = script(&home, "engine", body);
    assert!(std::process::Command::new("mkfifo").arg(home.path().join("loaded")).status().unwrap().success());
    let time = Time::manual();
    let host = Host::start(Config { time: time.clone(), frozen_after: Duration::from_secs(1000), ..Config::new(None) })
        .unwrap();
    let mut ana = Client::trusted(&host, Trust::Keyboard);
    let create = json!({"type": "create", "game": "chess", "side": "black", "opponent": format!("uci:{path} g2g3"), "clock": {"initial_ms": 60_000}});
    ana.send(create).until(json!({"clock_running": false}));
    time.advance(Duration::from_secs(100));
    fs::write(home.path().join("loaded"), "\n").unwrap();
    assert_eq!(ana.until(json!({"moves": "g2g3"}))["clock"]["white"], 60_000);
}

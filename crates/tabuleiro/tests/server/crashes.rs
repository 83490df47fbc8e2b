use std::{thread, time::Duration};

use serde_json::{Value, json};

use crate::{
    client::{Client, Server, Table},
    common::Home,
};

/// Moves as fast as the server answers, until it dies. Gives the last moves that it acknowledged.
fn play_until_killed(mut client: Client, mut state: Value, mut dice: fastrand::Rng) -> String {
    while let Some(next) = dice.choice(state["legal"].as_array().unwrap()) {
        let Some(answer) = client.send(json!({"type": "move", "move": next})).next() else { break };
        state = answer;
    }
    state["moves"].as_str().unwrap().to_owned()
}

#[test]
fn a_hundred_kills_under_load_lose_no_acknowledged_move() {
    let (home, mut dice) = (Home::new(), fastrand::Rng::with_seed(6));
    let mut games: Vec<Option<(Value, String)>> = vec![None; 12];
    let mut checked = 0;
    for _ in 0..=100 {
        let server = Server::start(&home);
        let seated = games.iter().map(|game| {
            let mut client = server.tcp();
            let create = json!({"type": "create", "game": "chess", "both_seats": true});
            let mut seat =
                client.send(game.as_ref().map_or(create, |game| game.0.clone())).until(json!({"type": "seat"}));
            let state = client.until(json!({"type": "state"}));
            if let Some((_, acknowledged)) = game {
                assert!(state["moves"].as_str().unwrap().starts_with(acknowledged), "{acknowledged} became {state}");
                checked += usize::from(!acknowledged.is_empty());
            }
            seat["type"] = json!("resume");
            (client, seat, state)
        });
        let players: Vec<_> = seated
            .collect::<Vec<_>>()
            .into_iter()
            .map(|(client, resume, state)| {
                let (dice, is_over) = (dice.fork(), state["status"] == "over");
                thread::spawn(move || (!is_over).then(|| (resume, play_until_killed(client, state, dice))))
            })
            .collect();
        thread::sleep(Duration::from_millis(dice.u64(5..40)));
        drop(server);
        games = players.into_iter().map(|player| player.join().unwrap()).collect();
    }
    assert!(checked > 100);
}

#[test]
fn an_outage_costs_nobody_time() {
    let home = Home::new();
    let server = Server::start(&home);
    let mut table = Table::new(&|| server.tcp(), json!({"game": "chess", "clock": {"initial_ms": 600_000}}));
    table.play("e2e4");
    drop(server);
    let server = Server::start(&home);
    let mut white = server.tcp();
    let waiting = white.send(table.resume(0)).until(json!({"clock_running": false}));
    assert_eq!(waiting["clock"], json!({"white": table.state["clock"]["white"], "black": 600_000}));
    assert_eq!(white.ask("offer-draw").until(json!({"type": "state"}))["clock_running"], false);
    server.tcp().send(table.resume(1)).until(json!({"clock_running": true}));
}

#[cfg(unix)]
#[test]
fn sigterm_says_goodbye_and_tokens_are_not_on_disk() {
    let home = Home::new();
    let mut server = Server::start(&home);
    let mut table = Table::new(&|| server.tcp(), json!({"game": "chess"}));
    server.process.signal("TERM");
    assert_eq!(table.players[0].refusal(), "shutting-down");
    assert_eq!(server.process.child.wait().unwrap().code(), Some(0));

    let stored = String::from_utf8_lossy(&std::fs::read(home.path().join("games.sqlite")).unwrap()).into_owned();
    assert!(stored.contains("Bia") && !stored.contains(table.seats[1]["token"].as_str().unwrap()));
}

#[cfg(unix)]
#[test]
fn a_server_under_nohup_outlives_its_terminal() {
    use std::process::{Command, Stdio};
    let home = Home::new();
    let mut command = Command::new("nohup");
    command.args([
        env!("CARGO_BIN_EXE_tabuleiro"),
        "serve",
        "--port",
        "0",
        "--socket-port",
        "0",
        "--lang",
        "en",
        "--data",
    ]);
    let child = command.arg(home.path()).stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
    let server = Server::of(crate::common::Running::of(child.unwrap()));
    server.process.signal("HUP");
    Table::new(&|| server.tcp(), json!({"game": "chess"})).play("e2e4 e7e5");
}

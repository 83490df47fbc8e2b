//! One suite, run in process, over TCP and over the WebSocket.

use serde_json::json;
use tabuleiro_host::{Config, Host};

use crate::{
    client::{Client, Server, Table},
    common::Home,
};

type Connect<'a> = &'a dyn Fn() -> Client;

macro_rules! on_every_transport {
    ($($scenario:ident),+ $(,)?) => {$(
        mod $scenario {
            use super::*;

            #[test]
            fn in_process() {
                let host = Host::start(Config::new(None)).unwrap();
                $scenario(&|| Client::in_process(&host));
            }

            #[test]
            fn tcp() {
                let home = Home::new();
                let server = Server::start(&home);
                $scenario(&|| server.tcp());
            }

            #[test]
            fn websocket() {
                let home = Home::new();
                let server = Server::start(&home);
                $scenario(&|| server.websocket());
            }
        }
    )+};
}

on_every_transport!(
    a_spectator_follows_a_game,
    refusals_have_stable_codes,
    a_move_sent_twice_is_played_once,
    offers_and_takebacks,
    a_rematch_swaps_sides,
    a_player_leaves_and_returns,
    clocks_may_differ_and_flags_fall,
    only_listed_tables_are_in_the_lobby,
    the_computer_takes_a_seat,
);

fn a_spectator_follows_a_game(connect: Connect) {
    let mut table = Table::new(connect, json!({"game": "chess"}));
    let (mut watcher, code) = (connect(), table.seats[0]["code"].as_str().unwrap().to_lowercase());
    assert_eq!(watcher.send(json!({"type": "watch", "code": code})).until(json!({"ply": 0}))["actions"], json!([]));
    assert_eq!(watcher.ask("resign").refusal(), "not-seated");
    table.play("f2f3 e7e5 g2g4 d8h4");
    let last = watcher.until(json!({"status": "over"}));
    assert_eq!(
        (&last["result"], &last["notation"]),
        (&json!({"winner": "black", "reason": "checkmate"}), &json!("f3 e5 g4 Qh4#"))
    );
    assert!(!last.to_string().contains(table.seats[0]["token"].as_str().unwrap()));
    assert_eq!(watcher.send(json!({"type": "look", "ply": 1})).until(json!({"type": "view"}))["last"]["move"], "f2f3");
}

fn refusals_have_stable_codes(connect: Connect) {
    let mut table = Table::new(connect, json!({"game": "chess"}));
    let code = &table.seats[0]["code"];
    for (request, error) in [
        (json!({"type": "move", "move": "e2e4"}), "no-table"),
        (json!({"type": "join", "code": "ZZZZZZ"}), "no-such-table"),
        (json!({"type": "join", "code": code}), "table-full"),
        (json!({"type": "resume", "code": code, "token": ""}), "wrong-token"),
        (json!({"type": "open", "code": code}), "not-owner"),
        (json!({"type": "create", "game": "cruzes", "size": 6}), "bad-size"),
        (json!({"type": "create", "game": "chess", "position": "8/8"}), "bad-position"),
        (json!({"type": "create", "game": "chess", "side": "plus"}), "bad-side"),
        (json!({"type": "create", "game": "chess", "opponent": "uci:engine"}), "engine-not-offered"),
        (json!({"type": "create", "game": "chess", "opponent": "perfect"}), "not-solved"),
        (json!({"type": "create", "game": "chess", "moves": vec!["e2e4"; 1001]}), "too-many-moves"),
        (json!({"type": "create", "game": "chess", "opponent": "run:engine"}), "bad-opponent"),
        (json!({"type": "create", "game": "chess", "clock": {"initial_ms": u64::MAX}}), "bad-clock"),
        (json!({"type": "create", "game": "chess", "name": "a".repeat(41)}), "name-too-long"),
    ] {
        assert_eq!(connect().send(request).refusal(), error);
    }
    let [white, black] = &mut table.players;
    assert_eq!(black.send(json!({"type": "move", "move": "e7e5"})).refusal(), "not-your-turn");
    assert_eq!(white.send(json!({"type": "move", "move": "a1a3"})).refusal(), "blocked");
    for (kind, error) in [
        ("accept-draw", "no-offer"),
        ("claim-draw", "no-claim"),
        ("rematch", "not-over"),
        ("hint", "no-advice"),
        ("claim-abandonment", "not-abandoned"),
    ] {
        assert_eq!(white.ask(kind).refusal(), error);
    }
}

fn a_move_sent_twice_is_played_once(connect: Connect) {
    let mut both = connect();
    both.send(json!({"type": "create", "game": "chess", "both_seats": true, "position": "r3k3/8/8/8/8/8/8/R3K3 w"}));
    let request = json!({"type": "move", "move": "Ra4", "version": 0});
    assert_eq!(both.send(request.clone()).send(request).refusal(), "stale");
    assert_eq!(both.ask("resign").until(json!({"status": "over"}))["ply"], 1);
}

fn offers_and_takebacks(connect: Connect) {
    let mut table = Table::new(connect, json!({"game": "cruzes", "first": "plus"}));
    table.play("a1a2 a5b4");
    let [plus, cross] = &mut table.players;
    plus.ask("offer-takeback");
    cross.until_allowed("decline-takeback").ask("decline-takeback");
    plus.until_allowed("offer-takeback").ask("offer-takeback");
    assert_eq!(cross.until_allowed("accept-takeback").ask("accept-takeback").until(json!({"ply": 0}))["version"], 3);
    cross.ask("offer-draw");
    let last = plus.until_allowed("accept-draw").ask("accept-draw").until(json!({"status": "over"}));
    assert_eq!(
        (&last["result"]["reason"], &last["version"], &last["legal"]),
        (&json!("agreement"), &json!(3), &json!([]))
    );
}

fn a_rematch_swaps_sides(connect: Connect) {
    let mut table = Table::new(connect, json!({"game": "chess"}));
    let [ana, bia] = &mut table.players;
    bia.ask("resign").ask("rematch").until(json!({"offers": {"draw": null, "takeback": null, "rematch": "black"}}));
    assert_eq!(ana.ask("rematch").until(json!({"type": "seat"}))["side"], "black");
    let state = connect().send(table.resume(1)).until(json!({"type": "state"}));
    assert_eq!((&state["seats"], &state["score"]), (&json!(["white"]), &json!({"white": 0.0, "black": 1.0})));
}

fn a_player_leaves_and_returns(connect: Connect) {
    let mut table = Table::new(connect, json!({"game": "chess"}));
    table.play("e2e4");
    table.players[1] = connect();
    table.players[0].until_fits(|state| state["players"]["black"]["present"] == false);
    let resume = table.resume(1);
    assert_eq!(table.players[1].send(resume).until(json!({"type": "state"}))["moves"], "e2e4");
    table.players[0].until_fits(|state| state["players"]["black"]["present"] == true);
    table.play("e7e5");
}

fn clocks_may_differ_and_flags_fall(connect: Connect) {
    let create = json!({"game": "cruzes", "first": "plus", "clock": {"initial_ms": 600_000}, "opponent_clock": {"initial_ms": 50}});
    let mut table = Table::new(connect, create);
    table.play("a1a2");
    let last = table.players[0].until(json!({"status": "over"}));
    assert_eq!(
        (&last["result"], &last["clock"]["cross"]),
        (&json!({"winner": "plus", "reason": "timeout"}), &json!(0))
    );
}

fn only_listed_tables_are_in_the_lobby(connect: Connect) {
    let (mut hidden, mut listed) = (connect(), connect());
    hidden.send(json!({"type": "create", "game": "chess"})).until(json!({"status": "waiting"}));
    listed
        .send(json!({"type": "create", "game": "cruzes", "listed": true, "name": "A\u{1b}na"}))
        .until(json!({"status": "waiting"}));
    let tables = &hidden.ask("lobby").until(json!({"type": "lobby"}))["tables"];
    assert_eq!(
        (tables.as_array().unwrap().len(), &tables[0]["name"], &tables[0]["side"]),
        (1, &json!("Ana"), &json!("cross"))
    );
    listed.ask("leave").until(json!({"type": "left"}));
    assert_eq!(hidden.ask("lobby").until(json!({"type": "lobby"}))["tables"], json!([]));
}

fn the_computer_takes_a_seat(connect: Connect) {
    let mut client = connect();
    client
        .send(json!({"type": "create", "game": "chess", "side": "black", "opponent": "random"}))
        .until(json!({"ply": 1}));
    client.send(json!({"type": "move", "move": "g8f6"})).until(json!({"ply": 3}));
    client.ask("offer-takeback").until(json!({"ply": 1}));
    assert_eq!(client.ask("offer-draw").until(json!({"status": "over"}))["result"]["reason"], "agreement");
}

//! Friendly games against the computer: its manners, "My match" and the coach.

use std::time::Duration;

use serde_json::{Value, json};
use tabuleiro_host::{
    Config, Host, Origin, Time, Trust,
    store::{Learner, Store},
};
use tabuleiro_rules::Game;

use crate::{
    client::{Client, Server},
    common::Home,
    visitor::Visitor,
};

fn browser(host: &Host, cookie: u128) -> Client {
    Client::from(host, Trust::Visitor, Origin { browser: Some(cookie), cookie: Some(cookie), ..Origin::default() })
}

fn create(client: &mut Client, mut request: Value) -> (Value, Value) {
    request["type"] = json!("create");
    request["game"] = request.get("game").cloned().unwrap_or(json!("chess"));
    let seat = client.send(request).until(json!({"type": "seat"}));
    (json!({"type": "resume", "code": seat["code"], "token": seat["token"]}), client.until(json!({"type": "state"})))
}

fn computer(state: &Value) -> &str {
    state["players"].as_object().unwrap().values().find_map(|player| player["computer"].as_str()).unwrap()
}

fn until_our_turn(client: &mut Client, ply: u64) -> Value {
    client.until_fits(|state| state["ply"].as_u64() >= Some(ply) && state["seats"][0] == state["turn"])
}

/// Plays two harmless moves as white.
fn play_a_little(client: &mut Client) {
    for (text, ply) in [("g1f3", 2), ("b1c3", 4)] {
        until_our_turn(client.send(json!({"type": "move", "move": text})), ply);
    }
}

fn lose(client: &mut Client) -> Value {
    play_a_little(client);
    client.ask("resign").until(json!({"status": "over"}))
}

fn match_of(client: &mut Client, mut request: Value) -> String {
    request["my_match"] = json!(true);
    computer(&create(client, request).1).to_owned()
}

#[test]
fn my_match_follows_each_player_and_each_game_apart() {
    let host = Host::start(Config::new(None)).unwrap();
    let mut ana = browser(&host, 1);
    assert_eq!(match_of(&mut ana, json!({"name": "Ana"})), "rated:700");
    lose(&mut ana);
    let rematch = ana.ask("rematch").until(json!({"status": "playing"}));
    assert_eq!((computer(&rematch), &rematch["sparring"]["my_match"]), ("rated:440", &json!(true)));

    assert_eq!(match_of(&mut browser(&host, 1), json!({"name": " ana"})), "rated:440");
    for (cookie, request) in
        [(1, json!({"name": "Pai"})), (1, json!({"name": "Ana", "game": "cruzes"})), (2, json!({"name": "Ana"}))]
    {
        assert_eq!(match_of(&mut browser(&host, cookie), request), "rated:700");
    }
}

#[test]
fn a_members_match_follows_them_and_not_the_tablet_until_they_are_erased() {
    let home = Home::new();
    let server = Server::start(&home);
    let mut teacher = Visitor::teacher(&server, &home);
    let [mut ana, mut bia] = ["Ana", "Bia"].map(|name| teacher.pupil(json!({"name": name})));
    let mut nobody = Visitor::stranger(&server);
    for pupil in [&mut ana, &mut bia, &mut nobody] {
        pupil.cookies.insert("tabuleiro-browser".into(), "7".into());
    }
    let mut socket = ana.websocket();
    create(&mut socket, json!({"opponent": "2"}));
    lose(&mut socket);
    ana.cookies.insert("tabuleiro-browser".into(), "8".into());
    let ratings =
        [&mut ana, &mut bia, &mut nobody].map(|it| it.ok("my-match", json!({"game": "chess"}))["rating"].clone());
    assert_eq!(ratings, [440, 700, 700]);

    teacher.ok("club/erase", json!({"members": [{"id": ana.id, "version": 0}]}));
    let store = Store::open(home.path()).unwrap();
    assert_eq!(store.my_match(&Learner::Member(ana.id), Game::Chess, None), Ok(700));
}

#[test]
fn no_game_with_help_counts_even_after_a_restart() {
    let helps: [fn(&Host, &mut Client); 4] = [
        |_, ana| drop(ana.ask("hint").until(json!({"type": "hint"}))),
        |_, ana| {
            drop(ana.send(json!({"type": "move", "move": "e4"})).ask("offer-takeback").until(json!({"type": "state"})))
        },
        |_, ana| {
            drop(ana.send(json!({"type": "coach", "on": true})).send(json!({"type": "coach", "on": false})).next())
        },
        |host, _| host.check_help(Some(4), drop),
    ];
    let home = Home::new();
    let start = || Host::start(Config::new(Some(home.path().into()))).unwrap();
    let mut host = start();
    let mut seats = Vec::new();
    for (help, cookie) in helps.into_iter().map(Some).chain([None]).zip(1..) {
        let mut ana = browser(&host, cookie);
        seats.push(create(&mut ana, json!({"my_match": true})).0);
        help.inspect(|help| help(&host, &mut ana));
        ana.ask("ping").until(json!({"type": "pong"}));
    }
    host.shut_down();
    host = start();
    for (seat, cookie) in seats.into_iter().zip(1..) {
        let mut ana = browser(&host, cookie);
        let is_helped = cookie < 5;
        assert_eq!(ana.send(seat).until(json!({"type": "state"}))["sparring"]["helped"], is_helped, "{cookie}");
        lose(&mut ana);
        assert_eq!(match_of(&mut ana, json!({})) == "rated:700", is_helped, "{cookie}");
    }
}

#[test]
fn a_lost_game_that_is_left_counts_but_a_level_one_or_a_set_up_one_does_not() {
    let home = Home::new();
    let host = Host::start(Config::new(Some(home.path().into()))).unwrap();
    let mut ana = browser(&host, 1);
    create(&mut ana, json!({"opponent": "2", "position": "4k3/pppppppp/8/8/8/8/PPPPPPPP/1N2K1N1 w - -"}));
    lose(&mut ana);
    let id = create(&mut ana, json!({"opponent": "2"})).1["id"].as_i64();
    play_a_little(&mut ana);
    assert_eq!(match_of(&mut ana, json!({})), "rated:700");

    let without_queen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq - 0 9";
    let store = Store::open(home.path()).unwrap();
    store.db().execute("UPDATE games SET position = ? WHERE id = ?", (without_queen, id)).unwrap();
    assert_eq!(match_of(&mut ana, json!({})), "rated:440");
}

/// White has just to play g4 to be mated.
fn fools(opponent: &str) -> Value {
    json!({"opponent": opponent, "moves": ["f2f3", "e7e5"], "coach": true})
}

fn warned(client: &mut Client) -> Value {
    client.until_fits(|state| state["sparring"]["warning"] == "d8h4")
}

#[test]
fn the_coach_holds_the_reply_across_a_restart_until_the_player_chooses() {
    let home = Home::new();
    let start = || Host::start(Config::new(Some(home.path().into()))).unwrap();
    let host = start();
    let mut ana = browser(&host, 1);
    let (seat, _) = create(&mut ana, fools("7"));
    assert_eq!(ana.ask("play-on").refusal(), "stale");
    let state = warned(ana.send(json!({"type": "move", "move": "g4"})));
    assert_eq!((&state["ply"], &state["thinking"]), (&json!(3), &json!(false)));
    let mut watcher = browser(&host, 2);
    assert_eq!(watcher.send(json!({"type": "watch", "code": seat["code"]})).ask("play-on").refusal(), "not-seated");
    assert_eq!(ana.ask("offer-takeback").until(json!({"ply": 2}))["sparring"]["warning"], Value::Null);
    warned(ana.send(json!({"type": "move", "move": "g4"})));

    host.shut_down();
    let host = start();
    let mut ana = browser(&host, 1);
    assert_eq!(warned(ana.send(seat))["ply"], 3);
    assert_eq!(ana.ask("play-on").until(json!({"status": "over"}))["result"]["reason"], "checkmate");
    assert_eq!(ana.ask("rematch").until(json!({"status": "playing"}))["sparring"]["coach"], true);
}

#[test]
fn there_is_no_coach_between_people_nor_while_help_is_off() {
    let host = Host::start(Config::new(None)).unwrap();
    let (mut ana, on) = (browser(&host, 1), json!({"type": "coach", "on": true}));
    for both_seats in [false, true] {
        let request = json!({"type": "create", "game": "chess", "both_seats": both_seats, "coach": true});
        assert_eq!(ana.send(request).refusal(), "no-advice");
    }
    assert_eq!(create(&mut ana, json!({"both_seats": true})).1["sparring"], Value::Null);
    assert_eq!(ana.send(on.clone()).refusal(), "no-advice");

    create(&mut ana, fools("random"));
    warned(ana.send(json!({"type": "move", "move": "g4"})));
    host.organise(drop).switch_help_off(true);
    let state = ana.until(json!({"ply": 4}));
    assert_eq!((&state["sparring"]["silenced"], &state["sparring"]["warning"]), (&json!(true), &Value::Null));
    create(&mut ana, json!({"opponent": "1"}));
    assert_eq!(ana.send(on).refusal(), "no-advice");
}

#[test]
fn the_coach_refuses_a_needless_stalemate_once() {
    let host = Host::start(Config::new(None)).unwrap();
    let (mut ana, stalemate) = (browser(&host, 1), json!({"type": "move", "move": "Qg6"}));
    create(&mut ana, json!({"opponent": "1", "coach": true, "position": "7k/8/5K2/8/8/8/8/6Q1 w - -"}));
    assert_eq!(ana.send(stalemate.clone()).refusal(), "stalemates");
    assert_eq!(ana.send(stalemate).until(json!({"status": "over"}))["result"]["reason"], "stalemate");
}

#[test]
fn only_a_person_waits_for_a_hard_move_and_no_thread_waits_with_them() {
    let time = Time::manual();
    let config =
        Config { time: time.clone(), thinkers: 1, frozen_after: Duration::from_secs(1000), ..Config::new(None) };
    let host = Host::start(config).unwrap();
    let position = "r1bqr1k1/1p1nbpp1/p1p1pn1p/3p4/2PP1B2/P1N1PN1P/1PQ2PP1/3RKB1R w K - 1 11";
    let request = json!({"opponent": "4", "side": "black", "position": position, "clock": {"initial_ms": 300_000}});
    let (mut ana, mut bot) = (browser(&host, 1), Client::in_process(&host));
    let (seat, _) = create(ana.send(json!({"type": "hello", "person": true})), request.clone());
    // The time stands still, and the only thinker has served the person's table first.
    create(&mut bot, request);
    bot.until(json!({"ply": 1}));

    time.advance(Duration::from_millis(700));
    assert_eq!(bot.look(&seat["code"])["ply"], 0);
    time.advance(Duration::from_millis(2300));
    let left = ana.until(json!({"ply": 1}))["clock"]["white"].as_u64().unwrap();
    assert!((297_500..299_800).contains(&left), "{left}");
}

#[test]
fn a_program_still_gets_an_early_draw_that_a_person_is_refused() {
    let host = Host::start(Config::new(None)).unwrap();
    for (is_person, status) in [(false, "over"), (true, "playing")] {
        let mut client = Client::in_process(&host);
        create(client.send(json!({"type": "hello", "person": is_person})), json!({"opponent": "random"}));
        client.ask("offer-draw").until_fits(|state| state["offers"]["draw"] == "white");
        assert_eq!(client.until(json!({"type": "state"}))["status"], status);
    }
}

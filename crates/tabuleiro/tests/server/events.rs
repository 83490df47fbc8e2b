//! The club's tournaments, through the page's routes and the sockets.

use std::{
    thread,
    time::{Duration, Instant},
};

use serde_json::{Value, json};

use crate::{
    client::{Client, Server},
    common::Home,
    visitor::Visitor,
};

/// A server with one event, of pupils called A, B, C and so on.
struct Room {
    server: Server,
    teacher: Visitor,
    pupils: Vec<Visitor>,
    home: Home,
}

impl Room {
    fn new(game: &str, players: u8, chosen: Value) -> Room {
        let home = Home::new();
        let server = Server::start(&home);
        let mut teacher = Visitor::teacher(&server, &home);
        let pupil = |at: u8| {
            let (group, sex) = [("5A", "f"), ("5B", "m")][usize::from(at % 2)];
            teacher.pupil(json!({"name": char::from(b'A' + at), "group": group, "sex": sex, "born": "2017-03-09"}))
        };
        let pupils: Vec<_> = (0..players).map(pupil).collect();
        let mut settings = teacher.ok("events/advice", json!({"game": game, "players": players}))["suggested"].take();
        settings["name"] = json!("Copa");
        settings.as_object_mut().unwrap().extend(chosen.as_object().unwrap().clone());
        let members: Vec<_> = pupils.iter().map(|pupil| pupil.id).collect();
        let form = json!({"key": "k", "settings": settings, "members": members});
        assert_eq!([teacher.ok("events", form.clone()), teacher.ok("events", form)], [1, 1]);
        Room { server, teacher, pupils, home }
    }

    fn restart(self) -> Room {
        let Room { server, mut teacher, mut pupils, home } = self;
        drop(server);
        let server = Server::start(&home);
        pupils.iter_mut().chain([&mut teacher]).for_each(|visitor| visitor.port = server.port);
        Room { server, teacher, pupils, home }
    }

    fn view(&mut self) -> Value {
        self.teacher.ok("events/1", Value::Null)
    }

    #[track_caller]
    fn until(&mut self, fits: impl Fn(&Value) -> bool) -> Value {
        let began = Instant::now();
        loop {
            let view = self.view();
            if fits(&view) {
                return view;
            }
            assert!(began.elapsed() < Duration::from_secs(90), "{view}");
            thread::sleep(Duration::from_millis(30));
        }
    }

    #[track_caller]
    fn change(&mut self, change: Value) -> Value {
        self.teacher.ok("events/1", change)["event"].take()
    }

    fn refusal(&mut self, change: Value) -> u16 {
        self.teacher.ask("events/1", change).0
    }

    #[track_caller]
    fn pair(&mut self, number: usize) -> Value {
        self.change(json!({"type": "pair", "number": number, "leeway": "none", "postpone": false}))["round"].take()
    }

    /// The first player of every open board wins.
    fn finish_round(&mut self) -> Value {
        let view = self.view();
        let open =
            view["round"]["boards"].as_array().unwrap().iter().filter(|each| each["games"][0]["outcome"].is_null());
        let entries: Vec<_> =
            open.map(|board| json!({"board": board["id"], "game": 0, "outcome": "white-wins"})).collect();
        self.change(json!({"type": "results", "entries": entries}))
    }

    /// Entrants' ids follow the order of entry.
    fn pupil(&mut self, entrant: &Value) -> &mut Visitor {
        &mut self.pupils[entrant.as_u64().unwrap() as usize - 1]
    }

    fn sit(&mut self, entrant: &Value, code: &Value) -> Client {
        let mut client = self.pupil(entrant).websocket();
        client.send(json!({"type": "resume", "code": code, "token": "any"})).until(json!({"type": "state"}));
        client
    }

    fn code(&mut self, game: usize) -> Value {
        let code = |view: &Value| view["round"]["boards"][0]["games"][game]["code"].clone();
        code(&self.until(|view| code(view).is_string()))
    }

    fn sql<T: rusqlite::types::FromSql>(&self, query: &str) -> T {
        tabuleiro_host::store::Store::open(self.home.path())
            .unwrap()
            .db()
            .query_row(query, [], |row| row.get(0))
            .unwrap()
    }

    fn rating(&self, entrant: &Value) -> f64 {
        self.sql(&format!("SELECT rating FROM ratings WHERE member = {entrant} ORDER BY played DESC, result DESC"))
    }
}

fn result(board: &Value, was: Option<&str>, outcome: Option<&str>) -> Value {
    json!({"type": "results", "entries": [{"board": board["id"], "game": 0, "was": was, "outcome": outcome}]})
}

#[test]
fn two_devices_enter_different_boards_and_never_overwrite_each_other() {
    let mut room = Room::new("chess", 6, json!({"system": "swiss", "rounds": 3}));
    let round = room.pair(1);
    assert_eq!(room.pair(1), round);
    let [one, two] = [0, 1].map(|at| &round["boards"][at]);
    let version = room.change(result(one, None, Some("white-wins")))["version"].take();
    assert_eq!(room.change(result(one, None, Some("white-wins")))["version"], version);
    assert_eq!(room.refusal(result(one, None, Some("draw"))), 409);
    room.change(result(two, None, Some("white-wins-by-forfeit")));
    assert_eq!(room.sql::<i64>("SELECT count(*) FROM results"), 1);

    let [first, second] = [0, 1].map(|side| &one["players"][side]);
    assert!(room.rating(first) > room.rating(second));
    room.change(result(one, Some("white-wins"), Some("black-wins")));
    assert!(room.rating(first) < room.rating(second));

    assert_eq!(room.refusal(json!({"type": "pair", "number": 2, "leeway": "none", "postpone": false})), 422);
    assert_eq!(room.refusal(json!({"type": "undo", "round": round["id"], "results": 1})), 409);
    assert_eq!(room.teacher.ask("events/1/delete", json!({"results": 0})).0, 409);
    for _ in 0..2 {
        assert_eq!(room.change(json!({"type": "undo", "round": round["id"], "results": 2}))["rounds"], json!([]));
    }
    assert_eq!(room.sql::<i64>("SELECT count(*) FROM results"), 0);
    assert_eq!(room.refusal(result(one, None, Some("draw"))), 409);
}

#[test]
fn pupils_check_in_and_report_and_see_nothing_private() {
    let mut room = Room::new("chess", 5, json!({"system": "swiss", "rounds": 3, "ages": [30], "by_sex": true}));
    room.change(json!({"type": "keep-apart", "entrants": [1, 3], "on": true}));
    room.change(json!({"type": "take-bots", "on": true}));
    room.change(json!({"type": "call-roll", "number": 1}));
    for pupil in &mut room.pupils[..4] {
        pupil.ok("events/1/say", json!({"type": "check-in"}));
    }
    room.change(json!({"type": "call-roll", "number": 1}));
    let round = room.pair(1);
    assert_eq!((round["boards"].as_array().unwrap().len(), &round["byes"]), (2, &json!([[5, "zero"]])));
    assert!(round["boards"][0]["players"].as_array().unwrap().contains(&json!(4)), "A and C are apart: {round}");

    let board = &round["boards"][0];
    let report = json!({"type": "report", "board": board["id"], "game": 0, "outcome": "draw"});
    assert_eq!(room.pupils[4].ask("events/1/say", report.clone()).0, 403);
    let seen = room.pupil(&board["players"][1]).ok("events/1/say", report);
    let game = &seen["round"]["boards"][0]["games"][0];
    assert_eq!((&game["outcome"], &game["reports"]), (&Value::Null, &json!([null, "draw"])));
    assert_eq!((&seen["apart"], &seen["bot_code"]), (&json!([]), &Value::Null));
    let sizes =
        seen["standings"]["categories"].as_array().unwrap().iter().map(|each| each["places"].as_array().unwrap().len());
    assert_eq!(sizes.collect::<Vec<_>>(), [3, 5, 3]);
    assert!(!seen.to_string().contains("2017") && !seen["entrants"].to_string().contains("born"));
    assert_eq!(room.sql::<i64>("SELECT count(*) FROM entrants WHERE entrant LIKE '%2017%' OR entrant LIKE '%5A%'"), 0);
}

#[test]
fn a_board_moves_between_screen_and_wood_and_keeps_its_moves() {
    let mut room = Room::new("chess", 2, json!({"place": "screen"}));
    let round = room.pair(1);
    let (board, players) = (&round["boards"][0], &round["boards"][0]["players"]);
    room.change(json!({"type": "switch-help-off", "round": round["id"], "on": true}));
    let mut bystander = room.server.tcp();
    bystander.send(json!({"type": "create", "game": "chess", "opponent": "1"})).until_allowed("hint");
    room.change(json!({"type": "start", "round": round["id"]}));
    assert_eq!(bystander.ask("hint").refusal(), "no-advice");
    let code = room.code(0);
    assert_eq!(room.pupils[0].ok("events/summons", Value::Null), json!([{"event": 1, "code": code}]));
    let mut white = room.sit(&players[0], &code);
    white.send(json!({"type": "move", "move": "e2e4"})).until(json!({"ply": 1}));

    room.change(json!({"type": "move", "boards": [board["id"]], "place": "wood"}));
    white.until(json!({"type": "left"}));
    assert_eq!(white.send(json!({"type": "resume", "code": code, "token": "any"})).refusal(), "no-such-table");
    let mut room = room.restart();
    let key = room.view()["round"]["boards"][0]["games"][0]["key"].take();
    let review = format!("games/{}/review", key.as_str().unwrap());
    assert_eq!(room.pupils[0].ask(&review, Value::Null).0, 409);
    room.change(json!({"type": "move", "boards": [board["id"]], "place": "screen"}));
    assert_eq!(room.code(0), code);
    assert_eq!(room.sit(&players[1], &code).ask("resign").until(json!({"status": "over"}))["moves"], "e2e4");
    room.until(|view| view["round"]["boards"][0]["games"][0]["outcome"] == "white-wins");
    let mut bystander = room.server.tcp();
    bystander.send(json!({"type": "create", "game": "chess", "opponent": "1"})).until_allowed("hint");
    bystander.ask("hint").until(json!({"type": "hint"}));

    room.change(result(board, Some("white-wins"), None));
    assert_ne!(room.code(0), code);
}

#[test]
fn a_game_that_ended_just_before_a_kill_enters_its_result_and_the_second_swaps_sides() {
    let mut room = Room::new("cruzes", 2, json!({"place": "screen"}));
    let round = room.pair(1);
    let players = &round["boards"][0]["players"];
    room.change(json!({"type": "start", "round": round["id"]}));
    let code = room.code(0);
    // With this in place the game can be saved, and its result cannot.
    let store = tabuleiro_host::store::Store::open(room.home.path()).unwrap();
    store
        .db()
        .execute_batch("CREATE TRIGGER stuck BEFORE UPDATE ON championships BEGIN SELECT raise(FAIL, ''); END")
        .unwrap();
    room.sit(&players[1], &code).ask("resign").until(json!({"status": "over"}));
    let Room { server, teacher, pupils, home } = room;
    drop(server);
    store.db().execute_batch("DROP TRIGGER stuck").unwrap();
    let mut room = Room { server: Server::start(&home), teacher, pupils, home }.restart();
    assert_eq!(room.view()["round"]["boards"][0]["games"][0]["outcome"], "white-wins");

    let code = room.code(1);
    let end = room.sit(&players[1], &code).ask("resign").until(json!({"status": "over"}));
    assert_eq!(end["seats"], json!(["plus"]));
    let view = room.until(|view| view["rounds"][0]["missing"] == 0);
    assert_eq!(
        (&view["standings"]["rows"][0]["entrant"], &view["standings"]["rows"][0]["points"]),
        (&players[0], &json!(2.0))
    );
    assert_eq!(room.sql::<i64>("SELECT count(saved_game) FROM results"), 2);
}

#[test]
fn bots_and_computers_play_on_after_a_restart() {
    let mut room = Room::new("cruzes", 0, json!({"system": "swiss", "rounds": 1, "games_per_pairing": 1}));
    for level in ["random", "1", "1", "2"] {
        room.change(json!({"type": "enter-computer", "level": level}));
    }
    assert_eq!(room.refusal(json!({"type": "enter-computer", "level": "uci:sh"})), 422);
    let code = room.change(json!({"type": "take-bots", "on": true}))["bot_code"].take();
    let join = |token: &str| json!({"type": "join", "code": code, "name": "Robo", "token": token});
    let mut bot = room.server.tcp();
    assert_eq!(bot.send(join("a")).until(json!({"type": "entered"}))["name"], "Robo");
    assert_eq!(room.change(json!({"type": "take-bots", "on": false}))["entrants"].as_array().unwrap().len(), 4);
    assert_eq!(room.server.tcp().send(join("b")).refusal(), "entries-closed");
    let round = room.pair(1);
    room.change(json!({"type": "start", "round": round["id"]}));
    bot.until_allowed("move");

    let mut room = room.restart();
    let mut bot = room.server.tcp();
    bot.send(join("a")).until_allowed("move").ask("resign");
    room.until(|view| view["rounds"][0]["missing"] == 0);
    room.change(json!({"type": "finish", "on": true}));
    bot.until(json!({"type": "left"}));
}

#[test]
fn a_level_match_waits_for_a_decision_and_a_correction_mends_the_bracket() {
    let mut room = Room::new("chess", 4, json!({"system": "knock-out"}));
    let board = room.pair(1)["boards"][0].take();
    room.change(result(&board, None, Some("draw")));
    assert_eq!(room.finish_round()["round"]["boards"][0]["level"], true);
    assert_eq!(room.refusal(json!({"type": "pair", "number": 2, "leeway": "none", "postpone": true})), 422);
    for _ in 0..2 {
        let view = room.change(json!({"type": "play-off", "board": board["id"], "games": 1}));
        assert_eq!(view["round"]["boards"][0]["games"].as_array().unwrap().len(), 2);
    }
    room.change(json!({"type": "decide", "board": board["id"], "entrant": board["players"][1]}));
    let has = |round: &Value, side: usize| {
        round["boards"][0]["players"].as_array().unwrap().contains(&board["players"][side])
    };
    assert!(has(&room.pair(2), 1));
    assert!(has(&room.change(result(&board, Some("draw"), Some("white-wins")))["round"], 0));
    assert_eq!(room.finish_round()["has_next"], false);
    assert_eq!(room.refusal(result(&board, Some("white-wins"), Some("black-wins"))), 422);
}

#[test]
fn a_swiss_without_a_legal_pairing_offers_a_way_on() {
    let mut room = Room::new("chess", 4, json!({"system": "swiss", "rounds": 4, "groups_apart": true}));
    for number in 1..=2 {
        room.pair(number);
        room.finish_round();
    }
    let pair = |leeway: &Value| json!({"type": "pair", "number": 3, "leeway": leeway, "postpone": false});
    let way = room.teacher.ok("events/1", pair(&json!("none")))["impossible"]["ways"][0][0].take();
    let round = room.change(pair(&way))["round"].take();
    assert!(round["warnings"].as_array().unwrap().len() >= 2, "{round}");
    let why = "events/1/players/1/why/3?lang=en";
    let [teachers, pupils] = [&mut room.teacher, &mut room.pupils[1]].map(|each| each.ok(why, Value::Null));
    assert_eq!(teachers.as_array().unwrap().len(), pupils.as_array().unwrap().len() + 1);
}

#[test]
fn latecomers_join_a_paired_round_and_an_odd_round_robin() {
    let mut room = Room::new("chess", 5, json!({"system": "swiss", "rounds": 3}));
    let round = room.pair(1);
    let late = room.teacher.pupil(json!({"name": "Late"})).id;
    let view = room.change(json!({"type": "enter", "members": [late, late]}));
    let arrange = |revision, wish| json!({"type": "arrange", "round": round["id"], "revision": revision, "wish": wish});
    let (late, holder) = (&view["entrants"][5]["id"], &round["byes"][0][0]);
    let join = arrange(0, json!({"type": "join", "entrant": late}));
    let joined = room.change(join.clone())["round"].take();
    assert_eq!((&joined["boards"][2]["players"], &joined["byes"]), (&json!([late, holder]), &json!([])));
    assert_eq!(room.refusal(join), 409);
    let [first, second] = [0, 1].map(|side| &round["boards"][0]["players"][side]);
    let met = room.change(arrange(1, json!({"type": "meet", "players": [first, late]})))["round"].take();
    assert_eq!([0, 2].map(|at| met["boards"][at]["players"].clone()), [json!([first, late]), json!([second, holder])]);
    assert_eq!(met["boards"][1], round["boards"][1]);

    let mut room = Room::new("chess", 3, json!({"system": "round-robin"}));
    room.pair(1);
    room.finish_round();
    let [fourth, fifth] = ["Late", "Later"].map(|name| room.teacher.pupil(json!({"name": name})).id);
    assert_eq!(room.change(json!({"type": "enter", "members": [fourth]}))["rounds"][0]["missing"], 1);
    assert_eq!(room.refusal(json!({"type": "enter", "members": [fifth]})), 422);
    room.change(json!({"type": "pair", "number": 2, "leeway": "none", "postpone": true}));
    room.finish_round();
    room.pair(3);
    let card = room.teacher.ok("events/1/players/1", Value::Null);
    let mut met: Vec<_> = card["rounds"].as_array().unwrap().iter().map(|round| round["opponent"].as_u64()).collect();
    met.sort_unstable();
    assert!(met[..2] == [Some(2), Some(3)] && met[2] > Some(3), "{card}");
}

#[test]
fn merged_and_erased_members_keep_their_results_and_are_not_paired_twice() {
    let mut room = Room::new("chess", 6, json!({"system": "swiss", "rounds": 3}));
    room.change(json!({"type": "attend", "entrants": [5, 6], "number": 1, "away": "zero"}));
    room.pair(1);
    room.finish_round();
    let seen = |id: i64| json!({"id": id, "version": 0});
    room.teacher.ok("club/merge", json!({"kept": seen(5), "gone": seen(1)}));
    room.teacher.ok("club/erase", json!({"members": [seen(2)]}));
    let view = room.view();
    let names: Vec<_> =
        view["entrants"].as_array().unwrap().iter().map(|each| each["name"].as_str().unwrap()).collect();
    assert_eq!((names, &view["rounds"][0]["results"]), (vec!["E", "#2", "C", "D", "E", "F"], &json!(2)));
    let round = room.pair(2);
    let seated = round["boards"].as_array().unwrap().iter().flat_map(|board| board["players"].as_array().unwrap());
    assert_eq!(seated.filter_map(Value::as_u64).collect::<std::collections::BTreeSet<_>>(), [1, 3, 4, 6].into());
    assert_eq!(room.pupils[4].ok("events/1", Value::Null)["me"], 1);
}

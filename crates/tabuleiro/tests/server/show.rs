//! An event on a projector and in files.

use std::{
    io::Cursor,
    thread,
    time::{Duration, Instant},
};

use calamine::{Data, Reader, Xlsx};
use serde_json::{Value, json};

use crate::{client::Server, common::Home, visitor::Visitor};

const NAMES: [&str; 5] = ["=1+1", "Bia <b>\"Souza\"</b>", "João Pedro Cavalcanti de Albuquerque Júnior", "Davi", "Eva"];

/// Event 1, with its first round paired, and its pupils.
fn hold(teacher: &mut Visitor, game: &str, chosen: &Value) -> Vec<Visitor> {
    let pupil = |(name, at): (&str, usize)| {
        let group = ["5º A", "@B"][at % 2];
        teacher.pupil(json!({"name": name, "group": group, "sex": "f", "born": "2017-03-09"}))
    };
    let pupils: Vec<_> = NAMES.into_iter().zip(0..).map(pupil).collect();
    let mut settings = teacher.ok("events/advice", json!({"game": game, "players": 5}))["suggested"].take();
    settings["name"] = json!("Copa \"São João\"");
    settings.as_object_mut().unwrap().extend(chosen.as_object().unwrap().clone());
    teacher.ok("events", json!({"key": "k", "settings": settings, "members": [1, 2, 3, 4, 5]}));
    pair(teacher, 1, 1);
    pupils
}

fn pair(teacher: &mut Visitor, event: i64, number: usize) -> Value {
    let change = json!({"type": "pair", "number": number, "leeway": "none", "postpone": false});
    teacher.ok(&format!("events/{event}"), change)["event"].take()
}

/// The first player of every board of event 1 wins every game.
fn finish_round(teacher: &mut Visitor) {
    for board in teacher.ok("events/1", Value::Null)["round"]["boards"].as_array().unwrap() {
        let games = 0..board["games"].as_array().unwrap().len();
        let entries: Vec<_> =
            games.map(|game| json!({"board": board["id"], "game": game, "outcome": "white-wins"})).collect();
        teacher.ok("events/1", json!({"type": "results", "entries": entries}));
    }
}

fn file(teacher: &mut Visitor, kind: &str) -> Vec<u8> {
    let (status, bytes) = teacher.send(&format!("events/1/{kind}?lang=en"), None);
    assert_eq!(status, 200, "{}", String::from_utf8_lossy(&bytes));
    bytes
}

fn import(teacher: &mut Visitor, choices: &str, bytes: &[u8]) -> (u16, Value) {
    let (status, reply) = teacher.send(&format!("events/import?lang=en&file=a.trf&{choices}"), Some(bytes));
    (status, serde_json::from_slice(&reply).unwrap())
}

/// The names at each board of the last round.
fn seating(view: &Value) -> Vec<[Value; 2]> {
    let entrants = view["entrants"].as_array().unwrap();
    let name = |id: &Value| entrants.iter().find(|entrant| entrant["id"] == *id).unwrap()["name"].clone();
    let boards = view["round"]["boards"].as_array().unwrap();
    boards.iter().map(|board| [0, 1].map(|side| name(&board["players"][side]))).collect()
}

#[test]
fn only_the_teacher_gets_files_and_a_stranger_gets_no_boards() {
    let home = Home::new();
    let server = Server::start(&home);
    let (mut teacher, mut stranger) = (Visitor::teacher(&server, &home), Visitor::stranger(&server));
    let mut pupil = hold(&mut teacher, "chess", &json!({})).remove(0);
    finish_round(&mut teacher);
    let trf = file(&mut teacher, "trf");
    for visitor in [&mut pupil, &mut stranger] {
        for path in ["trf", "xlsx", "pgn", "tables/standings", "tables/cross-table"] {
            file(&mut teacher, path);
            assert_eq!(visitor.send(&format!("events/1/{path}"), None).0, 403, "{path}");
        }
        assert_eq!([import(visitor, "", &trf).0, import(visitor, "key=x", &trf).0], [403, 403]);
    }
    assert_eq!(teacher.ok("events", Value::Null).as_array().unwrap().len(), 1);
    assert_eq!([&mut pupil, &mut stranger].map(|each| each.ask("events/1/live", json!({"boards": []})).0), [200, 403]);
}

#[test]
fn an_exported_event_goes_on_as_the_original_does() {
    for (game, size) in [("chess", 8), ("cruzes", 7)] {
        for system in ["swiss", "round-robin", "knock-out"] {
            let home = Home::new();
            let server = Server::start(&home);
            let mut teacher = Visitor::teacher(&server, &home);
            hold(&mut teacher, game, &json!({"system": system, "rounds": 3, "size": size}));
            finish_round(&mut teacher);
            let trf = file(&mut teacher, "trf");
            let (_, preview) = import(&mut teacher, "", &trf);
            assert_eq!((&preview["saved"], &preview["warnings"]), (&Value::Null, &json!([])), "{game} {system}");
            assert_eq!([0, 1].map(|_| import(&mut teacher, "key=again", &trf).1["saved"].take()), [2, 2]);
            let [original, copy] = [1, 2].map(|event| pair(&mut teacher, event, 2));
            assert_eq!(seating(&copy), seating(&original), "{game} {system}");
            for setting in ["name", "game", "size", "system", "games_per_pairing"] {
                assert_eq!(copy["settings"][setting], original["settings"][setting], "{game} {system}");
            }
            assert!(copy["entrants"].as_array().unwrap().iter().all(|entrant| entrant["kind"] == "member"));
        }
    }
}

#[test]
fn another_programs_file_is_read_in_any_encoding_or_refused_with_its_line() {
    let home = Home::new();
    let server = Server::start(&home);
    let mut teacher = Visitor::teacher(&server, &home);
    teacher.pupil(json!({"name": "João Sá"}));
    let line = |number: usize, name: &str, points: &str, cell: &str| {
        format!("001 {number:4}      {name:33} {:31} {points:>4} {number:4}  {cell}\r\n", "")
    };
    let text = line(1, "Sá, João", "1.0", "   2 w 1") + &line(2, "Zé", "0.0", "   1 b 0");
    let latin: Vec<u8> = text.chars().map(|c| c as u8).collect();
    let wide: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &latin, &wide] {
        let (_, preview) = import(&mut teacher, "rounds=4", bytes);
        assert_eq!(seating(&preview["event"]), [["João Sá", "Zé"]]);
        assert_eq!((&preview["states_rounds"], &preview["event"]["planned_rounds"]), (&json!(false), &json!(4)));
    }
    let one_sided = text.replace("1 b 0", "1 w 0");
    for (choices, text, cause) in [
        ("key=k", one_sided.as_str(), "a.trf, line "),
        ("key=k", "1. e4 e5 *", "not a TRF file"),
        ("key=k&rounds=0", &text, "Rounds"),
        ("key=k&name=", &text, "name"),
    ] {
        let (status, reply) = import(&mut teacher, choices, text.as_bytes());
        assert!(status == 422 && reply["message"].as_str().unwrap().contains(cause), "{reply}");
    }
    assert_eq!(teacher.ok("events", Value::Null), json!([]));
}

#[test]
fn a_spreadsheet_keeps_names_as_text_and_its_cross_table_agrees_with_the_boards() {
    let home = Home::new();
    let server = Server::start(&home);
    let mut teacher = Visitor::teacher(&server, &home);
    hold(&mut teacher, "chess", &json!({"system": "swiss", "rounds": 3, "by_group": true}));
    finish_round(&mut teacher);
    let mut book = Xlsx::new(Cursor::new(file(&mut teacher, "xlsx"))).unwrap();
    assert_eq!(book.sheet_names(), ["Standings", "Categories", "Groups", "Cross table", "Games"]);
    for sheet in book.sheet_names() {
        assert!(book.worksheet_formula(&sheet).unwrap().is_empty());
        assert!(book.worksheet_range(&sheet).unwrap().cells().all(|(.., cell)| !cell.to_string().contains("2017")));
    }
    let cross = book.worksheet_range("Cross table").unwrap();
    let row = |name: &Value| cross.rows().find(|row| row[1] == Data::String(name.as_str().unwrap().into())).unwrap();
    for [white, black] in seating(&teacher.ok("events/1", Value::Null)).iter().map(|names| names.each_ref().map(row)) {
        assert_eq!(white[2..4], [Data::Float(1.0), Data::String(format!("{}W 1", black[0]))]);
        assert_eq!(black[2..4], [Data::Float(0.0), Data::String(format!("{}B 0", white[0]))]);
    }
    assert_eq!(NAMES.iter().filter(|&name| row(&json!(name))[3] == Data::String("bye 1".into())).count(), 1);
}

#[test]
fn a_screens_game_is_shown_with_who_is_awaited_and_exported_with_the_teachers_result() {
    let home = Home::new();
    let server = Server::start(&home);
    let mut teacher = Visitor::teacher(&server, &home);
    let pupils = hold(&mut teacher, "chess", &json!({"system": "swiss", "rounds": 3}));
    let view = teacher.ok("events/1", Value::Null);
    let (board, names) = (&view["round"]["boards"][0], &seating(&view)[0]);
    assert_eq!(teacher.send("events/1/pgn", None).0, 422);
    teacher.ok("events/1", json!({"type": "move", "boards": [board["id"]], "place": "screen"}));
    teacher.ok("events/1", json!({"type": "start", "round": view["round"]["id"]}));
    let began = Instant::now();
    let code = loop {
        let code = teacher.ok("events/1", Value::Null)["round"]["boards"][0]["games"][0]["code"].take();
        if code.is_string() || began.elapsed() > Duration::from_secs(90) {
            break code;
        }
        thread::sleep(Duration::from_millis(30));
    };
    let mut white = pupils[board["players"][0].as_u64().unwrap() as usize - 1].websocket();
    white.send(json!({"type": "resume", "code": code, "token": "any"})).until(json!({"type": "state"}));
    white.send(json!({"type": "move", "move": "e2e4"})).until(json!({"ply": 1}));
    let look = |teacher: &mut Visitor| {
        let live = teacher.ok("events/1/live", json!({"boards": [board["id"]]}))[0].take();
        assert_eq!((&live["names"], &live["view"]["board"]["e4"]), (&json!(names), &json!("white-pawn")));
        live["absent"].clone()
    };
    assert_eq!(look(&mut teacher), json!(["black"]));
    drop(server);
    let server = Server::start(&home);
    teacher.port = server.port;
    assert_eq!(look(&mut teacher), json!(["white", "black"]));

    finish_round(&mut teacher);
    let pgn = file(&mut teacher, "pgn");
    let mut reader = tabuleiro_rules::pgn::Reader::new(&pgn[..]);
    for (names, (board, plies, termination)) in
        seating(&view).iter().zip([("1", 1, Some("adjudication")), ("2", 0, None)])
    {
        let record = reader.next_game().unwrap().unwrap().read().unwrap();
        let tags = ["Event", "Round", "Board", "Result", "White", "Black"].map(|tag| record.tag(tag));
        assert_eq!(json!(tags), json!(["Copa \"São João\"", "1", board, "1-0", names[0], names[1]]));
        assert_eq!((record.main_line().plies().len(), record.tag("Termination")), (plies, termination));
    }
    assert!(reader.next_game().unwrap().is_none());
}

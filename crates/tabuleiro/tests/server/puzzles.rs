//! Solving puzzles through the page's routes.

use std::cell::Cell;

use serde_json::{Value, json};

use crate::{
    client::{Server, Table},
    common::Home,
    visitor::Visitor,
};

/// After 1… a6, White mates by 2. Re8+ Rxe8 3. Rxe8. The second is there to be filtered out.
const FILE: &str = "PuzzleId,FEN,Moves,Rating,Themes
rooks,3r2k1/p4ppp/8/q7/8/8/4RPPP/4R1K1 b - - 0 1,a7a6 e2e8 d8e8 e1e8,600,mateIn2 backRankMate
hard,6k1/p4ppp/8/8/8/8/5PPP/4R1K1 b - - 0 1,a7a6 e1e8,2000,mateIn1
";

/// A server whose one imported puzzle is the first of [`FILE`], and its teacher.
fn start(home: &Home) -> (Server, Visitor) {
    let server = Server::start(home);
    let mut teacher = Visitor::teacher(&server, home);
    let (status, reply) = teacher.send("puzzles/import?name=a.csv&highest=1000&lang=en", Some(FILE.as_bytes()));
    let summary = serde_json::from_slice::<Value>(&reply).unwrap()["summary"].take();
    assert_eq!((status, summary), (200, json!("1 puzzle was added. The filters left 1 out.")));
    (server, teacher)
}

fn browser(server: &Server, number: u8) -> Visitor {
    let mut visitor = Visitor::stranger(server);
    visitor.cookies.insert("tabuleiro-browser".into(), format!("{number:032x}"));
    visitor
}

fn next(visitor: &mut Visitor, topic: &str) -> Value {
    visitor.ok("puzzles/next?lang=en", json!({"game": "chess", "topic": topic}))
}

fn step(visitor: &mut Visitor, puzzle: &Value, step: Value) -> Value {
    visitor.ok(&format!("puzzles/attempts/{}?lang=en", puzzle["id"]), step)
}

fn play(visitor: &mut Visitor, puzzle: &Value, ply: usize, played: &str) -> Value {
    step(visitor, puzzle, json!({"type": "move", "ply": ply, "move": played}))
}

fn moves_of(tree: &Value) -> String {
    tree["moves"].as_array().unwrap().iter().map(|it| it["move"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_page_is_told_nothing_of_the_solution_until_it_is_played() {
    let home = Home::new();
    let (server, _) = start(&home);
    let mut ana = browser(&server, 1);
    let puzzle = next(&mut ana, "imported");
    let [idea, piece] = [1, 2].map(|number| step(&mut ana, &puzzle, json!({"type": "hint", "ply": 0, "step": number})));
    assert_eq!([&idea, &piece].map(|it| it["puzzle"]["hint"]["square"].clone()), [Value::Null, json!("e2")]);
    for told in [&puzzle, &idea, &piece].map(Value::to_string) {
        assert!(["e2e8", "Re8", "rooks", "backRankMate"].iter().all(|secret| !told.contains(secret)), "{told}");
    }
    assert_eq!(moves_of(&puzzle["tree"]), "a7a6");

    let right = play(&mut ana, &puzzle, 0, "e2e8");
    assert_eq!(moves_of(&right["puzzle"]["tree"]), "a7a6 e2e8 d8e8");
    assert_eq!(play(&mut ana, &puzzle, 0, "e2e8"), right);
    assert_eq!(play(&mut ana, &puzzle, 0, "e1d1")["answer"], Value::Null, "another tab's late move");
    let solved = play(&mut ana, &puzzle, 2, "e1e8")["puzzle"].take();
    assert_eq!((&solved["result"], &solved["end"]["rating"]), (&json!("helped"), &json!(600)));
}

#[test]
fn a_wrong_move_is_refuted_and_still_counts_after_a_crash() {
    let home = Home::new();
    let (server, _) = start(&home);
    let mut ana = browser(&server, 1);
    let puzzle = next(&mut ana, "imported");
    let illegal =
        ana.ask(&format!("puzzles/attempts/{}", puzzle["id"]), json!({"type": "move", "ply": 0, "move": "e2d3"}));
    assert_eq!((illegal.0, &next(&mut ana, "imported")["result"]), (422, &Value::Null));
    let wrong = play(&mut ana, &puzzle, 0, "e1d1");
    assert_eq!(wrong["answer"]["kind"], "wrong");
    assert!(moves_of(&wrong["answer"]["tree"]).starts_with("a7a6 e1d1 d8d1"), "{wrong}");
    assert!(wrong["answer"]["text"].as_str().unwrap().contains("mate"), "{wrong}");

    drop(server);
    let server = Server::start(&home);
    ana.port = server.port;
    assert_eq!(next(&mut ana, "imported"), wrong["puzzle"]);
    play(&mut ana, &puzzle, 0, "e2e8");
    let end = play(&mut ana, &puzzle, 2, "e1e8")["puzzle"].take();
    assert_eq!((&end["result"], &end["standing"]), (&json!("missed"), &wrong["puzzle"]["standing"]));
    assert_eq!(moves_of(&end["tree"]), "a7a6 e2e8 d8e8 e1e8 e1d1");
}

#[test]
fn each_sees_only_their_own_and_only_the_teacher_imports() {
    let home = Home::new();
    let (server, mut teacher) = start(&home);
    let [mut ana, bia] = ["Ana", "Bia"].map(|name| teacher.pupil(json!({"name": name})));
    let puzzle = next(&mut ana, "imported");
    let (attempt, progress) = (format!("puzzles/attempts/{}", puzzle["id"]), format!("puzzles/progress/{}", ana.id));
    for mut other in [bia, browser(&server, 1)] {
        assert_eq!(other.ask(&attempt, json!({"type": "give-up"})).0, 404);
        // A page that still shows Ana, after the pupil has changed.
        assert_eq!(other.ask(&format!("{attempt}?as={}", ana.id), json!({"type": "give-up"})).0, 412);
        for (path, body) in [
            (&*progress, Value::Null),
            ("puzzles/imported", Value::Null),
            ("puzzles/clear", json!({})),
            ("puzzles/stop", json!({})),
        ] {
            assert_eq!(other.ask(path, body).0, 403, "{path}");
        }
        assert_eq!(other.send("puzzles/import?name=a.csv", Some(FILE.as_bytes())).0, 403);
    }
    assert_eq!(Visitor::stranger(&server).ask("puzzles", Value::Null).0, 403, "no cookie");
    assert_eq!(ana.ask("puzzles/next", json!({"game": "chess", "topic": "nonsense"})).0, 404);
    assert_eq!(teacher.ok(&progress, Value::Null), json!([]));

    // An attempt outlives the puzzle's removal.
    teacher.ok("puzzles/clear", json!({}));
    step(&mut ana, &puzzle, json!({"type": "give-up"}));
    let seen = teacher.ok(&progress, Value::Null);
    assert_eq!((&seen[0]["tried"], &seen), (&json!(1), &ana.ok(&progress, Value::Null)));
    assert_eq!(next(&mut ana, "imported"), Value::Null);
}

#[test]
fn merging_members_keeps_their_attempts_and_erasing_removes_them() {
    let home = Home::new();
    let (_server, mut teacher) = start(&home);
    let [kept, gone] = ["Ana", "Ana Sá"].map(|name| {
        let mut pupil = teacher.pupil(json!({"name": name}));
        let puzzle = next(&mut pupil, "imported");
        step(&mut pupil, &puzzle, json!({"type": "give-up"}));
        pupil.id
    });
    let seen = |teacher: &mut Visitor, id: i64| json!({"id": id, "version": teacher.ok(&format!("club/members/{id}"), Value::Null)["member"]["private"]["version"]});
    let pair = json!({"kept": seen(&mut teacher, kept), "gone": seen(&mut teacher, gone)});
    teacher.ok("club/merge", pair);
    assert_eq!(teacher.ok(&format!("puzzles/progress/{kept}"), Value::Null)[0]["tried"], 2);
    let members = json!({"members": [seen(&mut teacher, kept)]});
    teacher.ok("club/erase", members);
    assert_eq!(teacher.ok(&format!("puzzles/progress/{kept}"), Value::Null), json!([]));
}

#[test]
fn a_players_mistakes_become_puzzles_once_no_game_is_live() {
    let home = Home::new();
    let (_server, mut teacher) = start(&home);
    let [mut ana, mut bia] = ["Ana", "Bia"].map(|name| teacher.pupil(json!({"name": name})));
    let seats = Cell::new([&ana, &bia]);
    let connect = || seats.replace([&bia, &ana])[0].websocket();
    let mut table = Table::new(&connect, json!({"game": "chess", "side": "white"}));
    table.play("e2e4 e7e5 d1h5 b8c6 f1c4 g8f6 h5e5 c6e5");
    let game = json!({"key": teacher.ok("games", json!({"keys": []}))["games"][0]["key"]});
    let mut watcher = teacher.pupil(json!({"name": "Caio"}));
    assert_eq!([&mut ana, &mut watcher].map(|it| it.ask("puzzles/mistakes", game.clone()).0), [409; 2]);
    assert_eq!(ana.ask("puzzles/next", json!({"game": "chess", "topic": "mistakes"})).0, 409);
    assert_eq!(watcher.ask("puzzles/mistakes", json!({"key": "1-0"})).0, 404);
    table.players[0].ask("resign").until(json!({"status": "over"}));

    // Ana missed a mate, and left her queen to be taken. Bia allowed the mate, and missed nothing.
    let found = [&mut ana, &mut bia].map(|it| it.ok("puzzles/mistakes", game.clone())["found"].take());
    assert_eq!((found, &ana.ok("puzzles/mistakes", game)["found"]), ([json!(2), json!(1)], &json!(2)));
    for (story, solution) in [("Qxe5+ was played here", "h5f7"), ("Qxe5+ was played. Take the other side", "c6e5")] {
        let puzzle = next(&mut ana, "mistakes");
        assert!(puzzle["story"].as_str().unwrap().contains(story), "{puzzle}");
        let solved = play(&mut ana, &puzzle, 0, solution)["puzzle"].take();
        assert_eq!((&solved["result"], &solved["change"]), (&json!("solved"), &Value::Null));
    }
    assert_eq!(next(&mut ana, "mistakes"), Value::Null);
}

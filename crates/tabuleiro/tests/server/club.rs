//! The club's routes and commands, as the teacher, a pupil and a stranger.

use std::fs;

use serde_json::{Value, json};

use crate::{
    client::{Client, Server},
    common::Home,
    visitor::Visitor,
};

/// A running club of Ana, who is member 1, and Bia.
struct Class {
    server: Server,
    teacher: Visitor,
    ana: Visitor,
    bia: Visitor,
    home: Home,
}

impl Class {
    fn new() -> Class {
        let home = Home::new();
        let server = Server::start(&home);
        let mut teacher = Visitor::teacher(&server, &home);
        let ana = teacher.pupil(json!({"name": "Ana Quintanilha", "group": "5A", "born": "2014-07-21"}));
        Class { bia: teacher.pupil(json!({"name": "Bia Luz"})), ana, teacher, server, home }
    }

    fn tablet(&mut self) -> Visitor {
        let mut tablet = Visitor::stranger(&self.server);
        tablet.ok("club/enter", json!({"code": self.teacher.ok("club/tablet-code", json!({}))}));
        tablet
    }

    fn card(&mut self, id: i64) -> Value {
        self.teacher.ok("club/cards", json!({"members": [id]}))[0].take()
    }

    fn rating(&mut self, id: i64) -> Value {
        self.teacher.ok(&format!("club/members/{id}"), Value::Null)["member"]["ratings"]["chess"]["value"].take()
    }

    /// A rated game between the two, after 1. e4 e5, and its code.
    fn game(&self) -> ([Client; 2], Value) {
        let mut players = [self.ana.websocket(), self.bia.websocket()];
        let create = json!({"type": "create", "game": "chess", "name": "Someone Else", "rated": true});
        let code = players[0].send(create).until(json!({"type": "seat"}))["code"].take();
        assert_eq!(self.server.websocket().send(json!({"type": "join", "code": code})).refusal(), "not-ratable");
        players[1].send(json!({"type": "hello", "person": true})).send(json!({"type": "join", "code": code}));
        for (player, played) in players.iter_mut().zip(["e2e4", "e7e5"]) {
            player.until_allowed("move").send(json!({"type": "move", "move": played}));
        }
        let state = players[0].until(json!({"ply": 2}));
        assert_eq!(
            [&state["players"]["white"]["name"], &state["players"]["black"]["name"]],
            ["Ana Quintanilha", "Bia Luz"]
        );
        (players, code)
    }
}

#[test]
fn each_route_serves_only_those_it_is_for() {
    let mut class = Class::new();
    let (mut tablet, mut stranger) = (class.tablet(), Visitor::stranger(&class.server));
    // The routes come from the source, so that a new one is the teacher's until it is named here.
    let source = include_str!("../../../server/src/page/club/mod.rs");
    let routes: Vec<_> =
        source.lines().filter_map(|line| line.trim().strip_prefix(".route(\"/page/")?.split_once('"')).collect();
    assert!(routes.len() > 20);
    for (path, handlers) in routes {
        let path = path.replace("{id}", "1");
        let allowed = match path.as_str() {
            "club/who" | "club/enter" | "club/leave" => continue,
            "club/names" | "club/pick" => "tablet",
            "club/members" | "club/members/1" => "pupil",
            _ => "teacher",
        };
        for (_, body) in [("get(", Value::Null), ("post(", json!({"member": 1, "pictures": []}))]
            .iter()
            .filter(|it| handlers.contains(it.0))
        {
            let visitors = [("stranger", &mut stranger), ("tablet", &mut tablet), ("pupil", &mut class.bia)];
            for (who, visitor) in visitors.into_iter().filter(|(who, _)| *who != allowed) {
                assert_eq!(visitor.ask(&path, body.clone()).0, 403, "{path} as a {who}");
            }
        }
    }
    let mut seen = ["club/members", "club/members/1"].map(|path| class.bia.ok(path, Value::Null)).to_vec();
    seen.push(tablet.ok("club/names", Value::Null));
    for reply in seen.iter().map(Value::to_string) {
        assert!(reply.contains("Ana Quintanilha") && !reply.contains("2014"), "{reply}");
    }
    assert_eq!(class.teacher.ok("club/members", Value::Null)[0]["private"]["born"], "2014-07-21");
}

#[test]
fn wrong_pictures_hold_up_one_member_on_one_tablet_and_no_card() {
    let mut class = Class::new();
    let (mut tablet, mut other) = (class.tablet(), class.tablet());
    let [ana, bia] = [1, 2].map(|id| json!({"member": id, "pictures": class.card(id)["pictures"]}));
    for _ in 0..3 {
        assert_eq!(tablet.ask("club/pick", json!({"member": 1, "pictures": [0, 0, 0]})).0, 403);
    }
    assert_eq!(tablet.ask("club/pick", ana.clone()).0, 429);
    other.ok("club/pick", ana);
    tablet.ok("club/pick", bia);
    let typed = class.card(1)["code"].as_str().unwrap().to_lowercase() + " ";
    tablet.ok("club/enter", json!({"code": typed}));
    assert_eq!(tablet.ok("club/who", Value::Null)["member"]["id"], 1);
    let statuses = [(); 6].map(|()| other.ask("club/enter", json!({"code": "AAAAAAAA"})).0);
    assert_eq!(statuses, [403, 403, 403, 403, 403, 429]);
}

#[test]
fn a_reset_ends_the_old_card_and_its_connections_and_a_stale_edit_is_refused() {
    let mut class = Class::new();
    let (old, mut socket) = (class.card(1), class.ana.websocket());
    socket.ask("ping").until(json!({"type": "pong"}));
    let ana = json!({"id": 1, "version": 0});
    class.teacher.ok("club/reset", json!({"member": ana, "code": true, "pictures": false}));
    assert_eq!(socket.ask("ping").next(), None);
    assert_eq!(class.ana.ask("club/members", Value::Null).0, 403);
    assert_eq!(class.ana.ask("club/enter", json!({"code": old["code"]})).0, 403);
    assert_eq!(class.card(1)["pictures"], old["pictures"]);
    assert_eq!(class.teacher.ask("club/edit", json!({"member": ana, "details": {"name": "Aninha"}})).0, 409);
    assert_eq!(class.teacher.ask("club/add", json!({"name": "bia  LUZ"})).0, 422);
}

#[test]
fn rated_games_count_once_even_across_a_crash_and_can_be_corrected() {
    let mut class = Class::new();
    let ([_ana, mut bia], _) = class.game();
    bia.ask("resign").until(json!({"type": "changed", "topic": "club"}));
    assert_eq!([class.rating(1), class.rating(2)], [1662, 1338]);

    // As if the program had died between saving the ending and rating it.
    drop(class.server);
    let db = rusqlite::Connection::open(class.home.path().join("games.sqlite")).unwrap();
    db.execute_batch("DELETE FROM ratings; DELETE FROM results").unwrap();
    class.server = Server::start(&class.home);
    class.teacher.port = class.server.port;
    assert!((0..10_000).any(|_| class.rating(1) == 1662));

    let wooden = json!({"number": 7, "game": "chess", "players": [2, 1], "score": 2, "played": 1_700_000_000_000_i64});
    (0..2).for_each(|_| drop(class.teacher.ok("club/result", wooden.clone())));
    let games = class.teacher.ok("club/members/1", Value::Null)["games"].take();
    assert_eq!(games.as_array().unwrap().len(), 2);
    class.teacher.ok("club/correct", json!({"result": games[0]["rated"]["id"], "was": 2, "score": null}));
    assert_eq!(class.rating(1), 1338);
    let correction = json!({"result": games[1]["rated"]["id"], "was": 2, "score": 1});
    class.teacher.ok("club/correct", correction.clone());
    assert_eq!((class.rating(1), class.teacher.ask("club/correct", correction).0), (json!(1500), 409));
}

#[test]
fn an_erased_name_is_nowhere_in_the_data_folder() {
    let mut class = Class::new();
    let ([_ana, mut bia], code) = class.game();
    class.teacher.send("import", Some(b"[White \"Ana Quintanilha\"]\n[Black \"Caio\"]\n\n1. d4 *"));
    class
        .teacher
        .ok("club/edit", json!({"member": {"id": 1, "version": 0}, "details": {"name": "Aninha Quintanilha"}}));
    class.teacher.ok("club/erase", json!({"members": [{"id": 1, "version": 1}]}));
    bia.until(json!({"type": "left"}));
    let state = bia.send(json!({"type": "resume", "code": code, "token": "any"})).until(json!({"type": "state"}));
    assert_eq!((&state["players"]["white"]["name"], &state["ply"]), (&json!("#1"), &json!(2)));
    for file in fs::read_dir(class.home.path()).unwrap().map(|entry| entry.unwrap().path()) {
        let text = String::from_utf8_lossy(&fs::read(&file).unwrap_or_default()).into_owned();
        assert!(!text.contains("Quintanilha") && !text.contains("2014-07-21"), "{file:?}");
    }
    assert_eq!(class.home.run(&["games", "export"], "").out.matches("[White \"#1\"]").count(), 2);
}

#[test]
fn a_backup_moves_the_club_to_a_running_server_and_bad_ones_change_nothing() {
    let (mut old, mut new) = (Class::new(), Class::new());
    let (_players, code) = old.game();
    let (_, backup) = old.teacher.send("club/backup", None);
    let ([mut replaced, _bia], _) = new.game();

    let mut newer = backup.clone();
    newer[63] = 99;
    for (file, why) in
        [(&b"Ana;5A"[..], "not a backup"), (&backup[..backup.len() / 2], "damaged"), (&newer, "newer version")]
    {
        let (status, reply) = new.teacher.send("club/restore?replace=true", Some(file));
        assert!(status == 422 && String::from_utf8_lossy(&reply).contains(why), "{why}");
    }
    let file = old.home.path().join("backup.sqlite");
    fs::write(&file, &backup).unwrap();
    assert!(new.home.run(&["club", "restore", file.to_str().unwrap()], "").err.contains("is running"));
    let card = new.card(1);

    assert_eq!(new.teacher.send("club/restore?replace=true", Some(&backup)).0, 200);
    replaced.until(json!({"type": "left"}));
    assert_eq!(new.ana.ok("club/who", Value::Null)["member"], Value::Null);
    new.ana.ok("club/enter", json!({"code": old.card(1)["code"]}));
    let mut ana = new.ana.websocket();
    ana.send(json!({"type": "resume", "code": code, "token": "any"})).until_allowed("move");
    ana.send(json!({"type": "move", "move": "g1f3"})).until(json!({"ply": 3}));

    let kept = fs::read(new.home.path().join("games.before-restore.sqlite")).unwrap();
    assert_eq!(new.teacher.send("club/restore?replace=true", Some(&kept)).0, 200);
    assert_eq!(new.card(1), card);
}

#[test]
fn the_commands_import_list_back_up_and_restore_over_a_damaged_store() {
    let (home, other) = (Home::new(), Home::new());
    let list = "Name,Class,Born\nAna,5A,03/04/2014\n";
    let asked = home.run(&["club", "import", "-"], list);
    assert!(asked.status == Some(1) && asked.err.contains("--dates"), "{}", asked.err);
    assert!(home.run(&["club", "import", "-", "--dates", "mdy"], list).err.contains("New: 1."));
    let file = home.path().join("club.sqlite");
    assert_eq!(home.run(&["club", "backup", file.to_str().unwrap()], "").status, Some(0));
    fs::write(other.path().join("games.sqlite"), [7; 5000]).unwrap();
    assert_eq!(other.run(&["club", "restore", file.to_str().unwrap()], "").status, Some(0));
    let line: Value = serde_json::from_str(&other.run(&["club", "list", "--json"], "").out).unwrap();
    assert_eq!(
        line,
        json!({"id": 1, "name": "Ana", "group": "5A", "born": "2014-03-04", "sex": null, "archived": false})
    );
    assert_eq!(fs::read(other.path().join("games.before-restore.sqlite")).unwrap(), [7; 5000]);
}

#[test]
fn format_1_is_copied_before_it_is_migrated_and_is_read_where_it_cannot_be() {
    let home = Home::new();
    let format = |name| {
        let db = rusqlite::Connection::open(home.path().join(name)).unwrap();
        db.query_row("SELECT user_version, (SELECT count(*) FROM games) FROM pragma_user_version", [], |row| {
            <(u8, u8)>::try_from(row)
        })
        .unwrap()
    };
    fs::write(home.path().join("games.sqlite"), include_bytes!("../fixtures/format-1.sqlite")).unwrap();
    let (_, games) = format("games.sqlite");
    #[cfg(unix)]
    let with_no_room = ["games export", "club list"].map(|words| {
        let mut limited = std::process::Command::new("sh");
        limited.args(["-c", &format!("ulimit -f 1; exec \"$0\" {words}"), env!("CARGO_BIN_EXE_tabuleiro")]);
        let ran = limited.env("TABULEIRO_DATA", home.path()).output().unwrap();
        assert!(ran.status.success() && format("games.sqlite").0 == 1, "{ran:?}");
        String::from_utf8(ran.stdout).unwrap()
    });
    let exported = home.run(&["games", "export"], "").out;
    #[cfg(unix)]
    assert_eq!(with_no_room[0].matches("[Event ").count(), exported.matches("[Event ").count());
    assert!(exported.contains("[Event "));
    assert_eq!([format("games.sqlite"), format("games.format-1.sqlite")], [(2, games), (1, games)]);
    assert!(!home.path().join("games.format-1-2.sqlite").exists());
}

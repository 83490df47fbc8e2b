//! Every route of studies and presentations, as the owner, as other pupils and as a stranger.

use serde_json::{Value, json};

use crate::{client::Server, common::Home, visitor::Visitor};

const GET: Value = Value::Null;
/// Chapter 1 is for reading, and chapter 2 an exercise whose answer starts with the rook.
const STUDY: &str = r#"[ChapterName "Open"]

1. e4 e5 *

[ChapterName "Mate in two"]
[ChapterMode "gamebook"]
[Annotator "Ra6 wins"]
[FEN "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1"]

{ Find it [%cal Ga1a6,Gb6b7,Rb8h2] [%pv Ra6] } 1. Ra6 { Zugzwang } (1. Rxa7+ { Too soon } Bxa7 { Taken } 2. bxa7)
1... bxa6 (1... Bc7 2. Rxa7#) 2. b7# 1-0"#;

struct School {
    server: Server,
    home: Home,
    teacher: Visitor,
}

impl School {
    fn new() -> School {
        let home = Home::new();
        let server = Server::start(&home);
        School { teacher: Visitor::teacher(&server, &home), server, home }
    }

    fn pupil(&mut self, name: &str, group: &str) -> Visitor {
        self.teacher.pupil(json!({"name": name, "group": group}))
    }

    /// A stranger who has loaded the page, and so has its cookie.
    fn browser(&self, number: usize) -> Visitor {
        let mut visitor = Visitor::stranger(&self.server);
        visitor.cookies.insert("tabuleiro-browser".into(), format!("{number:032x}"));
        visitor
    }
}

fn import(who: &mut Visitor, query: &str, pgn: impl AsRef<[u8]>) -> (u16, Value) {
    let (status, reply) = who.send(&format!("studies/import?{query}"), Some(pgn.as_ref()));
    (status, serde_json::from_slice(&reply).unwrap())
}

fn share(groups: &[&str], everyone: bool) -> Value {
    json!({"type": "share", "groups": groups, "everyone": everyone})
}

fn comment(tab: u8, seen: impl Into<Value>, text: &str) -> Value {
    json!({"tab": tab, "number": 1, "seen": seen.into(), "edit": {"type": "comment", "path": "e2e4", "text": text}})
}

/// What someone is told by the routes that read study 1, and by those that change it. A name is changed to itself.
fn statuses(who: &mut Visitor) -> (Vec<u16>, Vec<u16>) {
    let reads = [("1", GET), ("1/pgn", GET), ("1/1", GET), ("1/2/practice", json!({"path": ""}))];
    let changes = [
        ("1", json!({"type": "rename", "from": "Aula", "to": "Aula"})),
        ("1", json!({"type": "chapter", "id": 1, "place": 0})),
        ("1/1", comment(1, 0, "mine")),
    ];
    let mut ask = |(path, body)| who.ask(&format!("studies/{path}"), body).0;
    let (reads, mut changes) = (reads.map(&mut ask).to_vec(), changes.map(&mut ask).to_vec());
    changes.push(import(who, "study=1", "1. d4 *").0);
    (reads, changes)
}

/// Asserts that someone reads study 1 with one status, and can neither change nor destroy it.
#[track_caller]
fn assert_outsider(who: &mut Visitor, reading: u16) {
    let refusal = if reading == 200 { 403 } else { 404 };
    assert_eq!(statuses(who), (vec![reading; 4], vec![refusal; 4]));
    let (chapter, exercises) = (json!({"type": "delete-chapter", "id": 1}), json!({"type": "exercises", "on": false}));
    for change in [share(&[], true), exercises, chapter, json!({"type": "delete"})] {
        assert_eq!(who.ask("studies/1", change).0, refusal);
    }
    assert_eq!(who.ok("studies", GET)["studies"].as_array().unwrap().len(), usize::from(reading == 200));
}

#[test]
fn a_members_study_is_private_until_it_is_shared_with_their_group() {
    let mut school = School::new();
    let [mut ana, mut bia, mut caio] = [("Ana", "5A"), ("Bia", "5A"), ("Caio", "6B")].map(|(n, g)| school.pupil(n, g));
    let mut stranger = school.browser(1);
    assert_eq!(import(&mut stranger, "name=Aula", STUDY).0, 403, "in a club, a study needs someone who has entered");
    assert_eq!(import(&mut ana, "name=Aula", STUDY).1["studies"], json!([1]));
    assert_eq!(statuses(&mut ana), (vec![200; 4], vec![200; 4]));
    for other in [&mut bia, &mut caio, &mut stranger, &mut school.teacher] {
        assert_outsider(other, 404);
    }

    assert_eq!([share(&["6B"], false), share(&[], true)].map(|wider| ana.ask("studies/1", wider).0), [403; 2]);
    ana.ok("studies/1", share(&["5A"], false));
    for (other, reading) in [(&mut bia, 200), (&mut school.teacher, 200), (&mut caio, 404), (&mut stranger, 404)] {
        assert_outsider(other, reading);
    }
    assert_eq!(bia.ok("studies/1", GET)["by"], "Ana");
    assert_eq!(bia.ask("studies/1", share(&[], false)).0, 403);
    school.teacher.ok("studies/1", share(&[], false));
    assert_outsider(&mut bia, 404);

    // A chapter is reached only through its own study.
    import(&mut bia, "name=Mine", "1. c4 *");
    assert_eq!(bia.ask("studies/2/1", GET).0, 404);
    assert_eq!(bia.ask("studies/2/1", comment(2, 0, "not mine")).0, 404);
    assert_eq!(bia.ask("studies/2", json!({"type": "delete-chapter", "id": 1})).0, 404);
    ana.ok("studies/1", json!({"type": "delete"}));
    assert_eq!(ana.ask("studies/1/1", GET).0, 404);
}

#[test]
fn with_no_club_a_study_is_its_browsers() {
    let mut school = School::new();
    let (mut own, mut other, mut bare) = (school.browser(1), school.browser(2), Visitor::stranger(&school.server));
    assert_eq!(import(&mut bare, "name=Aula", STUDY).0, 403);
    import(&mut own, "name=Aula", STUDY);
    assert_eq!(statuses(&mut own), (vec![200; 4], vec![200; 4]));
    assert_eq!(own.ask("studies/1", share(&[], true)).0, 403);
    for outsider in [&mut other, &mut bare, &mut school.teacher] {
        assert_outsider(outsider, 404);
    }
}

#[test]
fn no_route_gives_a_pupil_the_answer_to_an_exercise() {
    let mut school = School::new();
    let mut ana = school.pupil("Ana", "5A");
    import(&mut school.teacher, "name=Aula", STUDY);
    school.teacher.ok("studies/1", share(&["5A"], false));
    let practise = |who: &mut Visitor, step| who.ask("studies/1/2/practice", step);

    let start = practise(&mut ana, json!({"path": ""})).1;
    assert_eq!(start["tree"]["notes"], json!({"text": "Find it", "shapes": ["Rb8h2"]}));
    let wrong = practise(&mut ana, json!({"path": "", "action": {"move": "a1a7"}})).1;
    let comments: Vec<_> = wrong["tree"]["moves"].as_array().unwrap().iter().map(|it| &it["notes"]["text"]).collect();
    assert_eq!((&wrong["verdict"], comments), (&json!("wrong"), vec![&json!("Too soon"), &json!("Taken")]));
    for told in [start, wrong, ana.ok("studies", GET), ana.ok("studies/1", GET), ana.ok("studies/1/pgn", GET)] {
        assert!(!["a6", "b7#", "b6b7", "Zugzwang"].iter().any(|answer| told.to_string().contains(answer)), "{told}");
    }
    assert_eq!(["studies/1/2", "studies/1/pgn?chapter=2"].map(|path| ana.ask(path, GET).0), [403; 2]);
    for step in [json!({"path": "", "side": "black"}), json!({"path": "", "action": "solution"})] {
        assert_eq!((practise(&mut ana, step.clone()).0, practise(&mut school.teacher, step).0), (403, 200));
    }

    let right = practise(&mut ana, json!({"path": "", "action": {"move": "a1a6"}})).1;
    assert_eq!(
        (&right["verdict"], &right["path"], &right["lines_left"]),
        (&json!("right"), &json!("a1a6 b7a6"), &json!(1))
    );
    assert!(!right.to_string().contains("b6b7"), "{right}");
    let next = practise(&mut ana, json!({"path": "a1a6 b7a6 b6b7", "action": "next-line"})).1;
    assert_eq!((&next["path"], &next["lines_left"]), (&json!("a1a6 b8c7"), &json!(0)));
}

#[test]
fn two_tabs_merge_and_a_clash_is_refused_until_it_is_meant() {
    let mut school = School::new();
    import(&mut school.teacher, "name=Aula", STUDY);
    let mut edit = |body| school.teacher.ask("studies/1/1", body).0;
    let play = json!({"tab": 3, "number": 1, "seen": 0, "edit": {"type": "play", "path": "e2e4", "moves": ["c7c5"]}});
    let undo = json!({"tab": 1, "number": 2, "seen": 0, "edit": {"type": "restore", "pgn": "1. e4 e5 *"}});
    let sent = [comment(1, 0, "one"), comment(2, 0, "two"), play, undo, comment(2, Value::Null, "one } two")];
    assert_eq!(sent.map(&mut edit), [200, 409, 200, 409, 200]);
    // A crash loses none of it.
    drop(school.server);
    let server = Server::start(&school.home);
    let saved = Visitor::teacher(&server, &school.home).ok("studies/1/pgn?chapter=1", GET);
    assert!(saved["pgn"].as_str().unwrap().contains("1. e4 { one ) two } 1... e5 (1... c5) *"), "{saved}");
}

#[test]
fn files_come_in_as_people_save_them() {
    let mut school = School::new();
    let teacher = &mut school.teacher;
    let latin = b"[StudyName \"Pe\xf5es\"]\r\n\r\n1. e4 {A\xe7\xe3o} *\r\n\r\n[Event \"?\"]\r\n\r\n1. e4 e4 *\r\n\r\n[Event \"B\"]\r\n\r\n1. Cf3 *";
    let (_, reply) = import(teacher, "file=Turma.pgn", latin);
    assert_eq!((&reply["studies"], &reply["chapters"], &reply["faulty"]), (&json!([1, 2]), &json!(2), &json!(1)));
    assert_eq!([1, 2].map(|id| teacher.ok(&format!("studies/{id}"), GET)["name"].clone()), ["Peões", "Turma"]);
    assert_eq!(import(teacher, "study=1", "1. e4 e5 2. Re2").1["kind"], "king-or-rook");
    assert_eq!(import(teacher, "study=1", " 8/pp6/8/3N4/8/8/PP6/8 b - -\n").1["chapter"], 3);
    assert_eq!(teacher.ok("studies/1/3", GET)["tree"]["is_diagram"], true);
    assert_eq!(import(teacher, "study=1", "8/pp6/8/8/8/8/PP6/8 b - -").1["chapter"], 4);
    assert_eq!(teacher.ok("studies/1/4", GET)["tree"]["start"]["game"], "pawns");
    for bad in ["", "no game here", "8/8/8/9/8/8/8/8 w"] {
        assert_eq!(import(teacher, "study=1", bad).0, 422, "{bad}");
    }
    assert_eq!(import(teacher, "study=1", "[Event \"?\"]\n\n1. e4 *\n\n".repeat(501)).0, 413);
}

fn board(moves: &[&str], question: Value) -> Value {
    let position = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
    let place = json!({"start": {"game": "chess", "position": position, "chess960": false}, "moves": moves});
    json!({"chapter": 1, "title": "Open", "path": moves.join(" "), "place": place, "comment": "", "shapes": ["Rf7"],
           "is_flipped": false, "question": question})
}

#[test]
fn thirty_pupils_answer_at_once_and_only_the_teacher_learns_their_names() {
    let mut school = School::new();
    import(&mut school.teacher, "name=Aula", STUDY);
    let (mut ana, mut phone) = (school.pupil("Ana", "5A"), school.browser(99));
    assert_eq!(ana.ok("presentations/1/follow", json!({})), Value::Null);
    let asking = |is_closed| board(&["e2e4"], json!({"number": 7, "is_closed": is_closed}));
    school.teacher.ok("presentations/1", asking(false));
    for outsider in [&mut ana, &mut phone] {
        let code = outsider.ok("presentations/1/names", GET)["code"].clone();
        for (path, body) in [("", GET), ("", asking(true)), ("/end", json!({})), ("/admit", json!({"code": code}))] {
            assert_eq!(outsider.ask(&format!("presentations/1{path}"), body).0, 403);
        }
        assert_eq!(outsider.ok("presentations", GET), json!([{"study": 1, "name": "Aula"}]));
    }
    let followed = ana.ok("presentations/1/follow", json!({"name": "Someone else"}));
    assert_eq!(followed["tree"]["moves"][0]["notes"]["shapes"], json!(["Rf7"]));
    assert!(!followed.to_string().contains("e5"), "{followed}");

    let mut class: Vec<_> = (1..30).map(|number| school.browser(number)).chain([ana.clone()]).collect();
    std::thread::scope(|scope| {
        for (number, pupil) in class.iter_mut().enumerate() {
            scope.spawn(move || {
                pupil.ok("presentations/1/follow", json!({"name": format!("Pupil {number}")}));
                pupil.ok("presentations/1/answer", json!({"question": 7, "move": "a7a6"}));
                pupil.ok(
                    "presentations/1/answer",
                    json!({"question": 7, "move": if number < 10 { "c7c5" } else { "g8f6" }}),
                );
            });
        }
    });
    assert_eq!(ana.ask("presentations/1/answer", json!({"question": 7, "move": "e2e4"})).0, 422);
    assert_eq!(ana.ok("presentations/1/follow", json!({}))["votes"], json!([]));
    let counted = school.teacher.ok("presentations/1", asking(true));
    let votes =
        json!([{"move": "g8f6", "notation": "Nf6", "count": 20}, {"move": "c7c5", "notation": "c5", "count": 10}]);
    assert_eq!(counted["votes"], votes);
    assert_eq!(ana.ask("presentations/1/answer", json!({"question": 7, "move": "e7e5"})).0, 409);
    for told in [counted, ana.ok("presentations/1/follow", json!({})), ana.ok("presentations/1/names", GET)] {
        assert!(!told.to_string().contains("Pupil") && !told.to_string().contains("Ana"), "{told}");
    }

    assert_eq!(school.teacher.ask("presentations/1/admit", json!({"code": "222222"})).0, 422);
    school.teacher.ok("presentations/1/admit", json!({"code": phone.ok("presentations/1/names", GET)["code"]}));
    let names = phone.ok("presentations/1/names", GET);
    assert_eq!(names, school.teacher.ok("presentations/1/names", GET));
    assert_eq!(names["pupils"].as_array().unwrap().len(), 30);
    assert_eq!(names["pupils"][0], json!({"name": "Ana", "answer": "Nf6"}));
    school.teacher.ok("presentations/1/end", json!({}));
    assert_eq!(phone.ok("presentations/1/names", GET)["kind"], "no-presentation");
}

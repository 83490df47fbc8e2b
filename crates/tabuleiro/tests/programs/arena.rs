use std::{fs, io::BufRead, sync::mpsc::Receiver};

use serde_json::{Value, json};

use crate::{
    client::Client,
    common::{Home, Running, lines_of, until},
    ended_processes, script,
};

const STARTER_BOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/bot.py");
/// Plays the first legal move, over standard input and output.
const STEADY: &str = r#"while read -r line; do case $line in *'"actions":["move"'*)
    move=${line#*\"legal\":\[\"}; echo "{\"type\":\"move\",\"move\":\"${move%%\"*}\"}";; esac; done"#;

fn rows(out: &str) -> Vec<Value> {
    out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_misbehaving_bot_loses_each_game_and_the_event_goes_on() {
    for (body, said) in [
        ("echo thinking >&2; sleep 600 & echo $! >> pids; wait", "did not answer in time.\n    thinking"),
        ("echo 'line 3: oops' >&2; exit 1", "ended unexpectedly.\n    line 3: oops"),
        ("echo e2e4; sleep 600", "It printed something that is not a request"),
        ("echo \"{'type': 'move'}\"; sleep 600", "It was last told: Each message must be one JSON object"),
        (r#"yes '{"type":"ping"}'"#, "wrote far more than it should"),
        ("tr '\\0' x < /dev/zero", "wrote far more than it should"),
        ("yes noise >&2", "did not answer in time"),
        (r#"echo '{"type":"move","move":"a1h7"}'; sleep 600"#, "answered \"a1h7\", which is not a legal move"),
    ] {
        let home = Home::new();
        let ran = home.play(
            &format!("arena chess --player run:{} --player random --move-time 100 --json", script(&home, "bot", body)),
            "",
        );
        let standings = rows(&ran.out);
        assert_eq!(
            (ran.status, &standings[0]["score"], &standings[1]["faults"]),
            (Some(0), &2.0.into(), &2.into()),
            "{body}"
        );
        assert_eq!(ran.err.matches(said).count(), 2, "{}", ran.err);
        assert!(ended_processes(&home) > 0);
    }
}

#[test]
fn a_slow_bot_loses_on_its_clock() {
    let home = Home::new();
    let (bot, pgn) = (script(&home, "bot", "sleep 600"), home.path().join("games.pgn"));
    let ran = home.play(
        &format!("arena cruzes --player run:{bot} --player random --clock 0.01+0 --json --pgn {}", pgn.display()),
        "",
    );
    let loser = &rows(&ran.out)[1];
    assert_eq!(
        (&loser["player"], &loser["losses"], &loser["faults"]),
        (&format!("run:{bot}").into(), &2.into(), &2.into())
    );
    assert_eq!(fs::read_to_string(pgn).unwrap().matches("[Ending \"timeout\"]").count(), 2);
}

#[test]
fn bots_play_by_pipe_and_by_socket() {
    let home = Home::new();
    let (piped, mut socket) = (
        format!("run:{}", script(&home, "bot", STEADY)),
        format!("run:python3 '{STARTER_BOT}' {{code}} {{host}} {{port}}"),
    );
    if !crate::common::has_python() {
        socket = "random".into();
    }
    let ran = home.run(
        &[
            "arena",
            "cruzes",
            "--player",
            &piped,
            "--player",
            &socket,
            "--player",
            "2",
            "--move-time",
            "60000",
            "--json",
        ],
        "",
    );
    let standings = rows(&ran.out);
    assert!(standings.len() == 3 && standings.iter().all(|row| row["games"] == 4 && row["faults"] == 0), "{}", ran.err);
}

#[test]
fn a_seed_repeats_an_event_whatever_runs_in_parallel() {
    let home = Home::new();
    let (openings, csv) = (home.path().join("book.epd"), home.path().join("table.csv"));
    fs::write(
        &openings,
        "\u{feff}# endings\r\n4k3/8/8/8/8/8/8/R3K3 w - - bm Ra7;\r\n\r\n4k3/pp6/8/8/8/8/PP6/4K3 b - - 0 9\r\n",
    )
    .unwrap();
    let games = |parallel: u8| {
        let pgn = home.path().join("games.pgn");
        let files = format!("--openings {} --pgn {} --csv {}", openings.display(), pgn.display(), csv.display());
        home.play(&format!("arena chess --player 2 --player random --player random --games 4 --seed 5 --parallel {parallel} {files}"), "");
        fs::read_to_string(pgn).unwrap()
    };
    let pgn = games(1);
    assert_eq!(pgn, games(4));
    assert_eq!(
        [
            "[FEN \"4k3/pp6",
            "[White \"Computer level 2\"]",
            "[Black \"Computer level 2\"]",
            "[White \"Random player (2)\"]"
        ]
        .map(|tag| pgn.matches(tag).count()),
        [6, 4, 4, 4]
    );
    assert_eq!(home.run(&["check", "-", "--json"], &pgn).out.matches("\"plies\"").count(), 12);
    assert!(
        fs::read_to_string(csv)
            .unwrap()
            .starts_with("rank,player,games,score,wins,draws,losses,faults,rating,margin,title\n1,2,8,")
    );
}

#[test]
fn an_interrupted_event_resumes() {
    let home = Home::new();
    // The third process hangs.
    let body = format!("case $(wc -l < pids | tr -d ' ') in 3) touch hung; sleep 600;; esac\n{STEADY}");
    let arguments = format!(
        "arena cruzes --player run:{} --player random --games 4 --parallel 1 --move-time 600000 --json",
        script(&home, "bot", &body)
    );
    let mut first = home.start(&arguments);
    assert!((0..6000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        home.path().join("hung").exists()
    }));
    assert!(home.play(&arguments, "").err.contains("already running"));
    first.signal("INT");
    assert_eq!((first.child.wait().unwrap().code(), ended_processes(&home)), (Some(1), 3));

    let ran = home.play(&arguments, "");
    assert!(ran.err.contains("Resuming after 2 of 4 games"), "{}", ran.err);
    assert_eq!((&rows(&ran.out)[0]["games"], ended_processes(&home)), (&4.into(), 5));
}

#[test]
fn what_a_bot_prints_is_shown_and_costs_it_nothing() {
    let home = Home::new();
    let chatty = script(&home, "chatty", &STEADY.replace("move=$", "echo pondering; echo aside >&2; move=$"));
    let ran = home.play(&format!("arena cruzes --player run:{chatty} --player random --move-time 60000 --json"), "");
    assert!(ran.err.contains("chatty: pondering") && ran.err.contains("chatty: aside"), "{}", ran.err);
    assert!(rows(&ran.out).iter().all(|row| row["faults"] == 0));
}

#[test]
fn a_draw_that_can_be_claimed_at_the_start_is_a_draw_and_equal_players_share_a_place() {
    let home = Home::new();
    let position = "4k3/8/8/8/8/8/r7/1R2K3 w - - 100 90";
    let ran = home.run(&["arena", "chess", "--player", "1", "--player", "2", "--position", position], "");
    let places: Vec<_> =
        ran.out.lines().skip(1).map(|line| line.split("  ").take(2).collect::<Vec<_>>().join(" ")).collect();
    assert_eq!(places, ["1 Computer level 1", "1 Computer level 2"], "{}", ran.err);
    assert!(!ran.err.contains("could not go on"));
}

#[test]
fn the_journal_stays_until_the_results_are_written() {
    let home = Home::new();
    let folder = home.path().join("out");
    fs::create_dir(&folder).unwrap();
    let vandal = script(&home, "bot", &format!("[ -e spared ] || rm -rf out\n{STEADY}"));
    let arguments = format!(
        "arena cruzes --player run:{vandal} --player random --move-time 60000 --pgn {}/games.pgn",
        folder.display()
    );
    assert_eq!(home.play(&arguments, "").status, Some(1));
    fs::create_dir(&folder).unwrap();
    assert!(home.play(&arguments, "").err.contains("Resuming after 2 of 2"));
    assert_eq!(fs::read_to_string(folder.join("games.pgn")).unwrap().matches("[Event ").count(), 2);
}

/// An open event, with what it says to the teacher.
struct Class {
    teacher: Running,
    said: Receiver<String>,
    /// The starter bot's arguments: the code, the address and the port.
    invitation: Vec<String>,
}

impl Class {
    fn open(home: &Home, flags: &str) -> Class {
        let arguments = format!(
            "arena cruzes --first plus --random-moves 0 --port 0 --socket-port 0 --pace 0 --move-time 600000 {flags}"
        );
        let mut child = home.command(&arguments.split(' ').collect::<Vec<_>>()).spawn().unwrap();
        let said = lines_of(child.stderr.take().unwrap());
        let line = until(&said, "python3 bot.py ");
        let invitation = line.split_once("bot.py ").unwrap().1.split(' ').map(str::to_owned).collect();
        Class { teacher: Running::of(child), said, invitation }
    }

    fn enter(&self, name: &str, token: Option<&str>) -> Client {
        let mut client = Client::at(self.invitation[2].parse().unwrap());
        client.send(json!({"type": "join", "code": self.invitation[0], "name": name, "token": token}));
        client
    }
}

#[test]
fn a_class_enters_by_code() {
    if !crate::common::has_python() {
        return;
    }
    let home = Home::new();
    let mut class = Class::open(&home, "--entrants 2 --player 1");
    let invitation = &class.invitation;
    let enter = || std::process::Command::new("python3").arg(STARTER_BOT).args(invitation).output().unwrap();
    let bots = std::thread::scope(|scope| [scope.spawn(enter), scope.spawn(enter)].map(|bot| bot.join().unwrap()));
    assert!(bots.iter().all(|bot| bot.status.success() && bot.stdout.lines().count() == 4), "{bots:?}");
    assert!(class.teacher.until("Starter bot 2").contains(" ± "));
}

#[test]
fn enter_pressed_too_early_keeps_the_entries_open() {
    let home = Home::new();
    let mut class = Class::open(&home, "--serve --player 1");
    class.teacher.type_line("");
    until(&class.said, "the entries stay open.");
}

#[test]
fn a_late_move_is_stale_and_a_resumed_event_asks_before_going_on_without_anyone() {
    let home = Home::new();
    let flags = "--serve --games 4 --json";
    let mut class = Class::open(&home, flags);
    let [mut first, mut second] = ["a", "b"].map(|token| {
        let mut client = class.enter("Bot", Some(token));
        client.until(json!({"type": "entered"}));
        client
    });
    class.teacher.type_line("");
    let version = first.until(json!({"type": "state"}))["version"].clone();
    second.until(json!({"type": "state"}));
    second.ask("resign");
    first.until(json!({"status": "over"}));
    first.until(json!({"status": "playing"}));
    assert_eq!(first.send(json!({"type": "move", "move": "a1a2", "version": version})).refusal(), "stale");
    assert_eq!(class.enter("Late", None).refusal(), "entries-closed");
    class.teacher.signal("INT");
    class.teacher.child.wait().unwrap();

    let mut class = Class::open(&home, flags);
    class.teacher.type_line("");
    until(&class.said, "Still missing: Bot and Bot 2.");
    assert_eq!(class.enter("Bot", None).refusal(), "name-ambiguous");
    let mut second = class.enter("Bot", Some("b"));
    assert_eq!(second.until(json!({"type": "entered"}))["name"], "Bot 2");
    let mut first = class.enter("Bot", Some("a"));
    first.until(json!({"type": "entered"}));
    class.teacher.type_line("");
    for _ in 0..3 {
        second.until(json!({"status": "playing"}));
        second.ask("resign").until(json!({"status": "over"}));
    }
    let best: Value = serde_json::from_str(&class.teacher.until("\"score\"")).unwrap();
    assert_eq!((&best["name"], &best["wins"]), (&json!("Bot"), &json!(4)));
}

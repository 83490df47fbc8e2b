use std::{
    fs,
    io::{BufRead, BufReader},
};

use serde_json::Value;

use crate::{common::Home, ended_processes, script};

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
        ("echo e2e4; sleep 600", "It was last told: Each message must be one JSON object"),
        ("yes hello", "wrote far more than it should"),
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
    home.play(&format!("arena cruzes --player run:{bot} --player 1 --clock 0.01+0 --pgn {}", pgn.display()), "");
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
        ["[FEN \"4k3/pp6", "[White \"2\"]", "[Black \"2\"]", "[White \"random (2)\"]"]
            .map(|tag| pgn.matches(tag).count()),
        [6, 4, 4, 4]
    );
    assert_eq!(home.run(&["check", "-", "--json"], &pgn).out.matches("\"plies\"").count(), 12);
    assert!(
        fs::read_to_string(csv)
            .unwrap()
            .starts_with("rank,player,games,score,wins,draws,losses,faults,rating,margin\n1,2,8,")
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
fn a_class_enters_by_code() {
    if !crate::common::has_python() {
        return;
    }
    let home = Home::new();
    let mut command = home.command(&[
        "arena",
        "cruzes",
        "--entrants",
        "2",
        "--player",
        "1",
        "--port",
        "0",
        "--socket-port",
        "0",
        "--pace",
        "0",
        "--move-time",
        "60000",
    ]);
    let mut child = command.spawn().unwrap();
    let mut said = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
    let mut teacher = crate::common::Running::of(child);
    let invitation = said.find_map(|line| Some(line.split_once("python3 bot.py ")?.1.to_owned())).unwrap();
    let enter = || std::process::Command::new("python3").arg(STARTER_BOT).args(invitation.split(' ')).output().unwrap();
    let bots = std::thread::scope(|scope| [scope.spawn(enter), scope.spawn(enter)].map(|bot| bot.join().unwrap()));
    assert!(bots.iter().all(|bot| bot.status.success() && bot.stdout.lines().count() == 4), "{bots:?}");
    assert!(teacher.until("Starter bot 2").contains(" ± "));
}

#[test]
fn enter_pressed_too_early_keeps_the_entries_open() {
    let home = Home::new();
    let arguments = ["arena", "chess", "--serve", "--player", "1", "--port", "0", "--socket-port", "0"];
    let mut child = home.command(&arguments).spawn().unwrap();
    let said = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
    let mut teacher = crate::common::Running::of(child);
    teacher.type_line("");
    let answer = said.skip_while(|line| !line.starts_with("Press Enter")).nth(1).unwrap();
    assert!(answer.ends_with("the entries stay open."), "{answer}");
}

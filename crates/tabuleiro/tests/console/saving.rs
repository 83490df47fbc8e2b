use std::fs;

use crate::common::Home;

#[test]
fn a_killed_game_resumes_whole() {
    let home = Home::new();
    let mut first = home.start("play chess --name Ana --opponent-name Bia --clock 60+30");
    first.type_line("e4\nd5\nNf3\nundo\nexd5").until("captured a pawn");
    assert!(home.play("play --resume", "").err.contains("open in another running Tabuleiro"));
    drop(first);

    let out = home.play("play --resume", "history").out;
    for kept in ["Ana (White)  1:00:", "Bia (Black)  1:00:", "1 point: p", "  1. e4       d5\n  2. exd5\n"] {
        assert!(out.contains(kept), "{kept}: {out}");
    }
}

#[test]
fn the_computer_goes_on_as_it_would_have() {
    let history = |out: String| out[out.find("  1. ").unwrap()..].to_owned();
    let (straight, broken) = (Home::new(), Home::new());
    let whole = straight.play("play chess --opponent random --seed 3", "a3,h3,history");
    broken.play("play chess --opponent random --seed 3", "a3");
    assert_eq!(history(broken.play("play --resume", "h3,history").out), history(whole.out));
}

#[test]
fn programs_share_a_new_data_folder() {
    let home = Home::new();
    std::thread::scope(|scope| {
        for _ in 0..6 {
            scope.spawn(|| assert!(home.play("play chess", "f3,e5,g4,Qh4").out.contains("\n0-1\n")));
        }
    });
    assert!(home.play("play --resume 6", "").err.contains("Game 6 is over"));
}

#[test]
fn a_damaged_or_newer_database_is_left_alone() {
    let home = Home::new();
    home.play("play chess", "e4");
    let path = home.path().join("games.sqlite");
    let mut newer = fs::read(&path).unwrap();
    // SQLite keeps `user_version` in bytes 60 to 63.
    newer[63] = 99;
    for (bytes, said) in [(newer, "format 99, from a newer version"), (vec![b'?'; 8192], "damaged")] {
        fs::write(&path, &bytes).unwrap();
        let ran = home.play("play chess", "e4");
        assert!(ran.status == Some(1) && ran.err.contains(said), "{}", ran.err);
        assert!(fs::read(&path).unwrap() == bytes);
    }
}

#[test]
fn a_file_in_place_of_the_folder_is_named() {
    let home = Home::new();
    let file = home.path().join("file");
    fs::write(&file, "").unwrap();
    assert!(home.run(&["play", "chess", "--data", file.to_str().unwrap()], "").err.contains("There is a file where"));
}

#[cfg(unix)]
#[test]
fn a_move_that_the_disk_refuses_is_not_shown_as_made() {
    let home = Home::new();
    home.play("play chess", "");
    let mut limited = std::process::Command::new("sh");
    limited.args(["-c", "ulimit -f 96; exec \"$0\" play --resume --lang en", env!("CARGO_BIN_EXE_tabuleiro")]);
    let piped = std::process::Stdio::piped;
    limited.env("TABULEIRO_DATA", home.path()).stdin(piped()).stdout(piped()).stderr(piped());
    let ran = crate::common::finish(limited, "a3\na6\nb3\nb6\nc3\nc6\nd3\nd6\ne3\ne6\nf3\nf6\ng3\ng6\nh3\nh6\n");
    assert!(ran.status == Some(1) && ran.err.contains("could not be saved"), "{}", ran.err);

    let last_shown = |out: &str| out.lines().rfind(|line| line.contains(" played ")).map(str::to_owned);
    assert!(last_shown(&ran.out).is_some());
    assert_eq!(last_shown(&home.play("play --resume", "").out), last_shown(&ran.out));
}

/// Whatever a release stored must open, whole, in every later one. Add a fixture for each new format.
#[test]
fn format_1_opens_whole() {
    let home = Home::new();
    fs::write(home.path().join("games.sqlite"), include_bytes!("../fixtures/format-1.sqlite")).unwrap();
    let in_utc = |arguments: &[&str]| {
        let mut command = home.command(arguments);
        command.env("TZ", "UTC");
        crate::common::finish(command, "").out
    };
    let resumed = home.play("play --resume 3", "").out;
    insta::assert_snapshot!([in_utc(&["games", "export"]), resumed].concat());
}

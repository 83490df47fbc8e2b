//! Getting games out of a data folder that is old, damaged, read-only or full, and back in.

use std::{fs, path::PathBuf};

use serde_json::json;

use crate::desk::{Desk, MATE, assert_has};

/// The size of SQLite's pages.
const PAGE: usize = 4096;

fn database(desk: &Desk) -> PathBuf {
    desk.0.path().join("data/games.sqlite")
}

fn with_database(bytes: &[u8]) -> Desk {
    let desk = Desk::with(&[]);
    fs::create_dir(desk.0.path().join("data")).unwrap();
    fs::write(database(&desk), bytes).unwrap();
    desk
}

fn with_games(count: usize) -> Desk {
    let games: String = (1..=count).map(|round| format!("[Round \"{round}\"]\n{MATE}")).collect();
    let desk = Desk::with(&[("a.pgn", games.as_bytes())]);
    assert_eq!(desk.run("games import a.pgn").status, 0);
    desk
}

#[test]
fn a_search_ignores_accents_and_letter_case() {
    let desk = with_games(1);
    for (name, ids) in [("joao", json!([1])), ("JOÃO", json!([1])), ("bía", json!([1])), ("ana", json!([]))] {
        assert_eq!(desk.column(&format!("games list --json --player {name}"), "id"), ids);
    }
}

#[test]
fn an_export_is_known_in_either_language_and_as_other_releases_write_it() {
    let desk = with_database(include_bytes!("../fixtures/format-1.sqlite"));
    desk.typing("play chess --opponent 1 --side white --clock 0.51+0.5", "e4\n");
    let count = desk.column("games list --json", "id").as_array().unwrap().len();
    let english = desk.run("games export").out;
    assert_has(&english, &["[TimeControl \"?\"]", "[WhiteTimeControl \"30.6+0.5\"]"]);
    let one_tag = english.lines().filter(|line| !line.starts_with("[BlackTime") && *line != "[TimeControl \"?\"]");
    let older = one_tag.collect::<Vec<_>>().join("\n").replace("[WhiteTime", "[Time");
    for export in [english, older, desk.run("games export --lang pt --letters pt").out] {
        assert_has(&desk.typing("games import -", &export).err, &[&format!("Imported 0 games; {count} were already")]);
    }
}

#[test]
fn a_damaged_page_costs_only_its_own_games() {
    let desk = with_games(300);
    let mut bytes = fs::read(database(&desk)).unwrap();
    let holds = |page: &[u8], round| String::from_utf8_lossy(page).contains(&format!("[Round \"{round}\"]"));
    let page = bytes.chunks_mut(PAGE).find(|page| holds(page, 150)).unwrap();
    let lost: Vec<_> = (1..=300).filter(|&round| holds(page, round)).collect();
    page.fill(0xa5);
    fs::write(database(&desk), &bytes).unwrap();

    let named = format!(
        "Up to {} games could not be read, and were left out: {}–{}.",
        lost.len(),
        lost[0],
        lost[lost.len() - 1]
    );
    for (call, mark) in
        [("games export", "[Round"), ("games list --json", "\"id\""), ("games list --limit 300", "João")]
    {
        let done = desk.run(call);
        assert_eq!((done.status, done.out.matches(mark).count()), (1, 300 - lost.len()), "{call}");
        assert_has(&done.err, &[&named]);
    }
    assert!(fs::read(database(&desk)).unwrap() == bytes);
}

#[test]
fn a_page_that_is_half_overwritten_loses_no_game_in_silence() {
    let desk = with_games(100);
    let whole = fs::read(database(&desk)).unwrap();
    for (page, filler) in (1..whole.len() / PAGE).zip([0, 0x55, 0xff].into_iter().cycle()) {
        let mut bytes = whole.clone();
        bytes[page * PAGE + PAGE / 2..(page + 1) * PAGE].fill(filler);
        let done = with_database(&bytes).run("games export");
        let lost = 100 - done.out.matches("[Round").count();
        let is_told = done.status == 1 && done.err.contains(&format!("Up to {lost} games"));
        // A page holds up to twelve of these games.
        assert!(lost == 0 || lost <= 12 && is_told, "page {page}, {lost} lost: {}", done.err);
    }
}

#[test]
fn a_damaged_schema_costs_no_game_and_is_reported() {
    let desk = with_games(30);
    desk.typing("play chess", "f3\ne5\ng4\nQh4\n");
    let whole = desk.run("games export").out;
    let mut bytes = fs::read(database(&desk)).unwrap();
    bytes[100..PAGE].fill(0x55);
    fs::write(database(&desk), &bytes).unwrap();
    let done = desk.run("games export");
    assert!(done.status == 1 && done.out == whole && done.err.contains("is damaged"), "{}", done.err);
    assert!(fs::read(database(&desk)).unwrap() == bytes);
}

#[test]
fn a_damaged_root_page_costs_no_game_and_brings_back_no_deleted_one() {
    let desk = with_games(300);
    desk.typing("play chess", "f3\ne5\ng4\nQh4\n");
    desk.run(&(1..=100).fold("games delete".to_owned(), |call, id| format!("{call} {id}")));
    let whole = ["games export", "games list --json"].map(|call| (call, desk.run(call).out));
    let mut bytes = fs::read(database(&desk)).unwrap();
    // The table of games was made first, so its root is the second page.
    bytes[PAGE..2 * PAGE].fill(0);
    fs::write(database(&desk), &bytes).unwrap();
    for (call, wanted) in whole {
        let done = desk.run(call);
        assert!(done.status == 1 && done.out == wanted, "{call}: {}", done.err);
    }
}

#[test]
fn damage_inside_a_text_is_not_exported_as_the_game() {
    let desk = with_games(2);
    let mut bytes = fs::read(database(&desk)).unwrap();
    let at = bytes.windows(5).position(|word| word == b"fraco").unwrap();
    bytes[at] = b'b';
    fs::write(database(&desk), &bytes).unwrap();
    let done = desk.run("games export");
    assert!(done.status == 1 && done.out.contains("fraco") && !done.out.contains("braco"), "{}", done.out);
}

#[test]
fn a_database_of_no_bytes_is_not_a_new_one() {
    let desk = with_database(b"");
    for call in ["games list", "play chess"] {
        let done = desk.run(call);
        assert_eq!(done.status, 1);
        assert_has(&done.err, &["(games.sqlite) is empty"]);
    }
    assert_eq!(fs::read(database(&desk)).unwrap(), b"");
}

#[test]
fn what_a_killed_first_start_leaves_does_not_stop_the_next() {
    let desk = Desk::with(&[("a.pgn", MATE.as_bytes())]);
    let data = desk.0.path().join("data");
    fs::create_dir_all(data.join("locks")).unwrap();
    for leftover in ["locks/first-start", "locks/.tmp123456"] {
        fs::write(data.join(leftover), "").unwrap();
    }
    fs::write(data.join("games.sqlite-wal"), "the log of a database that was moved away").unwrap();
    assert_has(&desk.run("games import a.pgn").err, &["Imported 1 game."]);
    assert_has(&desk.read("data/games.sqlite-wal.old"), &["moved away"]);
}

/// A limit of zero on the size of files stands in for a full disk.
#[cfg(unix)]
#[test]
fn a_full_disk_is_read_and_is_called_full() {
    let desk = with_games(3);
    let on_full_disk = |call: &str| {
        let script = format!("ulimit -f 0; exec \"$0\" {call} --lang en");
        let mut shell = std::process::Command::new("sh");
        let output =
            shell.args(["-c", &script, env!("CARGO_BIN_EXE_tabuleiro")]).current_dir(desk.0.path()).output().unwrap();
        (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
    };
    let exported = desk.run("games export").out;
    assert_eq!(on_full_disk("games export --data data"), (Some(0), exported));
    for call in ["games delete 1 --data data", "play chess --data data", "games import a.pgn --data new"] {
        let (status, said) = on_full_disk(call);
        assert!(status == Some(1) && said.contains("The disk is full."), "{call}: {said}");
    }
    assert_has(&desk.run("games import a.pgn").err, &["3 were already saved"]);
}

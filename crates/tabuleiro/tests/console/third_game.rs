//! A new game touches only the rules, the engine, the openings and the catalogues. Nothing else may name a game or a side.
//!
//! Pawn wars shows that this was so once, and these tests keep it so.

use std::{
    fs,
    path::{Path, PathBuf},
};

use tabuleiro_rules::Game;

const EXEMPT: [&str; 6] = ["crates/rules", "crates/engine", "crates/openings", "tests", "tests.rs", "benches"];
/// Lessons and puzzles are about particular games, and a game may have none.
const CONTENT: [&str; 3] = ["crates/course", "crates/puzzles", "puzzle-answers.ftl"];
/// The drawings of the pieces and TRF files call the sides of any game white and black.
const WHITE_AND_BLACK: [&str; 3] = ["web/build.rs", "trf", "commands/tournament.rs"];

/// The ways in which a kind of file could single out a game or a side.
fn telltales(path: &Path) -> Vec<String> {
    let games = || Game::ALL.iter().map(|game| (format!("Game::{game:?}"), game.code()));
    let sides = || Game::ALL.iter().flat_map(|game| game.sides()).map(|side| (format!("Side::{side:?}"), side.code()));
    let both = || games().chain(sides());
    match path.extension().and_then(|extension| extension.to_str()) {
        Some("rs") => both().flat_map(|(variant, code)| [variant, format!("\"{code}\"")]).collect(),
        Some("js") => {
            let as_key_or_field = games().flat_map(|(_, code)| [format!(" {code}: "), format!(".{code}[")]);
            both().map(|(_, code)| format!("\"{code}\"")).chain(as_key_or_field).collect()
        }
        Some("css") => {
            both().flat_map(|(_, code)| [format!("=\"{code}\""), format!(".{code} "), format!(".{code},")]).collect()
        }
        // A side's name is chosen in game.ftl, and a game's words are keys named after it.
        Some("ftl") => games().map(|(_, code)| format!("[{code}] ")).collect(),
        _ => Vec::new(),
    }
}

/// The lines that have a telltale, outside comments and tests.
fn offences(path: &Path, text: &str) -> Vec<String> {
    let telltales = telltales(path);
    let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap_or_default();
    let is_comment = |line: &str| ["//", "/*", "* ", "# "].iter().any(|mark| line.trim_start().starts_with(mark));
    let offends = |line: &str| !is_comment(line) && telltales.iter().any(|telltale| line.contains(telltale));
    let found = code.lines().zip(1..).filter(|(line, _)| offends(line));
    found.map(|(line, number)| format!("{}:{number}: {}", path.display(), line.trim())).collect()
}

fn sources(folder: &Path, found: &mut Vec<PathBuf>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if EXEMPT.iter().chain(&CONTENT).chain(&WHITE_AND_BLACK).any(|name| path.ends_with(name)) {
            continue;
        }
        if path.is_dir() { sources(&path, found) } else { found.push(path) }
    }
}

fn offences_under(folder: &str) -> Vec<String> {
    let mut paths = Vec::new();
    sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(folder), &mut paths);
    assert!(paths.len() > 20, "{folder} was not read");
    paths.iter().flat_map(|path| offences(path, &fs::read_to_string(path).unwrap_or_default())).collect()
}

#[test]
fn no_crate_or_catalogue_asks_which_game_it_is() {
    assert_eq!(offences_under("crates"), Vec::<String>::new());
}

#[test]
fn the_page_does_not_ask_which_game_it_is() {
    assert_eq!(offences_under("web"), Vec::<String>::new());
}

#[test]
fn each_way_of_asking_is_noticed() {
    for (file, line) in [
        ("a.rs", "if game == Game::Cruzes {"),
        ("a.rs", "Side::Plus => 18,"),
        ("a.js", "if (game === \"chess\") {"),
        ("a.js", "const SIZES = { cruzes: 5 };"),
        ("a.css", "[data-game=\"cruzes\"] .board {"),
        ("a.ftl", "   *[chess] a mate"),
    ] {
        assert_eq!(offences(Path::new(file), line).len(), 1, "{line}");
    }
}

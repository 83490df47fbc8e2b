//! Reading and writing game files.

mod faults;
mod lessons;
mod mutation;
mod pasted;
mod results;
mod round_trip;
mod spellings;
mod tree;
mod writing;

use tabuleiro_rules::{
    Letters,
    pgn::{Fault, Reader, Record},
};

/// Every game in a text, and all the warnings.
fn read_all(text: &str) -> (Vec<Result<Record, Fault>>, Vec<Fault>) {
    let (mut reader, mut games, mut warnings) = (Reader::new(text.as_bytes()), Vec::new(), Vec::new());
    while let Some(mut game) = reader.next_game().unwrap() {
        games.push(game.read());
        warnings.extend(game.warnings());
    }
    warnings.extend_from_slice(reader.leftovers());
    (games, warnings)
}

/// The one game in a text.
fn read(text: &str) -> Record {
    let (mut games, _) = read_all(text);
    assert_eq!(games.len(), 1, "{text}");
    games.remove(0).unwrap_or_else(|fault| panic!("{fault} in {text}"))
}

/// A game's moves and result as we write them, on one line.
fn movetext(record: &Record) -> String {
    record.write(Letters::English).split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

/// The main line's moves alone.
fn moves(record: &Record) -> String {
    record.main_line().plies().iter().map(|ply| ply.write(Letters::English)).collect::<Vec<_>>().join(" ")
}

/// Each game's movetext or the code of its fault, then the codes of the warnings, with ` | ` between them.
fn outline(text: &str) -> String {
    let (games, warnings) = read_all(text);
    let games = games.iter().map(|game| game.as_ref().map_or_else(|fault| fault.problem().code().to_owned(), movetext));
    games.chain(warnings.iter().map(|warning| format!("!{}", warning.problem().code()))).collect::<Vec<_>>().join(" | ")
}

#[track_caller]
fn assert_outlines(cases: &[(&str, &str)]) {
    let seen = cases.iter().map(|&(text, wanted)| (text, outline(text), wanted));
    let wrong: Vec<_> = seen.filter(|(_, seen, wanted)| seen != wanted).collect();
    assert!(wrong.is_empty(), "text, seen, wanted: {wrong:#?}");
}

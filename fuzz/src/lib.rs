//! What must hold for any text that the reader is given.

use tabuleiro_rules::{
    Letters,
    pgn::{Fault, Reader, Record},
};

/// Reads every game in a text. Checking must agree with reading, and a game that is read must be written as PGN that
/// reads as the same game.
pub fn read_games(text: &[u8]) -> Vec<Result<Record, Fault>> {
    let mut reader = Reader::new(text);
    let mut games = Vec::new();
    while let Some(mut entry) = reader.next_game().unwrap() {
        let checked = entry.check().map(|end| (end.plies(), end.position().clone(), end.score(), entry.warnings()));
        let game = entry.read();
        let summary = |record: &Record| {
            let line = record.main_line();
            (line.plies().len(), line.end().clone(), record.score(), entry.warnings())
        };
        assert_eq!(checked, game.as_ref().map(summary).map_err(Clone::clone));
        if let Ok(record) = &game {
            assert_round_trip(record);
        }
        games.push(game);
    }
    games
}

fn assert_round_trip(record: &Record) {
    let text = record.write(Letters::English);
    let mut reader = Reader::new(text.as_bytes());
    let again = reader.next_game().unwrap().expect("a game").read();
    assert_eq!(again.map(|record| record.write(Letters::English)).as_ref(), Ok(&text));
    assert!(reader.next_game().unwrap().is_none(), "one game became two: {text}");
}

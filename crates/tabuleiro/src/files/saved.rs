//! Between PGN records and saved games, in both directions.

use std::time::Duration;

use chrono::{DateTime, Local};
use tabuleiro_host::{
    protocol::TimeControl,
    store::{Contents, Import, Played, SavedGame, Store, StoreError, Summary},
};
use tabuleiro_rules::{
    Letters, Outcome, Side,
    pgn::{Reader, Record},
};

use crate::words::{Language, say};

/// The tags that name the players, by [`Side::index`].
const PLAYERS: [&str; 2] = ["White", "Black"];

/// A transaction holds no more than this, so that a server on the same folder never waits long.
const BATCH_GAMES: usize = 500;
const BATCH_BYTES: usize = 1 << 20;

/// A saved game, played or imported, as a file keeps it.
pub(crate) fn record_of(saved: &SavedGame, language: Language) -> Result<Record, StoreError> {
    match &saved.contents {
        Contents::Played(played) => Ok(record_of_saved(&saved.summary, played, language)),
        Contents::Imported(text) => {
            let mut reader = Reader::new(text.as_bytes()).letters(Letters::English);
            reader.next_game()?.and_then(|mut game| game.read().ok()).ok_or(StoreError::Damaged)
        }
    }
}

fn record_of_saved(summary: &Summary, played: &Played, language: Language) -> Record {
    let mut record = record_of_played(played, summary.result);
    record.set_tag("Event", &say!(language, "games-event"));
    record.set_tag("Round", "-");
    record.set_tag("Date", &date_of(summary.created, "%Y.%m.%d"));
    record.set_tag("Time", &date_of(summary.created, "%H:%M:%S"));
    for side in summary.game.sides() {
        record.set_tag(PLAYERS[side.index()], player_name(summary, side, language).as_deref().unwrap_or("?"));
    }
    record
}

/// The moves, clocks and result, without names or a date.
pub(crate) fn record_of_played(played: &Played, result: Option<Outcome>) -> Record {
    let mut record = Record::from(&played.game);
    record.set_tag("Site", "Tabuleiro");
    let seconds =
        |control: TimeControl| format!("{}+{}", control.initial_ms as f64 / 1e3, control.increment_ms as f64 / 1e3);
    match played.time_control {
        None => record.set_tag("TimeControl", "-"),
        Some([first, second]) if first == second => record.set_tag("TimeControl", &seconds(first)),
        Some([first, second]) => {
            record.set_tag("WhiteTimeControl", &seconds(first));
            record.set_tag("BlackTimeControl", &seconds(second));
        }
    }
    for (ply, clocks) in record.main_line_mut().plies_mut().zip(&played.clocks) {
        ply.set_clock(Duration::from_millis(clocks[ply.before().turn().index()]));
    }
    match result {
        Some(outcome) => record.set_outcome(outcome),
        None => record.set_tag("Termination", "unterminated"),
    }
    record
}

/// The person or the computer that played a side, if known.
pub(crate) fn player_name(summary: &Summary, side: Side, language: Language) -> Option<String> {
    let computer = || summary.computers[side.index()].as_deref().map(|who| language.computer(who));
    summary.names[side.index()].clone().or_else(computer)
}

/// Milliseconds since 1970 in local time.
pub(crate) fn date_of(timestamp: i64, format: &str) -> String {
    DateTime::from_timestamp_millis(timestamp).unwrap_or_default().with_timezone(&Local).format(format).to_string()
}

/// Saves records in short transactions. Call `flush` at the end.
pub(crate) struct Importer<'a> {
    store: &'a Store,
    batch: Vec<Import>,
    bytes: usize,
    pub(crate) new: u64,
    pub(crate) known: u64,
}

impl Importer<'_> {
    pub(crate) fn new(store: &Store) -> Importer<'_> {
        Importer { store, batch: Vec::new(), bytes: 0, new: 0, known: 0 }
    }

    pub(crate) fn add(&mut self, record: &Record) -> Result<(), StoreError> {
        let game = import_of(record);
        self.bytes += game.pgn.len();
        self.batch.push(game);
        if self.batch.len() >= BATCH_GAMES || self.bytes >= BATCH_BYTES { self.flush() } else { Ok(()) }
    }

    pub(crate) fn flush(&mut self) -> Result<(), StoreError> {
        for (_, is_new) in self.store.import(&self.batch)? {
            *if is_new { &mut self.new } else { &mut self.known } += 1;
        }
        self.batch.clear();
        self.bytes = 0;
        Ok(())
    }
}

/// A record as the store takes it.
pub(crate) fn import_of(record: &Record) -> Import {
    let line = record.main_line();
    Import {
        game: line.end().game(),
        names: PLAYERS
            .map(|tag| record.tag(tag).map(str::trim).filter(|name| !["", "?"].contains(name)).map(str::to_owned)),
        plies: line.plies().len(),
        position: line.end().to_string(),
        result: record.outcome(),
        pgn: record.write(Letters::English),
    }
}

//! A saved game as a PGN record.

use std::time::Duration;

use chrono::{DateTime, Local};
use tabuleiro_host::{
    protocol::TimeControl,
    store::{Contents, Played, SavedGame, StoreError, Summary},
};
use tabuleiro_rules::{
    Letters, Outcome, Side,
    pgn::{Reader, Record},
};
use tabuleiro_words::{Language, say};

/// The tags that name the players, by [`Side::index`].
pub(crate) const PLAYERS: [&str; 2] = ["White", "Black"];
/// The `Site` tag of a game that was played here.
pub(crate) const SITE: &str = "Tabuleiro";

/// A saved game, played or imported, as a file keeps it.
pub fn record_of(saved: &SavedGame, language: Language) -> Result<Record, StoreError> {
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
pub fn record_of_played(played: &Played, result: Option<Outcome>) -> Record {
    let mut record = Record::from(&played.game);
    record.set_tag("Site", SITE);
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
pub fn player_name(summary: &Summary, side: Side, language: Language) -> Option<String> {
    let computer = || summary.computers[side.index()].as_ref().map(|who| language.computer(who));
    summary.names[side.index()].clone().or_else(computer)
}

/// Milliseconds since 1970 in local time.
pub fn date_of(timestamp: i64, format: &str) -> String {
    DateTime::from_timestamp_millis(timestamp).unwrap_or_default().with_timezone(&Local).format(format).to_string()
}

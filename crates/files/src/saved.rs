//! A saved game as a PGN record.

use std::time::Duration;

use chrono::{DateTime, Local};
use tabuleiro_host::{
    protocol::{Opponent, TimeControl},
    store::{Contents, Played, SavedGame, StoreError, Summary},
};
use tabuleiro_rules::{
    Letters, Outcome, Side,
    pgn::{Reader, Record},
};
use tabuleiro_words::{Language, fold, review::RATING_TAGS, say};

/// The tags that name the players, by [`Side::index`].
pub(crate) const PLAYERS: [&str; 2] = ["White", "Black"];
/// The tags that give the clock: for both players, then for each.
const TIME_CONTROLS: [&str; 3] = ["TimeControl", "WhiteTimeControl", "BlackTimeControl"];
/// The `Site` tag of a game that was played here.
const SITE: &str = "Tabuleiro";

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
        if let Some(Opponent::Computer(strength)) = &summary.computers[side.index()]
            && let Some(rating) = strength.rating_in(summary.game)
        {
            record.set_tag(RATING_TAGS[side.index()], &rating.to_string());
        }
    }
    record
}

/// The moves, clocks and result, without names or a date.
pub fn record_of_played(played: &Played, result: Option<Outcome>) -> Record {
    let mut record = Record::from(&played.game);
    record.set_tag("Site", SITE);
    set_time_control(&mut record, played.time_control);
    for (ply, clocks) in record.main_line_mut().plies_mut().zip(&played.clocks) {
        ply.set_clock(Duration::from_millis(clocks[ply.before().turn().index()]));
    }
    match result {
        Some(outcome) => record.set_outcome(outcome),
        None => record.set_tag("Termination", "unterminated"),
    }
    record
}

/// PGN's `TimeControl` has whole seconds, the same for both players. Any other clock is `?` there, and is given
/// exactly in a tag for each player.
fn set_time_control(record: &mut Record, controls: Option<[TimeControl; 2]>) {
    let seconds =
        |control: TimeControl| format!("{}+{}", control.initial_ms as f64 / 1e3, control.increment_ms as f64 / 1e3);
    let [both, first_tag, second_tag] = TIME_CONTROLS;
    match controls.map(|controls| controls.map(seconds)) {
        None => record.set_tag(both, "-"),
        Some([first, second]) if first == second && !first.contains('.') => record.set_tag(both, &first),
        Some([first, second]) => {
            record.set_tag(both, "?");
            record.set_tag(first_tag, &first);
            record.set_tag(second_tag, &second);
        }
    }
}

/// The `Event` and `Date` tags of an imported game, where they say something. Its moves are not replayed.
pub fn event_and_date(pgn: &str) -> [Option<String>; 2] {
    let mut reader = Reader::new(pgn.as_bytes());
    let game = reader.next_game().ok().flatten();
    ["Event", "Date"].map(|wanted| {
        let (_, value) = game.as_ref()?.tags().find(|(name, _)| name == wanted)?;
        value.contains(char::is_alphanumeric).then(|| value.trim().to_owned())
    })
}

/// Whether `name` is part of either player's name, whatever the letter case and accents.
pub fn has_player(game: &Summary, name: &str) -> bool {
    let wanted = fold(name);
    wanted.is_empty() || game.names.iter().flatten().any(|player| fold(player).contains(&wanted))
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

#[cfg(test)]
mod tests {
    use tabuleiro_rules::{Game, Setup};

    use super::*;

    #[test]
    fn a_clock_that_pgn_cannot_write_is_given_for_each_player() {
        let tags = |initial: [u64; 2], increment_ms| {
            let mut record = Record::new(Setup::new(Game::Chess).start().unwrap());
            set_time_control(&mut record, Some(initial.map(|initial_ms| TimeControl { initial_ms, increment_ms })));
            TIME_CONTROLS.map(|tag| record.tag(tag).unwrap_or_default().to_owned())
        };
        assert_eq!(tags([300_000; 2], 3000), ["300+3", "", ""]);
        assert_eq!(tags([10_000; 2], 100), ["?", "10+0.1", "10+0.1"]);
        assert_eq!(tags([300_000, 60_000], 0), ["?", "300+0", "60+0"]);
    }
}

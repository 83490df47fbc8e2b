//! An event's games as PGN.

use tabuleiro_championship::{Board, Event, Fault};
use tabuleiro_files::{date_of, record_of_played};
use tabuleiro_host::store::{Contents, Store, StoreError};
use tabuleiro_rules::{Letters, Outcome, Reason, Setup, pgn::Record};
use tabuleiro_tournament::{self as tournament, Mark};
use tabuleiro_words::Language;

const DATE: &str = "%Y.%m.%d";

/// One round's games, by board. A game on wood has its tags and its result, for the moves to be typed in later.
pub(super) fn of_round(store: &Store, event: &Event, round: usize, language: Language) -> Result<String, Fault> {
    let (entrants, mut text) = (event.by_id(), String::new());
    for board in &event.rounds[round].boards {
        for game in 0..board.games.len() {
            let Some(mut record) = record(store, event, board, game)? else { continue };
            let part = if board.games.len() > 1 { format!(".{}", game + 1) } else { String::new() };
            record.set_tag("Event", &event.settings.name);
            record.set_tag("Round", &format!("{}{part}", round + 1));
            record.set_tag("Board", &board.number.to_string());
            for (side, id) in ["White", "Black"].into_iter().zip(board.sides(game)) {
                let entrant = entrants[&id];
                record.set_tag(side, &entrant.name(language));
                if entrant.rating > 0 {
                    record.set_tag(&format!("{side}Elo"), &entrant.rating.to_string());
                }
                if let Some(group) = &entrant.person.group {
                    record.set_tag(&format!("{side}Team"), group);
                }
            }
            text += &record.write(Letters::English);
        }
    }
    Ok(text)
}

/// `None` for a game that was never played. The result is the event's, if the teacher has overruled the screen's.
fn record(store: &Store, event: &Event, board: &Board, game: usize) -> Result<Option<Record>, Fault> {
    let (settings, slot) = (&event.settings, &board.games[game]);
    let (sides, marks) = (settings.game.sides(), tournament::Outcome::marks(slot.outcome));
    let winner = match [marks[game % 2], marks[1 - game % 2]] {
        [Mark::Win | Mark::ForfeitWin, _] => Some(Some(sides[0])),
        [_, Mark::Win | Mark::ForfeitWin] => Some(Some(sides[1])),
        [Mark::Draw, Mark::Draw] => Some(None),
        _ => None,
    };
    let entered = winner.map(|winner| Outcome::new(winner, Reason::Recorded));
    if let Some(saved) = slot.table.map(|table| store.get(table.saved_game)).transpose()?
        && let Contents::Played(played) = &saved.contents
        && (played.game.plies() > 0 || marks[0].is_played())
    {
        let stands = slot.outcome.is_none() || saved.summary.result.map(Outcome::winner) == winner;
        let mut record = record_of_played(played, if stands { saved.summary.result } else { entered });
        if !stands {
            record.set_tag("Termination", "adjudication");
        }
        record.set_tag("Date", &date_of(saved.summary.created, DATE));
        return Ok(Some(record));
    }
    let Some(result) = entered.filter(|_| marks[0].is_played()) else { return Ok(None) };
    let (setup, has_sizes) = (Setup::new(settings.game), settings.game.description().sizes().len() > 1);
    let setup = if has_sizes { setup.size(settings.size.into()) } else { setup };
    let mut record = Record::new(setup.start().map_err(|_| StoreError::Damaged)?);
    record.set_outcome(result);
    // Results that came with an imported event have its own time, which is not when they were played.
    if let Some(played) = slot.played.filter(|&played| played != event.created) {
        record.set_tag("Date", &date_of(played, DATE));
    }
    Ok(Some(record))
}

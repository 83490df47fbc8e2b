//! A finished game, as the journal keeps it.

use serde::{Deserialize, Serialize};
use tabuleiro_files::{date_of, record_of_played};
use tabuleiro_host::fixture::GameResult;
use tabuleiro_rules::{Letters, Outcome, Side, pgn::Record};
use tabuleiro_tournament::all_play_all::Pairing;
use tabuleiro_words::{Language, say};

use crate::fault::Fault;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finished {
    pub number: usize,
    /// By side.
    pub players: [usize; 2],
    pub result: Outcome,
    /// Who did what wrong, and the end of its error output.
    pub(crate) fault: Option<(Side, Fault)>,
    pub(crate) error_output: String,
    pub(crate) pgn: String,
}

impl Finished {
    pub(crate) fn new(
        pairing: Pairing,
        names: [&str; 2],
        game: &GameResult,
        fault: Option<(Side, Fault)>,
        error_output: String,
        language: Language,
    ) -> Finished {
        let mut record = record_of_played(&game.played, Some(game.outcome));
        record.set_tag("Event", &say!(language, "arena-event"));
        record.set_tag("Date", &date_of(chrono::Utc::now().timestamp_millis(), "%Y.%m.%d"));
        record.set_tag("Round", &format!("{}.{}", pairing.round + 1, pairing.number));
        record.set_tag("White", names[0]);
        record.set_tag("Black", names[1]);
        if let Some((culprit, fault)) = &fault {
            note_fault(&mut record, &fault.explain(names[culprit.index()], language));
        }
        let Pairing { number, players, .. } = pairing;
        Finished { number, players, result: game.outcome, fault, error_output, pgn: record.write(Letters::English) }
    }
}

/// Says after the last move why the game ends there.
pub(crate) fn note_fault(record: &mut Record, why: &str) {
    let line = record.main_line_mut();
    let is_placed = line.plies_mut().next_back().map(|last| last.add_comment(why)).is_some();
    if !is_placed {
        line.add_comment(why);
    }
}

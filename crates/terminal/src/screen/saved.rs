//! A game that no table holds, such as an imported one, shown as a table with no seat taken.

use std::sync::Arc;

use tabuleiro_console::front::{self, Viewer};
use tabuleiro_files::{Context, record_of};
use tabuleiro_host::protocol::{BySide, Offers, Player, State, Status, TableState, View};
use tabuleiro_rules::Side;
use tabuleiro_words::Failure;

pub(crate) struct Saved {
    pub(crate) viewer: Viewer,
    /// Two people are still playing it over the network, so it may not be reviewed.
    pub(crate) is_live: bool,
}

impl Saved {
    pub(crate) fn open(id: i64, context: &Context) -> Result<Saved, Failure> {
        let failed = |error| context.game_failure(&error, id);
        let saved = context.store()?.get(id).map_err(failed)?;
        let viewer = Viewer::new(record_of(&saved, context.language).map_err(failed)?);
        Ok(Saved { viewer, is_live: saved.summary.networked && saved.summary.result.is_none() })
    }

    pub(super) fn state(&self) -> State {
        State { table: Arc::new(self.table()), seats: Vec::new(), actions: Vec::new() }
    }

    /// The moves are left out, since the viewer has them.
    fn table(&self) -> TableState {
        let record = self.viewer.record();
        let start = record.main_line().start();
        let player = |side: Side| Player { name: front::player_in(record, side), computer: None, present: true };
        TableState {
            code: String::new(),
            id: 0,
            game: start.game(),
            status: if self.is_live { Status::Playing } else { Status::Over },
            version: 0,
            view: View::clone(Viewer::new(record.clone()).view()),
            result: record.outcome(),
            claim: None,
            offers: Offers::default(),
            clock: None,
            clock_running: false,
            time_control: None,
            players: start.game().sides().map(|side| (side, player(side))).into(),
            thinking: false,
            score: BySide::new(),
            start: start.to_string(),
            chess960: start.is_chess960(),
            first: start.turn(),
            by_lot: false,
            moves: String::new(),
            notation: String::new(),
            first_number: start.move_number(),
            rated: false,
            fixture: None,
            sparring: None,
            json: Default::default(),
        }
    }
}

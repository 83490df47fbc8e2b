//! A saved game that no table holds, such as an imported one, shown as a finished table with no seat taken.

use std::sync::Arc;

use tabuleiro_console::front::Viewer;
use tabuleiro_files::{Context, record_of};
use tabuleiro_host::{
    protocol::{BySide, Offers, State, Status, TableState},
    store::Summary,
};
use tabuleiro_words::Failure;

pub(super) fn open(id: i64, context: &Context) -> Result<(State, Viewer), Failure> {
    let failed = |error| context.store_failure(&error);
    let saved = context.store()?.get(id).map_err(failed)?;
    let viewer = Viewer::new(record_of(&saved, context.language).map_err(failed)?);
    let table = Arc::new(table_of(&saved.summary, &viewer));
    Ok((State { table, seats: Vec::new(), actions: Vec::new() }, viewer))
}

/// The moves are left out, since the viewer has them.
fn table_of(summary: &Summary, viewer: &Viewer) -> TableState {
    let start = viewer.record().main_line().start();
    TableState {
        code: String::new(),
        fixture: None,
        id: summary.id,
        game: summary.game,
        status: Status::Over,
        version: 0,
        view: viewer.view().clone(),
        result: summary.result,
        claim: None,
        offers: Offers::default(),
        clock: None,
        clock_running: false,
        time_control: None,
        players: summary.players(),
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
        json: Default::default(),
    }
}

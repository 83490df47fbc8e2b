//! `games show`: looking through a saved game, a move at a time.

use std::{io::Write, ops::ControlFlow};

use tabuleiro_files::Context;
use tabuleiro_host::store::Filter;
use tabuleiro_words::{Failure, say};

use super::{
    play::Display,
    stepper::{Stepper, is_person, look_through},
};
use crate::screen::Saved;

/// Shows a saved game, by default the newest. On a terminal, or with `step`, it then reads where to go.
pub fn show(
    id: Option<i64>,
    ply: Option<usize>,
    step: bool,
    display: Display,
    context: &Context,
) -> Result<(), Failure> {
    let mut saved = Saved::open(id.map_or_else(|| newest(context), Ok)?, context)?;
    let steps = step || is_person();
    let length = saved.viewer.notation().len();
    let ply = ply.unwrap_or(if steps { 0 } else { length });
    if ply > length {
        return Err(Failure::Because(say!(context.language, "file-no-such-ply", count = length)));
    }
    saved.viewer.go_to(ply);
    if steps {
        return look_through(saved, display, context);
    }
    let stepper = Stepper::new(saved.viewer, display, context.language);
    Ok(writeln!(anstream::stdout(), "{}\n\n{}", stepper.overview(), stepper.position(false))?)
}

fn newest(context: &Context) -> Result<i64, Failure> {
    let mut id = None;
    let listed = context.store()?.list(&Filter { newest_first: true, ..Filter::default() }, |summary| {
        id = Some(summary.id);
        ControlFlow::Break(())
    });
    listed.map_err(|error| context.store_failure(&error))?;
    id.ok_or_else(|| Failure::Because(say!(context.language, "games-none")))
}

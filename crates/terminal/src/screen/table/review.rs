//! A finished game's review, worked out on a thread of its own.

use std::{
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
        mpsc::Sender,
    },
    thread,
};

use tabuleiro_engine::review::{Review, USUAL_NODES};
use tabuleiro_files::Context;
use tabuleiro_host::protocol::TableState;
use tabuleiro_rules::{Match, Position, Setup};
use tabuleiro_words::review::Reviewed;

use super::Table;
use crate::screen::Event;

/// Dropping it calls the work off.
pub(super) struct Reviewing(Arc<Work>);

#[derive(Default)]
struct Work {
    stop: AtomicBool,
    judged: AtomicUsize,
    reviewed: OnceLock<Reviewed>,
}

pub(super) fn start_of(table: &TableState) -> Option<Position> {
    Setup::new(table.game).chess960(table.chess960).position(&table.start).start().ok()
}

impl Reviewing {
    pub(super) fn start(table: &TableState, context: &Context, events: Sender<Event>) -> Option<Reviewing> {
        let mut game = Match::new(start_of(table)?);
        for next in table.moves.split_whitespace() {
            game.replay(next.parse().ok()?).ok()?;
        }
        let work = Arc::<Work>::default();
        let folder = context.folder().ok();
        let language = context.language;
        let reviewing = Reviewing(Arc::clone(&work));
        thread::spawn(move || {
            let mut review = Review::new(game.clone(), USUAL_NODES, folder.as_deref());
            while review.left() > 0 {
                review.step(&work.stop);
                work.judged.fetch_add(1, Relaxed);
                if work.stop.load(Relaxed) || events.send(Event::Redraw).is_err() {
                    return;
                }
            }
            let _ = work.reviewed.set(Reviewed::new(&game, &review.finish(), language));
            let _ = events.send(Event::Redraw);
        });
        Some(reviewing)
    }

    pub(super) fn judged(&self) -> usize {
        self.0.judged.load(Relaxed)
    }

    pub(super) fn reviewed(&self) -> Option<&Reviewed> {
        self.0.reviewed.get()
    }
}

impl Drop for Reviewing {
    fn drop(&mut self) {
        self.0.stop.store(true, Relaxed);
    }
}

impl Table {
    pub(super) fn reviewed(&self) -> Option<&Reviewed> {
        self.review.as_ref()?.reviewed()
    }
}

//! A finished game's review, worked out on a thread of its own.

use std::{
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
        mpsc::Sender,
    },
    thread,
};

use tabuleiro_engine::review::USUAL_NODES;
use tabuleiro_files::Context;
use tabuleiro_rules::pgn::Record;
use tabuleiro_words::review::{Reviewed, Reviewer};

use crate::screen::event::Event;

/// Dropping it stops the thread.
pub(super) struct Reviewing(Arc<Work>);

#[derive(Default)]
struct Work {
    stop: AtomicBool,
    judged: AtomicUsize,
    reviewed: OnceLock<Reviewed>,
}

impl Reviewing {
    pub(super) fn start(record: &Record, context: &Context, events: Sender<Event>) -> Reviewing {
        let reviewer = Reviewer::new(record, USUAL_NODES, context.folder().ok());
        let work = Arc::<Work>::default();
        let language = context.language;
        let reviewing = Reviewing(Arc::clone(&work));
        thread::spawn(move || {
            let reviewed = reviewer.run(&work.stop, language, |progress| {
                work.judged.store(progress.done, Relaxed);
                let _ = events.send(Event::Redraw);
            });
            if let Some(reviewed) = reviewed {
                let _ = work.reviewed.set(reviewed);
                let _ = events.send(Event::Redraw);
            }
        });
        reviewing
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

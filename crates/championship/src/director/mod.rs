//! The director saves each change to an event, and then makes the host agree with what is saved.
//!
//! It remembers nothing that matters. Each pass reads the events and the saved games, enters the results of those that
//! have ended, opens the tables that are due and adjourns the others. So it makes no difference whether a game ended
//! a moment ago or just before a crash.

mod bots;
mod desk;

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak, mpsc},
    thread,
    time::Duration,
};

use tabuleiro_club::{Club, now};
use tabuleiro_host::{Host, fixture::Report, store::Store};

use bots::Bots;
use desk::Desk;
pub use desk::News;

use crate::{
    change::{Change, PupilChange},
    entrant::Id,
    event::Event,
    fault::{Fault, ensure},
    round::event_of_fixture,
    store,
};

/// Between passes while nothing is heard. They catch what the club has changed, and try again what has failed.
const REST: Duration = Duration::from_secs(5);
/// The same, while the host has orders whose effect has not been seen.
const GLANCE: Duration = Duration::from_millis(200);

pub struct Director {
    desk: Mutex<Desk>,
    bots: Bots,
    wake: mpsc::Sender<Option<Report>>,
}

impl Director {
    /// Without a host it keeps events, and opens no tables. `tell` must never wait.
    pub fn start(store: Store, host: Option<&Host>, tell: impl Fn(News) + Send + 'static) -> Arc<Director> {
        let (wake, reports) = mpsc::channel();
        let feed = wake.clone();
        let hear = move |report| {
            if concerns_an_event(&report) {
                let _ = feed.send(Some(report));
            }
        };
        let desk = Desk::new(store, host.map(|host| host.organise(hear)), Box::new(tell));
        let director = Arc::new(Director { desk: desk.into(), bots: Bots::default(), wake });
        // Before anyone is served, so that help which was off stays off.
        director.desk().pass(&director.bots);
        let weak = Arc::downgrade(&director);
        thread::spawn(move || watch(&weak, &reports));
        director
    }

    fn desk(&self) -> MutexGuard<'_, Desk> {
        self.desk.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Saves a new event with these members added, and gives its id. A `key` that was used before makes nothing.
    pub fn create(&self, key: &str, mut event: Event, members: Vec<i64>) -> Result<i64, Fault> {
        let desk = self.desk();
        event.apply(&Change::Enter { members }, Club::new(desk.store.db()), now())?;
        let id = store::insert(&desk.store, key, event)?;
        (desk.tell)(News::Event(id));
        Ok(id)
    }

    /// Gives the event once the change is on disk. Pairing a large round can take seconds.
    pub fn change(&self, id: i64, change: &Change) -> Result<Event, Fault> {
        self.revise(id, |event, club| event.apply(change, club, now()))
    }

    pub fn hear_pupil(&self, id: i64, member: i64, change: PupilChange) -> Result<Event, Fault> {
        self.revise(id, |event, _| event.hear_pupil(member, change))
    }

    fn revise(&self, id: i64, change: impl FnOnce(&mut Event, Club<'_>) -> Result<(), Fault>) -> Result<Event, Fault> {
        let mut desk = self.desk();
        // A game that has just ended on a screen comes before whatever the teacher says about it.
        let event = desk.revise(desk.collect_results(id)?, change)?;
        desk.pass(&self.bots);
        let _ = self.wake.send(None);
        Ok(event)
    }

    /// Deletes an event that has as many results as it was seen to have.
    pub fn delete(&self, id: i64, results: usize) -> Result<(), Fault> {
        let mut desk = self.desk();
        let event = desk.collect_results(id)?;
        ensure(event.results() == results, Fault::Stale)?;
        store::delete(&desk.store, &event)?;
        [News::Event(id), News::Ratings].into_iter().for_each(&desk.tell);
        desk.pass(&self.bots);
        Ok(())
    }

    /// Stands still while the whole store is replaced, so that nothing read from the old one is written into the new,
    /// and then makes the host agree with it.
    pub fn while_replaced<T>(&self, replace: impl FnOnce() -> T) -> T {
        let mut desk = self.desk();
        let replaced = replace();
        desk.pass(&self.bots);
        let _ = self.wake.send(None);
        replaced
    }

    pub fn connected_bots(&self, event: i64) -> Vec<Id> {
        self.bots.connected(event)
    }
}

fn concerns_an_event(report: &Report) -> bool {
    match report {
        Report::Opened { fixture, .. } | Report::NotOpened { fixture, .. } => event_of_fixture(fixture).is_some(),
        Report::Result(result) => result.fixture.as_deref().and_then(event_of_fixture).is_some(),
        Report::Applied { .. } | Report::Withdrew(_) => true,
        Report::State(_) => false,
    }
}

fn watch(director: &Weak<Director>, reports: &mpsc::Receiver<Option<Report>>) {
    let mut pause = GLANCE;
    loop {
        let first = reports.recv_timeout(pause).ok();
        let Some(director) = director.upgrade() else { return };
        let mut desk = director.desk();
        // The teacher's change has had its own pass, and only asks for a look at what that ordered.
        let mut is_due = first.is_none();
        for report in first.into_iter().chain(reports.try_iter()).flatten() {
            is_due |= desk.hear(report, &director.bots);
        }
        if is_due {
            desk.pass(&director.bots);
        }
        pause = if desk.has_orders_out { GLANCE } else { REST };
    }
}

//! The second half of a round: commit what was decided, apply it, and tell everyone.

use std::{sync::atomic::Ordering, time::Instant};

use super::Hall;
use crate::{
    Code, Refusal,
    event::Event,
    host::ClientId,
    opening::Opening,
    protocol::Update,
    store::{Batch, StoreError},
    table::{Guest, Table},
};

pub(super) struct Pending {
    pub(super) code: Code,
    /// Who hears of it if the disk fails. With nobody, the whole table does.
    pub(super) asker: Option<ClientId>,
    pub(super) change: Change,
    /// Who sits down once the change is stored.
    pub(super) newcomer: Option<Guest>,
}

pub(super) enum Change {
    Events(Vec<Event>),
    Game(Box<Opening>),
}

impl Hall {
    pub(super) fn propose(&mut self, pending: Pending) {
        self.busy_tables.insert(pending.code);
        self.busy_clients.extend(pending.asker);
        self.pending.push(pending);
    }

    pub(super) fn propose_events(&mut self, code: Code, asker: Option<ClientId>, events: Vec<Event>) {
        self.propose(Pending { code, asker, change: Change::Events(events), newcomer: None });
    }

    pub(super) fn commit(&mut self) {
        let pending = std::mem::take(&mut self.pending);
        self.busy_tables.clear();
        self.busy_clients.clear();
        if pending.is_empty() {
            return;
        }
        let began = Instant::now();
        let tables = &self.tables;
        let stored = self.store.commit(|batch| {
            pending.iter().map(|each| write(batch, each, tables.get(&each.code))).collect::<Result<Vec<_>, _>>()
        });
        self.figures.commits.fetch_add(1, Ordering::Relaxed);
        self.figures.commit_micros.fetch_add(began.elapsed().as_micros() as u64, Ordering::Relaxed);
        match stored {
            Ok(ids) => {
                for (each, id) in pending.into_iter().zip(ids) {
                    self.apply(each, id);
                }
            }
            Err(error) => {
                tracing::error!(?error, changes = pending.len(), "could not save");
                self.figures.failed_commits.fetch_add(1, Ordering::Relaxed);
                for each in &pending {
                    self.refuse(each, &error);
                }
            }
        }
    }

    fn refuse(&mut self, pending: &Pending, error: &StoreError) {
        match pending.asker {
            Some(asker) => self.tell(asker, Err(error.clone().into())),
            None => {
                self.tell_table(pending.code, &error.clone().into());
                self.try_again_later(pending.code);
            }
        }
    }

    pub(super) fn tell_table(&self, code: Code, refusal: &Refusal) {
        for guest in self.tables.get(&code).iter().flat_map(|table| &table.guests) {
            self.tell(guest.client, Err(refusal.clone()));
        }
    }

    fn apply(&mut self, Pending { code, change, newcomer, .. }: Pending, id: i64) {
        match change {
            Change::Events(events) => self.apply_events(code, &events),
            Change::Game(opening) => self.begin_game(code, id, *opening),
        }
        if let Some(guest) = newcomer {
            self.seat(code, guest);
        }
        self.announce(code);
    }

    fn apply_events(&mut self, code: Code, events: &[Event]) {
        let Some(table) = self.tables.get_mut(&code) else { return };
        table.advice = Default::default();
        for event in events {
            if let Err(error) = table.referee.apply(event) {
                tracing::error!(?error, ?event, game = table.id, "the referee could not apply its own decision");
            }
            match event {
                Event::Seated { .. } => table.forgive_absences(Instant::now()),
                Event::Moved { .. } => {
                    self.figures.moves.fetch_add(1, Ordering::Relaxed);
                }
                Event::Ended { winner, reason, .. } => tracing::debug!(game = table.id, ?winner, %reason, "game over"),
                _ => {}
            }
        }
        // Nothing else may start a clock that is waiting for its player to come back.
        if events.iter().any(|event| matches!(event, Event::Moved { .. } | Event::TookBack { .. })) {
            table.start_clock(Instant::now());
        }
    }

    /// A first game makes its table. A rematch keeps the people at it, who change sides.
    fn begin_game(&mut self, code: Code, id: i64, Opening { referee, .. }: Opening) {
        let now = Instant::now();
        self.figures.games_started.fetch_add(1, Ordering::Relaxed);
        tracing::debug!(game = id, kind = %referee.terms.game, "game created");
        let mut table = Table::new(code, id, referee, now);
        table.start_clock(now);
        table.guests = self.remove_table(code).map(|last| last.guests).unwrap_or_default();
        for guest in &mut table.guests {
            for side in &mut guest.sides {
                *side = side.opponent();
            }
            self.tell_seat(code, guest);
        }
        self.tables.insert(code, table);
    }

    pub(super) fn tell_seat(&self, code: Code, guest: &Guest) {
        if let (Some(&side), Some(token)) = (guest.sides.first(), guest.token.clone()) {
            self.tell(guest.client, Ok(Update::Seat { code: code.to_string(), side, token }));
        }
    }
}

/// Writes one change, and gives the id of its game.
fn write(batch: &Batch<'_>, pending: &Pending, table: Option<&Table>) -> Result<i64, StoreError> {
    match (&pending.change, table) {
        (Change::Game(opening), _) => batch.insert(pending.code, &opening.referee, &opening.events),
        (Change::Events(events), Some(table)) => batch.append(table.id, &table.referee, events).map(|()| table.id),
        (Change::Events(_), None) => Err(StoreError::NoSuchGame),
    }
}

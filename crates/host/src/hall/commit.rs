//! The second half of every change: it is on disk, so apply it and tell everyone.

use std::{sync::atomic::Ordering, time::Instant};

use super::Hall;
use crate::{
    ClientId, Code, Refusal,
    computer_seat::ComputerSeat,
    fixture::Report,
    new_game::NewGame,
    protocol::{Create, Request, Update},
    referee::{Event, Referee},
    store::{StoreError, Write, Written},
    table::{Guest, Table, TableId},
};

pub(super) struct Pending {
    change: Change,
    /// The table that waits for it.
    table: Option<TableId>,
    /// Who hears of it if the disk fails. With nobody, the whole table does.
    asker: Option<ClientId>,
    /// When it was asked for.
    pub(super) since: Instant,
    /// When it went to the store.
    pub(super) sent: Instant,
}

pub(super) enum Change {
    /// With whoever sits down once they are stored.
    Events(Vec<Event>, Option<Guest>),
    /// A new table, or a rematch at the one that waits.
    Game(Box<(Referee, [Option<ComputerSeat>; 2])>, Vec<Guest>),
    /// A table is being fetched for this request, or else for its organiser.
    Load(Code, Option<Request>),
    /// These two wait for the asker's rating.
    Create(Box<Create>),
    Rematch,
    Cancel,
    /// Someone wants to know whether moves can be saved.
    Probe(Box<dyn FnOnce(Result<(), StoreError>) + Send>),
    Unheard,
}

impl Hall {
    pub(super) fn propose(
        &mut self,
        write: Write,
        change: Change,
        table: Option<TableId>,
        asker: Option<ClientId>,
        since: Instant,
    ) {
        self.mark_busy(table, asker, true);
        self.unsent.push(write);
        self.pending.push_back(Pending { change, table, asker, since, sent: self.now });
    }

    /// For housekeeping, which is done again later if it fails.
    pub(super) fn write_unheard(&mut self, write: Write) {
        self.propose(write, Change::Unheard, None, None, self.now);
    }

    pub(super) fn propose_events(&mut self, id: TableId, events: Vec<Event>, asker: Option<ClientId>, since: Instant) {
        self.propose_seating(id, events, asker, since, None);
    }

    pub(super) fn propose_seating(
        &mut self,
        id: TableId,
        events: Vec<Event>,
        asker: Option<ClientId>,
        since: Instant,
        newcomer: Option<Guest>,
    ) {
        let Some(table) = self.tables.get(&id) else { return };
        if table.programs.is_some() {
            return self.apply_events(id, &events, newcomer);
        }
        let write = Write::append(table.game_id, &table.referee, events.clone()).expect("the referee decided them");
        self.propose(write, Change::Events(events, newcomer), Some(id), asker, since);
    }

    /// `table` is that of the game before, for a rematch.
    pub(super) fn propose_game(
        &mut self,
        game: NewGame,
        computers: [Option<ComputerSeat>; 2],
        guests: Vec<Guest>,
        table: Option<TableId>,
        asker: Option<ClientId>,
    ) {
        let write = Write::insert(table.map(|id| self.tables[&id].code), &game.referee, game.events);
        self.propose(write, Change::Game(Box::new((game.referee, computers)), guests), table, asker, self.now);
    }

    /// Tables that will be in memory once the pending changes are made.
    pub(super) fn tables_coming(&self) -> usize {
        let adds = |each: &&Pending| each.table.is_none() && matches!(each.change, Change::Game(..) | Change::Load(..));
        self.pending.iter().filter(adds).count()
    }

    fn mark_busy(&mut self, table: Option<TableId>, asker: Option<ClientId>, is_busy: bool) {
        if let Some(table) = table.and_then(|id| self.tables.get_mut(&id)) {
            table.is_busy = is_busy;
        }
        if let Some(visit) = asker.and_then(|id| self.visits.get_mut(&id)) {
            visit.is_busy = is_busy;
        }
    }

    pub(super) fn hear_store(&mut self, results: Vec<Result<Written, StoreError>>) {
        for result in results {
            let Some(pending) = self.pending.pop_front() else { return };
            self.read_time();
            self.mark_busy(pending.table, pending.asker, false);
            // A fetch or a clean-up can succeed on a full disk, and fail on a sound one.
            match (&pending.change, &result) {
                (Change::Load(..) | Change::Unheard, _) | (_, Ok(Written::Rating(_))) => {}
                (_, Ok(_)) => self.end_outage(),
                (_, Err(error)) => self.begin_outage(pending.since, error),
            }
            self.guarded(pending.table, pending.asker, |hall| match result {
                Ok(written) => hall.apply(pending, written),
                Err(error) => hall.refuse(pending, error),
            });
        }
    }

    fn refuse(&mut self, Pending { change, table, asker, .. }: Pending, error: StoreError) {
        let refusal = if error == StoreError::NoSuchGame { Refusal::NoSuchTable } else { error.clone().into() };
        match change {
            Change::Probe(tell) => return tell(Err(error)),
            Change::Load(code, _) => drop(self.codes.remove(&code)),
            Change::Game(game, _) if let Some(fixture) = game.0.settings.fixture.clone() => {
                self.report(Report::NotOpened { fixture, why: refusal.clone() });
            }
            _ => {}
        }
        // What nobody asked for, such as a flag or a computer's move, is tried again when the outage ends.
        match (asker, table) {
            (Some(asker), _) => self.tell(asker, Err(refusal)),
            (None, Some(table)) => self.tell_table(table, &refusal),
            (None, None) => {}
        }
    }

    fn apply(&mut self, Pending { change, table, asker, since, .. }: Pending, written: Written) {
        match (change, written, table) {
            (Change::Events(events, newcomer), _, Some(id)) => self.apply_events(id, &events, newcomer),
            (Change::Game(game, guests), Written::Inserted(code, game_id), last) => {
                let (referee, computers) = *game;
                let mut table = Table::new(code, game_id, referee, self.now);
                table.computers = computers;
                let stayed = last.and_then(|id| self.remove_table(id)).map(|last| last.guests).unwrap_or_default();
                let swapped = stayed
                    .into_iter()
                    .map(|guest| Guest { sides: guest.sides.iter().map(|side| side.opponent()).collect(), ..guest });
                self.begin_game(table, swapped.chain(guests).collect());
            }
            (Change::Load(code, request), Written::Claimed(game_id, referee), _) => {
                let mut table = Table::new(code, game_id, *referee, self.now);
                table.attendance.is_resumed = table.referee.game.plies() > 0;
                let id = self.add_table(table);
                self.set_alarm(id);
                match asker.zip(request) {
                    Some((asker, request)) => self.answer(asker, request, since),
                    None => self.resume_fixture(code),
                }
            }
            (change, Written::Rating(learner), _) if let Some(asker) = asker => {
                let begun = match (change, table) {
                    (Change::Create(create), _) => self.open_table(asker, &create, Some(learner)),
                    (_, Some(id)) => self.rematch(asker, id, Some(learner)),
                    _ => Err(Refusal::Internal),
                };
                begun.unwrap_or_else(|refusal| self.tell(asker, Err(refusal)));
            }
            (Change::Cancel, _, Some(id)) => {
                for guest in self.remove_table(id).iter().flat_map(|table| &table.guests) {
                    self.tell(guest.client, Ok(Update::Left));
                }
            }
            (Change::Probe(tell), ..) => tell(Ok(())),
            _ => {}
        }
    }

    pub(super) fn begin_game(&mut self, table: Table, guests: Vec<Guest>) {
        self.metrics.games_started.fetch_add(1, Ordering::Relaxed);
        tracing::debug!(game = table.game_id, kind = %table.referee.settings.game, "game created");
        if let Some(fixture) = table.referee.settings.fixture.clone() {
            self.report(Report::Opened { fixture, code: table.code, id: table.game_id });
        }
        let is_over = table.referee.outcome.is_some();
        let id = self.add_table(table);
        for guest in guests {
            self.seat(id, guest);
        }
        self.announce(id);
        if is_over {
            self.report_result(id);
        }
    }

    fn apply_events(&mut self, id: TableId, events: &[Event], newcomer: Option<Guest>) {
        let Some(table) = self.tables.get_mut(&id) else { return };
        for event in events {
            table.apply(event, self.now).expect("the referee decided it");
            if matches!(event, Event::Moved { .. }) {
                self.metrics.moves.fetch_add(1, Ordering::Relaxed);
            }
        }
        if let Some(guest) = newcomer {
            self.seat(id, guest);
        }
        self.announce(id);
        if matches!(events.last(), Some(Event::Ended { .. })) {
            self.report_result(id);
        }
    }
}

//! The hall: one thread that owns every table.
//!
//! It decides each message as it comes, and hands the resulting events to the store's thread. Once they are on disk
//! it applies them, and only then tells anyone. It never waits for the disk or for thinking.

mod advice;
mod alarms;
mod clearing;
mod commit;
mod computers;
mod organising;
mod outage;
mod peeking;
mod play;
mod seating;
mod sparring;

use std::{
    collections::{BTreeSet, HashMap, HashSet, VecDeque},
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Arc,
        atomic::Ordering,
        mpsc::{Receiver, Sender},
    },
    time::Instant,
};

use advice::Advice;
use commit::Pending;
pub(crate) use organising::Order;
use outage::Outage;

use crate::{
    Client, ClientId, Code, Config, Metrics, Origin, Refusal, Reply,
    client::Listener,
    computer_seat::Thought,
    fixture::Report,
    protocol::{Request, Update},
    store::{StoreError, Write, Writer, Written},
    table::{Table, TableId},
    thinkers::Thinkers,
};

/// Messages that are decided before their changes go to the store's thread.
const ROUND: usize = 500;

pub(crate) enum Message {
    Connect(ClientId, Visit),
    /// With the moment at which it reached the host, which is when a move counts as made.
    Request(ClientId, Request, Instant),
    Echo(ClientId, Reply),
    Disconnect(ClientId),
    Thought(TableId, Thought),
    /// Alarms queue like everything else, so a flag is judged only after every move that was sent before it fell.
    Alarm(TableId, Instant),
    Order(Code, Order),
    Written(Vec<Result<Written, StoreError>>),
    Call(Box<dyn FnOnce(&mut Hall) + Send>),
    ShutDown,
}

/// A connection, for as long as it is open.
pub(crate) struct Visit {
    client: Client,
    origin: Origin,
    listener: Listener,
    table: Option<TableId>,
    /// Whether a change that it asked for is on its way to the disk.
    is_busy: bool,
    /// Set while it is entered in a tournament: whether it has had a game there.
    entrant: Option<bool>,
}

impl Visit {
    pub(crate) fn new(client: Client, origin: Origin, listener: Listener) -> Visit {
        Visit { client, origin, listener, table: None, is_busy: false, entrant: None }
    }
}

pub(crate) struct Hall {
    config: Config,
    writer: Writer,
    thinkers: Thinkers,
    metrics: Arc<Metrics>,
    inbox: Sender<Message>,
    /// The time at which the message in hand was taken up.
    now: Instant,

    visits: HashMap<ClientId, Visit>,
    tables: HashMap<TableId, Table>,
    last_table: u64,
    /// The saved tables. `None` is one that is being loaded.
    codes: HashMap<Code, Option<TableId>>,
    /// The tables at which each browser has had a seat.
    browsers: HashMap<u128, Vec<TableId>>,
    /// Every running UCI engine holds a copy.
    engine_permit: Arc<()>,
    organisers: Vec<Box<dyn Fn(Report) + Send>>,
    /// The codes by which programs enter tournaments.
    entry_codes: HashSet<Code>,
    /// Whether an organiser has switched the computer's help off for everyone.
    is_help_off: bool,

    alarms: BTreeSet<(Instant, TableId)>,
    next_sweep: Instant,
    /// Changes that are decided and not yet on disk, in order, and the writes that have not gone out yet.
    pending: VecDeque<Pending>,
    unsent: Vec<Write>,
    /// Messages that must wait for one of those changes, and the clients that they came from.
    deferred: Vec<Message>,
    deferred_clients: HashSet<ClientId>,
    outage: Option<Outage>,
    is_closing: bool,
}

impl Hall {
    pub(crate) fn new(
        config: Config,
        writer: Writer,
        thinkers: Thinkers,
        metrics: Arc<Metrics>,
        inbox: Sender<Message>,
    ) -> Hall {
        let now = config.time.now();
        Hall {
            config,
            writer,
            thinkers,
            metrics,
            inbox,
            now,
            visits: HashMap::new(),
            tables: HashMap::new(),
            last_table: 0,
            codes: HashMap::new(),
            browsers: HashMap::new(),
            engine_permit: Arc::default(),
            organisers: Vec::new(),
            entry_codes: HashSet::new(),
            is_help_off: false,
            alarms: BTreeSet::new(),
            next_sweep: now,
            pending: VecDeque::new(),
            unsent: Vec::new(),
            deferred: Vec::new(),
            deferred_clients: HashSet::new(),
            outage: None,
            is_closing: false,
        }
    }

    /// Serves until it is told to shut down and has finished what was asked before that.
    pub(crate) fn run(mut self, inbox: &Receiver<Message>) {
        while !(self.is_closing && self.pending.is_empty()) {
            let first = inbox.recv_timeout(self.time_to_sleep()).ok();
            for message in first.into_iter().chain(inbox.try_iter().take(ROUND)) {
                self.read_time();
                match message {
                    Message::Request(id, ..) if self.is_closing => self.tell(id, Err(Refusal::ShuttingDown)),
                    Message::Thought(..) | Message::Alarm(..) | Message::Order(..) | Message::Call(_)
                        if self.is_closing => {}
                    message => self.take(message),
                }
            }
            self.read_time();
            self.ring_alarms();
            if !self.unsent.is_empty() {
                self.writer.send(std::mem::take(&mut self.unsent));
            }
            self.metrics.tables.store(self.tables.len() as u64, Ordering::Relaxed);
        }
        // If this fails, the clocks go back to the last move.
        let pause =
            |table: &Table| Write::append(table.game_id, &table.referee, vec![table.referee.pause(self.now)?]).ok();
        self.writer.send(self.tables.values().filter(|table| table.programs.is_none()).filter_map(pause).collect());
        self.writer.finish();
    }

    fn take(&mut self, message: Message) {
        if self.must_wait(&message) {
            self.deferred_clients.extend(message.client());
            return self.deferred.push(message);
        }
        let table = self.table_of(&message);
        let client = message.client();
        self.guarded(table, client, |hall| hall.receive(message));
    }

    /// A fault of ours at one table must not end the games at the others. That table goes back to what is on disk.
    fn guarded(&mut self, table: Option<TableId>, client: Option<ClientId>, work: impl FnOnce(&mut Hall)) {
        if catch_unwind(AssertUnwindSafe(|| work(self))).is_err() {
            tracing::error!("a table was put away after a panic");
            let mut told = table.map(|id| self.close_table(id)).unwrap_or_default();
            told.extend(client.filter(|client| !told.contains(client)));
            for client in told {
                let _ = catch_unwind(AssertUnwindSafe(|| self.tell(client, Err(Refusal::Internal))));
            }
        }
    }

    /// The table that a message may change.
    fn table_of(&self, message: &Message) -> Option<TableId> {
        match message {
            Message::Thought(table, _) | Message::Alarm(table, _) => Some(*table),
            Message::Order(code, _) => *self.codes.get(code)?,
            Message::Request(_, Request::Ping | Request::Hello(_) | Request::Lobby, _) => None,
            Message::Request(client, request, _) => match request.code() {
                Some(code) => *self.codes.get(&code.parse().ok()?)?,
                None => self.visits.get(client)?.table,
            },
            _ => None,
        }
    }

    /// A table takes one change at a time, and a client's messages keep their order.
    fn must_wait(&self, message: &Message) -> bool {
        let is_held =
            |id| self.deferred_clients.contains(&id) || self.visits.get(&id).is_some_and(|visit| visit.is_busy);
        let is_loading = |code: &str| code.parse().is_ok_and(|code| self.codes.get(&code) == Some(&None));
        message.client().is_some_and(is_held)
            || self.table_of(message).and_then(|id| self.tables.get(&id)).is_some_and(|table| table.is_busy)
            || matches!(message, Message::Request(_, request, _) if request.code().is_some_and(is_loading))
            || matches!(message, Message::Order(code, _) if self.codes.get(code) == Some(&None))
    }

    fn receive(&mut self, message: Message) {
        match message {
            Message::Connect(id, visit) => {
                self.visits.insert(id, visit);
            }
            Message::Request(id, request, sent) => self.answer(id, request, sent),
            Message::Echo(id, reply) => self.tell(id, reply),
            Message::Disconnect(id) => {
                self.leave(id);
                self.visits.remove(&id);
            }
            Message::Thought(table, thought) => self.hear_computer(table, thought),
            Message::Alarm(table, rang) => self.hear_alarm(table, rang),
            Message::Order(code, Order::Resume) => self.resume_fixture(code),
            Message::Order(code, Order::Adjourn) => self.adjourn_fixture(code),
            Message::Written(results) => {
                self.hear_store(results);
                self.deferred_clients.clear();
                for message in std::mem::take(&mut self.deferred) {
                    self.read_time();
                    self.take(message);
                }
            }
            Message::Call(call) => call(self),
            Message::ShutDown => self.is_closing = true,
        }
    }

    fn answer(&mut self, id: ClientId, request: Request, sent: Instant) {
        let done = match request {
            Request::Create(create) => self.create(id, &create),
            Request::Join { .. } | Request::Watch { .. } | Request::Resume { .. } | Request::Open { .. } => {
                self.come(id, request)
            }
            Request::Hint => self.advise(id, Advice::Hint),
            Request::Values => self.advise(id, Advice::Values),
            Request::PlayOn => self.play_on(id),
            Request::Cancel => self.cancel(id),
            Request::Leave => {
                self.leave(id);
                return self.tell(id, Ok(Update::Left));
            }
            Request::Hello(hello) => {
                let welcome = self.welcome(id, &hello);
                return self.tell(id, Ok(welcome));
            }
            Request::Lobby => return self.tell(id, Ok(self.lobby(id))),
            Request::Ping => return self.tell(id, Ok(Update::Pong)),
            at_table => self.play(id, &at_table, sent),
        };
        if let Err(refusal) = done {
            self.tell(id, Err(refusal));
        }
    }

    pub(crate) fn tell(&self, id: ClientId, reply: Reply) {
        if reply.is_err() {
            self.metrics.refusals.fetch_add(1, Ordering::Relaxed);
        }
        if let Some(visit) = self.visits.get(&id) {
            (visit.listener)(reply);
        }
    }

    fn tell_table(&self, id: TableId, refusal: &Refusal) {
        for guest in self.tables.get(&id).iter().flat_map(|table| &table.guests) {
            self.tell(guest.client, Err(refusal.clone()));
        }
    }

    /// Brings a table up to date after any change: its clock, its computers, everyone at it, and its alarm.
    fn announce(&mut self, id: TableId) {
        let is_coach_silenced = self.is_coach_silenced(id);
        let Some(table) = self.tables.get_mut(&id) else { return };
        table.is_coach_silenced = is_coach_silenced;
        if table.is_resting {
            return self.set_alarm(id);
        }
        if self.outage.is_none() || table.programs.is_some() {
            table.start_clock(self.now);
        }
        table.told_at = self.now;
        let is_watched = table.programs.as_ref().is_some_and(|rules| rules.is_watched);
        // A state costs more than a random move, so none is made unless someone will read it.
        if is_watched || !table.guests.is_empty() {
            let shared = table.shared_state(self.now);
            let table = &self.tables[&id];
            for guest in &table.guests {
                let state = table.state_for(guest, Arc::clone(&shared), self.now, self.config.abandon_after);
                self.tell(guest.client, Ok(Update::State(state)));
            }
            if is_watched {
                self.report(Report::State(shared));
            }
        }
        self.prompt_computers(id);
        self.set_alarm(id);
    }

    fn add_table(&mut self, table: Table) -> TableId {
        self.last_table += 1;
        let id = TableId(self.last_table);
        if table.programs.is_none() {
            self.codes.insert(table.code, Some(id));
        }
        self.tables.insert(id, table);
        id
    }

    /// Takes a table out of memory, and gives the connections that were at it.
    fn close_table(&mut self, id: TableId) -> Vec<ClientId> {
        let Some(table) = self.remove_table(id) else { return Vec::new() };
        if table.programs.is_none() {
            self.write_unheard(Write::Release(table.game_id));
        }
        table.guests.iter().map(|guest| guest.client).collect()
    }

    fn remove_table(&mut self, id: TableId) -> Option<Table> {
        self.move_alarm(id, None);
        let table = self.tables.remove(&id)?;
        if table.programs.is_none() {
            self.codes.remove(&table.code);
        }
        for guest in &table.guests {
            self.visits.entry(guest.client).and_modify(|visit| visit.table = None);
        }
        Some(table)
    }
}

impl Message {
    fn client(&self) -> Option<ClientId> {
        match *self {
            Message::Request(id, ..) | Message::Echo(id, _) | Message::Disconnect(id) => Some(id),
            _ => None,
        }
    }
}

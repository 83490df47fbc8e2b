//! The hall: one thread that owns every table and the store.
//!
//! It works in rounds. It decides each message that has arrived, commits all the resulting events in one
//! transaction, applies them, and only then tells anyone. What arrives during the wait for the disk forms the next
//! round, so a busy server syncs no more often than a quiet one.

mod advice;
mod alarms;
mod commit;
mod computers;
mod play;
mod seating;

use std::{
    collections::{BTreeSet, HashMap, HashSet},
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
use computers::Thought;
pub(crate) use computers::{ComputerSeat, Stop};

use crate::{
    Client, Code, Config, Figures, Refusal, Reply,
    host::{ClientId, Listener},
    pool::Pool,
    protocol::{Request, Update},
    store::OwnedStore,
    table::Table,
};

/// Bounds the time between a request and its answer when many arrive at once.
const ROUND: usize = 2000;

pub(crate) enum Message {
    Connect(ClientId, Client, Listener),
    Request(ClientId, Request, Instant),
    Echo(ClientId, Reply),
    Disconnect(ClientId),
    Thought(Code, Box<Thought>),
    ShutDown,
}

struct Visit {
    client: Client,
    listener: Listener,
    table: Option<Code>,
}

pub(crate) struct Hall {
    config: Config,
    store: OwnedStore,
    pool: Arc<Pool>,
    figures: Arc<Figures>,
    inbox: Sender<Message>,
    visits: HashMap<ClientId, Visit>,
    tables: HashMap<Code, Table>,
    alarms: BTreeSet<(Instant, Code)>,
    next_sweep: Instant,
    /// Decided in this round and not yet on disk.
    pending: Vec<Pending>,
    busy_tables: HashSet<Code>,
    busy_clients: HashSet<ClientId>,
}

impl Hall {
    pub(crate) fn new(
        config: Config,
        store: OwnedStore,
        pool: Arc<Pool>,
        figures: Arc<Figures>,
        inbox: Sender<Message>,
    ) -> Hall {
        Hall {
            config,
            store,
            pool,
            figures,
            inbox,
            visits: HashMap::new(),
            tables: HashMap::new(),
            alarms: BTreeSet::new(),
            next_sweep: Instant::now(),
            pending: Vec::new(),
            busy_tables: HashSet::new(),
            busy_clients: HashSet::new(),
        }
    }

    pub(crate) fn run(mut self, inbox: &Receiver<Message>) {
        let mut waiting = Vec::new();
        let mut closing = false;
        while !closing || !waiting.is_empty() {
            let mut round = std::mem::take(&mut waiting);
            if round.is_empty() {
                round.extend(inbox.recv_timeout(self.next_alarm().saturating_duration_since(Instant::now())));
            }
            // Whatever was sent before this moment is decided before a flag that falls at it.
            let now = Instant::now();
            round.extend(inbox.try_iter().take(if closing { 0 } else { ROUND }));
            for message in round {
                closing |= matches!(message, Message::ShutDown);
                if self.must_wait(&message) {
                    self.busy_clients.extend(message.client());
                    waiting.push(message);
                } else {
                    self.receive(message);
                }
            }
            self.ring_alarms(now);
            self.commit();
            self.figures.tables.store(self.tables.len() as u64, Ordering::Relaxed);
        }
        self.close();
    }

    /// A table takes one change a round, because the next must be decided on what is really on disk. A client's
    /// messages keep their order.
    fn must_wait(&self, message: &Message) -> bool {
        let named = match message {
            Message::Thought(code, _) => Some(*code),
            Message::Request(
                _,
                Request::Join { code, .. }
                | Request::Watch { code }
                | Request::Resume { code, .. }
                | Request::Open { code },
                _,
            ) => code.parse().ok(),
            _ => None,
        };
        let client = message.client();
        let current = client.and_then(|client| self.visits.get(&client)?.table);
        client.is_some_and(|client| self.busy_clients.contains(&client))
            || [named, current].iter().flatten().any(|code| self.busy_tables.contains(code))
    }

    fn receive(&mut self, message: Message) {
        match message {
            Message::Connect(id, client, listener) => {
                self.visits.insert(id, Visit { client, listener, table: None });
            }
            Message::Request(id, request, sent) => {
                // A fault at one table must not end the games at the others.
                let done = catch_unwind(AssertUnwindSafe(|| self.answer(id, request, sent)));
                if let Err(refusal) = done.unwrap_or(Err(Refusal::Internal)) {
                    self.tell(id, Err(refusal));
                }
            }
            Message::Echo(id, reply) => self.tell(id, reply),
            Message::Disconnect(id) => {
                self.leave(id);
                self.visits.remove(&id);
            }
            Message::Thought(code, thought) => self.hear_computer(code, *thought),
            Message::ShutDown => {}
        }
    }

    fn answer(&mut self, id: ClientId, request: Request, sent: Instant) -> Result<(), Refusal> {
        let update = match request {
            Request::Create(create) => return self.create(id, &create),
            Request::Join { code, name, .. } => return self.join(id, code.parse()?, name.as_deref()),
            Request::Watch { code } => return self.watch(id, code.parse()?),
            Request::Resume { code, token } => return self.resume(id, code.parse()?, token),
            Request::Open { code } => return self.open(id, code.parse()?),
            Request::Hint => return self.advise(id, Advice::Hint),
            Request::Values => return self.advise(id, Advice::Values),
            Request::Leave => {
                self.leave(id);
                Update::Left
            }
            Request::Hello(hello) => self.welcome(id, &hello),
            Request::Lobby => self.lobby(),
            Request::Ping => Update::Pong,
            at_table => return self.play(id, at_table, sent),
        };
        self.tell(id, Ok(update));
        Ok(())
    }

    fn tell(&self, id: ClientId, reply: Reply) {
        self.figures.refusals.fetch_add(reply.is_err().into(), Ordering::Relaxed);
        if let Some(visit) = self.visits.get(&id) {
            (visit.listener)(reply);
        }
    }

    /// Brings a table up to date after any change: its clock, its computer, everyone at it, and its alarm.
    fn announce(&mut self, code: Code) {
        self.prompt_computer(code);
        let Some(table) = self.tables.get_mut(&code) else { return };
        let now = Instant::now();
        table.told_at = now;
        if !table.guests.is_empty() {
            let table = &self.tables[&code];
            let shared = table.shared_state(now);
            for guest in &table.guests {
                let state = table.state_for(guest, Arc::clone(&shared), now, self.config.abandon_after);
                self.tell(guest.client, Ok(Update::State(state)));
            }
        }
        self.set_alarm(code);
    }

    fn close(&mut self) {
        let now = Instant::now();
        let pauses =
            self.tables.values().filter_map(|table| Some((table.id, &table.referee, table.referee.pause(now)?)));
        let pauses: Vec<_> = pauses.collect();
        let saved = self.store.commit(|batch| {
            pauses.iter().try_for_each(|(id, referee, pause)| batch.append(*id, referee, std::slice::from_ref(pause)))
        });
        if let Err(error) = saved {
            tracing::warn!(?error, "the clocks could not be saved; they go back to the last move");
        }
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

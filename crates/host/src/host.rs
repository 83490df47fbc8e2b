//! The handles through which front ends and organisers reach the hall, whose thread owns every table.

use std::{
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicU64, Ordering},
        mpsc::{self, Sender},
    },
    thread::{self, JoinHandle},
    time::Duration,
};

use crate::{
    Client, ClientId, Code, Config, Job, Metrics, Origin, Refusal, Reply, Time, Token, Turn,
    client::Listener,
    fixture::{Fixture, Report},
    hall::{Hall, Message, Order, Visit},
    protocol::{Request, TableState, Update},
    store::{StoreError, Writer},
    thinkers::Thinkers,
};

pub struct Host {
    door: Door,
    thread: Mutex<Option<JoinHandle<()>>>,
    thinkers: Thinkers,
    metrics: Arc<Metrics>,
}

/// The way in to the hall, from any thread.
#[derive(Clone)]
struct Door {
    inbox: Sender<Message>,
    time: Time,
    next_client: Arc<AtomicU64>,
}

impl Door {
    fn connect(&self, client: Client, origin: Origin, listener: Listener) -> Connection {
        let id = ClientId(self.next_client.fetch_add(1, Ordering::Relaxed));
        let _ = self.inbox.send(Message::Connect(id, Visit::new(client, origin, Arc::clone(&listener))));
        Connection { id, door: self.clone(), listener }
    }

    /// The call is dropped if the hall has ended.
    fn call(&self, call: impl FnOnce(&mut Hall) + Send + 'static) {
        let _ = self.inbox.send(Message::Call(Box::new(call)));
    }
}

impl Host {
    pub fn start(config: Config) -> Result<Host, StoreError> {
        let (inbox, messages) = mpsc::channel();
        let door = Door { inbox: inbox.clone(), time: config.time.clone(), next_client: Arc::default() };
        let thinkers = Thinkers::new(config.thinkers);
        let metrics = Arc::new(Metrics::default());
        let written = inbox.clone();
        let tell = move |results| drop(written.send(Message::Written(results)));
        let writer = Writer::start(config.folder.as_deref(), Arc::clone(&metrics), tell)?;
        let hall = Hall::new(config, writer, thinkers.clone(), Arc::clone(&metrics), inbox);
        let thread = thread::spawn(move || hall.run(&messages));
        Ok(Host { door, thread: Mutex::new(Some(thread)), thinkers, metrics })
    }

    /// `listener` hears every reply, in order. It runs on the host's threads, so it must never wait.
    pub fn connect(&self, client: Client, listener: impl Fn(Reply) + Send + Sync + 'static) -> Connection {
        self.connect_from(client, Origin::default(), listener)
    }

    pub fn connect_from(
        &self,
        client: Client,
        origin: Origin,
        listener: impl Fn(Reply) + Send + Sync + 'static,
    ) -> Connection {
        self.door.connect(client, origin, Arc::new(listener))
    }

    /// `feed` hears the result of every game from now on, and news of fixtures. It must never wait.
    pub fn organise(&self, feed: impl Fn(Report) + Send + 'static) -> Organiser {
        self.door.call(move |hall| hall.add_organiser(Box::new(feed)));
        Organiser(self.door.clone())
    }

    /// Runs `work`, which takes about `cost`, on the processors that the computer players use. `done` is called once,
    /// with `None` if the job was dropped first.
    pub fn think<T: Send + 'static>(
        &self,
        cost: Duration,
        work: impl FnOnce(&Turn) -> T + Send + 'static,
        done: impl FnOnce(Option<T>) + Send + 'static,
    ) -> Job {
        self.thinkers.run(Some(cost), work, done)
    }

    /// Writes to the store, and tells whether that worked. `tell` is dropped if the hall has ended.
    pub fn check_health(&self, tell: impl FnOnce(Result<(), StoreError>) + Send + 'static) {
        self.door.call(move |hall| hall.probe(tell));
    }

    /// Tells whether a browser may have the computer's help. If so, its open games count as helped.
    pub fn check_help(&self, browser: Option<u128>, tell: impl FnOnce(Result<(), Refusal>) + Send + 'static) {
        self.door.call(move |hall| tell(hall.give_help_to(browser)));
    }

    /// Tells how each of these tables stands, if it is in memory. Nobody at them notices.
    pub fn peek(&self, codes: Vec<Code>, tell: impl FnOnce(Vec<Option<Arc<TableState>>>) + Send + 'static) {
        self.door.call(move |hall| tell(codes.into_iter().map(|code| hall.peek(code)).collect()));
    }

    /// Takes a table out of memory if nobody is at it, so that its game can be deleted. Waits for the store.
    pub fn put_away(&self, code: Code) {
        let (tell, told) = mpsc::channel();
        self.door.call(move |hall| {
            hall.close_if_empty(code);
            hall.probe(move |found| drop(tell.send(found)));
        });
        let _ = told.recv();
    }

    /// Has these tables read from the store again, as after a player's name has changed there. Waits for the hall.
    pub fn reload(&self, codes: Vec<Code>) {
        if !codes.is_empty() {
            self.when_cleared(move |hall| hall.clear_tables(|code| codes.contains(&code), true), || ());
        }
    }

    /// Forgets every saved table, and does a job before any other can open. Waits for it. `None` if the host was never
    /// idle for long enough, or has ended.
    pub fn with_no_tables<T: Send + 'static>(&self, job: impl Fn() -> T + Send + Sync + 'static) -> Option<T> {
        self.when_cleared(|hall| hall.clear_tables(|_| true, false), job)
    }

    fn when_cleared<T: Send + 'static>(
        &self,
        clear: impl Fn(&mut Hall) -> bool + Send + Sync + 'static,
        job: impl Fn() -> T + Send + Sync + 'static,
    ) -> Option<T> {
        let attempt = Arc::new(move |hall: &mut Hall| clear(hall).then(&job));
        for _ in 0..1000 {
            let ((tell, told), attempt) = (mpsc::channel(), Arc::clone(&attempt));
            self.door.call(move |hall| drop(tell.send(attempt(hall))));
            match told.recv().ok()? {
                None => thread::sleep(Duration::from_millis(10)),
                done => return done,
            }
        }
        None
    }

    pub fn metrics(&self) -> &Metrics {
        &self.metrics
    }

    /// Finishes what was asked, stops every clock on disk, and ends the host's threads and engines.
    pub fn shut_down(&self) {
        let _ = self.door.inbox.send(Message::ShutDown);
        if let Some(thread) = self.thread.lock().unwrap_or_else(PoisonError::into_inner).take() {
            let _ = thread.join();
        }
        self.thinkers.finish();
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.shut_down();
    }
}

/// One front end's line to the host. Dropping it leaves the table.
pub struct Connection {
    id: ClientId,
    door: Door,
    listener: Listener,
}

impl Connection {
    pub fn id(&self) -> ClientId {
        self.id
    }

    /// The time is noted here, so that waiting for the hall or the disk costs a player nothing.
    pub fn send(&self, request: Request) {
        if self.door.inbox.send(Message::Request(self.id, request, self.door.time.now())).is_err() {
            (self.listener)(Err(Refusal::ShuttingDown));
        }
    }

    /// Answers on the host's behalf, in order with the answers to earlier requests.
    pub fn answer(&self, reply: Reply) {
        let _ = self.door.inbox.send(Message::Echo(self.id, reply));
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        let _ = self.door.inbox.send(Message::Disconnect(self.id));
    }
}

/// Whoever runs a tournament. It opens tables for other players, and the feed tells it how they went.
#[derive(Clone)]
pub struct Organiser(Door);

impl Organiser {
    /// Answered by [`Report::Opened`] or [`Report::NotOpened`].
    pub fn open(&self, fixture: Fixture) {
        self.0.call(move |hall| hall.open_fixture(fixture));
    }

    /// Stops a saved game, and sends everyone away from its table until it is resumed. With no moves, it is deleted.
    pub fn adjourn(&self, code: Code) {
        let _ = self.0.inbox.send(Message::Order(code, Order::Adjourn));
    }

    /// Lets an adjourned game go on. It also sets two computers playing again after a restart.
    pub fn resume(&self, code: Code) {
        let _ = self.0.inbox.send(Message::Order(code, Order::Resume));
    }

    /// Takes an applicant to its [`crate::fixture::Seat::Token`] at a saved table.
    pub fn seat(&self, client: ClientId, code: Code, token: Token) {
        let request = Request::Resume { code: code.to_string(), token };
        let _ = self.0.inbox.send(Message::Request(client, request, self.0.time.now()));
    }

    /// While it is off, nobody gets hints, reviews or analysis.
    pub fn switch_help_off(&self, is_off: bool) {
        self.0.call(move |hall| hall.switch_help_off(is_off));
    }

    /// A connection for a program that the organiser runs itself.
    pub fn connect(&self, client: Client, listener: impl Fn(Reply) + Send + Sync + 'static) -> Connection {
        self.0.connect(client, Origin::default(), Arc::new(listener))
    }

    /// From now on a program's `join` with this code comes to the feed as [`Report::Applied`].
    pub fn take_entries(&self, code: Code) {
        self.0.call(move |hall| hall.take_entries(code));
    }

    pub fn tell(&self, client: ClientId, update: Update) {
        self.0.call(move |hall| hall.tell(client, Ok(update)));
    }

    pub fn turn_away(&self, client: ClientId, why: Refusal) {
        self.0.call(move |hall| hall.turn_away(client, why));
    }
}

//! The handles through which front ends reach the hall, whose thread owns every table.

use std::{
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicU64, Ordering},
        mpsc::{self, Sender},
    },
    thread::{self, JoinHandle},
    time::Instant,
};

use crate::{
    Config, Figures, Refusal,
    hall::{Hall, Message},
    pool::Pool,
    protocol::{Request, Update},
    store::{Store, StoreError},
};

pub(crate) type ClientId = u64;

pub type Reply = Result<Update, Refusal>;

/// Called on the host's threads, so it must never wait.
pub(crate) type Listener = Arc<dyn Fn(Reply) + Send + Sync>;

/// How far a connection is trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trust {
    /// Anyone on the network.
    Visitor,
    /// A browser with the owner's secret: it may open any saved game.
    Owner,
    /// This program's own terminal: it may also start a UCI engine by its path.
    Keyboard,
}

#[derive(Clone, Copy, Debug)]
pub struct Client {
    pub trust: Trust,
    /// A person gets a short pause before the computer's reply. A program gets none.
    pub is_person: bool,
}

pub struct Host {
    inbox: Sender<Message>,
    thread: Mutex<Option<JoinHandle<()>>>,
    pool: Arc<Pool>,
    figures: Arc<Figures>,
    next_client: AtomicU64,
}

impl Host {
    pub fn start(config: Config) -> Result<Host, StoreError> {
        let store = config.folder.as_deref().map_or_else(Store::in_memory, Store::open)?.into_owner()?;
        let (inbox, messages) = mpsc::channel();
        let pool = Arc::new(Pool::new(config.thinkers));
        let figures = Arc::new(Figures::default());
        let hall = Hall::new(config, store, Arc::clone(&pool), Arc::clone(&figures), inbox.clone());
        let thread = thread::spawn(move || hall.run(&messages));
        Ok(Host { inbox, thread: Mutex::new(Some(thread)), pool, figures, next_client: AtomicU64::new(0) })
    }

    /// `listener` hears every reply, in order. It runs on the host's threads, so it must never wait.
    pub fn connect(&self, client: Client, listener: impl Fn(Reply) + Send + Sync + 'static) -> Connection {
        let id = self.next_client.fetch_add(1, Ordering::Relaxed);
        let listener = Arc::new(listener);
        let _ = self.inbox.send(Message::Connect(id, client, listener.clone()));
        Connection { id, inbox: self.inbox.clone(), listener }
    }

    /// Runs a slow job on the threads that the computer players use.
    pub fn think(&self, job: impl FnOnce() + Send + 'static) {
        self.pool.run(job);
    }

    pub fn figures(&self) -> &Figures {
        &self.figures
    }

    /// Finishes what was asked, stops every clock on disk, and ends the host's threads and engines.
    pub fn shut_down(&self) {
        let _ = self.inbox.send(Message::ShutDown);
        if let Some(thread) = self.thread.lock().unwrap_or_else(PoisonError::into_inner).take() {
            let _ = thread.join();
        }
        self.pool.finish();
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
    inbox: Sender<Message>,
    listener: Listener,
}

impl Connection {
    /// The time is noted here, so that waiting for the disk costs a player nothing.
    pub fn send(&self, request: Request) {
        if self.inbox.send(Message::Request(self.id, request, Instant::now())).is_err() {
            (self.listener)(Err(Refusal::ShuttingDown));
        }
    }

    /// Refuses on the host's behalf, in order with the answers to earlier requests.
    pub fn answer(&self, reply: Reply) {
        let _ = self.inbox.send(Message::Echo(self.id, reply));
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        let _ = self.inbox.send(Message::Disconnect(self.id));
    }
}

//! A bot that has entered from another machine. Its one connection serves for all of its games.

use std::{
    sync::{
        Arc, Mutex, MutexGuard, OnceLock, PoisonError,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, RecvTimeoutError, SyncSender},
    },
    time::{Duration, Instant},
};

use tabuleiro_engine::ProgramError;
use tabuleiro_host::protocol::Listener;
use tabuleiro_host::{
    Refusal,
    protocol::{Request, Update},
};

use super::bot::{Heard, Wire};

const GLANCE: Duration = Duration::from_millis(20);

/// What both ends know.
#[derive(Default)]
struct Status {
    is_playing: AtomicBool,
    gone_since: OnceLock<Instant>,
}

/// The server's end. Dropping it tells the tournament that the bot has gone.
pub struct Entry {
    requests: SyncSender<Request>,
    status: Arc<Status>,
}

impl Entry {
    /// A request is heard on the bot's own turn. One that is this far ahead of its game is flooding, and is dropped.
    pub fn send(&self, request: Request) -> Result<(), Refusal> {
        if !self.status.is_playing.load(Ordering::Relaxed) {
            return Err(Refusal::NotStarted);
        }
        let _ = self.requests.try_send(request);
        Ok(())
    }
}

impl Drop for Entry {
    fn drop(&mut self) {
        self.status.gone_since.get_or_init(Instant::now);
    }
}

/// The tournament's end.
pub(crate) struct Remote {
    listener: Listener,
    requests: Mutex<Receiver<Request>>,
    status: Arc<Status>,
}

impl Remote {
    pub(crate) fn new(listener: Listener) -> (Arc<Remote>, Entry) {
        let (sender, requests) = mpsc::sync_channel(256);
        let status = Arc::<Status>::default();
        let entry = Entry { requests: sender, status: Arc::clone(&status) };
        (Arc::new(Remote { listener, requests: Mutex::new(requests), status }), entry)
    }

    pub(crate) fn gone_since(&self) -> Option<Instant> {
        self.status.gone_since.get().copied()
    }

    pub(crate) fn is_here(&self) -> bool {
        self.gone_since().is_none()
    }

    pub(crate) fn tell(&self, update: Update) {
        (self.listener)(update);
    }

    /// Throws away what it said too late for its last game.
    pub(crate) fn clear(&self) {
        self.requests().try_iter().for_each(drop);
    }

    fn requests(&self) -> MutexGuard<'_, Receiver<Request>> {
        self.requests.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Wire for Arc<Remote> {
    fn send(&mut self, update: &Update) {
        if let Update::State(state) = update {
            self.status.is_playing.store(state.result.is_none(), Ordering::Relaxed);
        }
        self.tell(update.clone());
    }

    fn receive(&mut self, deadline: Instant, stop: &AtomicBool) -> Result<Heard, ProgramError> {
        while !stop.load(Ordering::Relaxed) {
            let left = deadline.checked_duration_since(Instant::now()).ok_or(ProgramError::Silent)?;
            match self.requests().recv_timeout(left.min(GLANCE)) {
                Ok(request) => return Ok(Ok(request)),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(ProgramError::Died(String::new())),
            }
        }
        Err(ProgramError::Stopped)
    }

    fn error_output(&self) -> String {
        String::new()
    }
}

//! A bot that has entered from another machine. Its one connection serves for all of its games.

use std::{
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, RecvTimeoutError, SyncSender},
    },
    time::{Duration, Instant},
};

use tabuleiro_engine::ProgramError;
use tabuleiro_host::protocol::{Request, Update};

use super::bot::{Heard, Wire};
use crate::link::Listener;

const GLANCE: Duration = Duration::from_millis(20);

/// The server's end. Dropping it tells the tournament that the bot has gone.
pub(crate) struct Entry {
    requests: SyncSender<Request>,
    is_here: Arc<AtomicBool>,
}

impl Entry {
    /// A bot that is this far ahead of its game is flooding, and loses nothing by not being heard.
    pub(crate) fn send(&self, request: Request) {
        let _ = self.requests.try_send(request);
    }
}

impl Drop for Entry {
    fn drop(&mut self) {
        self.is_here.store(false, Ordering::Relaxed);
    }
}

/// The tournament's end.
pub(super) struct Remote {
    listener: Listener,
    requests: Mutex<Receiver<Request>>,
    is_here: Arc<AtomicBool>,
}

impl Remote {
    pub(super) fn new(listener: Listener) -> (Arc<Remote>, Entry) {
        let ((sender, requests), is_here) = (mpsc::sync_channel(256), Arc::new(AtomicBool::new(true)));
        let entry = Entry { requests: sender, is_here: Arc::clone(&is_here) };
        (Arc::new(Remote { listener, requests: Mutex::new(requests), is_here }), entry)
    }

    pub(super) fn is_here(&self) -> bool {
        self.is_here.load(Ordering::Relaxed)
    }

    pub(super) fn tell(&self, update: Update) {
        (self.listener)(update);
    }

    /// Throws away what it said too late for its last game.
    pub(super) fn clear(&self) {
        self.requests().try_iter().for_each(drop);
    }

    fn requests(&self) -> MutexGuard<'_, Receiver<Request>> {
        self.requests.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Wire for Arc<Remote> {
    fn send(&mut self, update: &Update) {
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

//! What every connection shares.

use std::sync::{Arc, atomic::AtomicU64};

use tabuleiro_arena::Tournament;
use tabuleiro_files::Context;
use tabuleiro_host::{Host, Token};
use tokio::sync::{Semaphore, broadcast, watch};

use crate::{guesses::Guesses, network::Network, ports::Addresses};

pub(crate) struct Server {
    pub(crate) host: Host,
    /// The owner's secret, which also signs the keys to saved games.
    pub(crate) secret: Token,
    pub(crate) context: Context,
    pub(crate) addresses: Addresses,
    pub(crate) network: Network,
    /// Other addresses of ours, as behind a proxy.
    pub(crate) origins: Vec<String>,
    /// An event that bots may enter by its code.
    pub(crate) tournament: Option<Arc<Tournament>>,
    pub(crate) max_connections: usize,
    pub(crate) room: Arc<Semaphore>,
    pub(crate) guesses: Guesses,
    pub(crate) counters: Counters,
    /// The last answer to `/healthz`, and when it was found.
    pub(crate) health: tokio::sync::Mutex<Option<(std::time::Instant, Result<(), String>)>>,
    pub(crate) changes: broadcast::Sender<String>,
    pub(crate) closing: watch::Sender<bool>,
}

#[derive(Default)]
pub(crate) struct Counters {
    pub(crate) accepted: AtomicU64,
    pub(crate) turned_away: AtomicU64,
    pub(crate) dismissed: AtomicU64,
    pub(crate) requests: AtomicU64,
}

impl Server {
    /// Tells every open page that something has changed, so that those showing it ask again. Any page hears the topic,
    /// so it must hold nothing but ids.
    pub(crate) fn changed(&self, topic: impl Into<String>) {
        let _ = self.changes.send(topic.into());
    }

    pub(crate) fn stop(&self) {
        // First, or the entrants whom we are about to cut off would lose their games.
        if let Some(tournament) = &self.tournament {
            tournament.stop();
        }
        self.closing.send_replace(true);
    }

    pub(crate) async fn closed(&self) {
        let _ = self.closing.subscribe().wait_for(|&closing| closing).await;
    }
}

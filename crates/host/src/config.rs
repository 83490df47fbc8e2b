//! What a host is told at start.

use std::{
    collections::BTreeMap,
    path::PathBuf,
    sync::{Arc, Mutex, PoisonError},
    thread,
    time::{Duration, Instant},
};

use tabuleiro_engine::CommandLine;

use crate::Token;

#[derive(Clone, Debug)]
pub struct Config {
    /// The data folder. Without one, games live in memory and end with the host.
    pub folder: Option<PathBuf>,
    /// Where the solution of Cruzes is kept between runs.
    pub cache: Option<PathBuf>,
    /// Whoever shows this in a `hello` is the host's owner.
    pub owner: Option<Token>,
    /// UCI engines that anyone may play, by the name that players see.
    pub engines: BTreeMap<String, CommandLine>,
    /// Threads for computer players, hints and reviews.
    pub thinkers: usize,
    /// Tables in memory.
    pub max_tables: usize,
    /// How long a player must be gone, on their own turn, before the opponent may end the game.
    pub abandon_after: Duration,
    /// How long a table with nobody at it stays in memory.
    pub idle_after: Duration,
    /// How long a table is kept if it never gets its second player, or its first move.
    pub expire_after: Duration,
    /// A gap this long in the host's work means that the process was frozen, and is charged to no clock.
    pub frozen_after: Duration,
    pub time: Time,
}

impl Config {
    pub fn new(folder: Option<PathBuf>) -> Config {
        Config {
            cache: folder.clone(),
            folder,
            owner: None,
            engines: BTreeMap::new(),
            // One core is left for people's games.
            thinkers: thread::available_parallelism().map_or(1, |cores| cores.get() - 1).clamp(1, 8),
            max_tables: 20_000,
            abandon_after: Duration::from_secs(2 * 60),
            idle_after: Duration::from_secs(5 * 60),
            expire_after: Duration::from_secs(24 * 60 * 60),
            frozen_after: Duration::from_millis(500),
            time: Time::default(),
        }
    }
}

/// Where the host reads the time. A test keeps a copy, and moves it by hand.
#[derive(Clone, Debug, Default)]
pub struct Time(Option<Arc<Mutex<Instant>>>);

impl Time {
    /// A time that stands still until it is advanced.
    pub fn manual() -> Time {
        Time(Some(Arc::new(Mutex::new(Instant::now()))))
    }

    pub fn now(&self) -> Instant {
        self.0.as_ref().map_or_else(Instant::now, |now| *now.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// Does nothing to the real time.
    pub fn advance(&self, by: Duration) {
        if let Some(now) = &self.0 {
            *now.lock().unwrap_or_else(PoisonError::into_inner) += by;
        }
    }
}

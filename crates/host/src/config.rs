//! What a host is told at start, and what it counts while it runs.

use std::{collections::BTreeMap, path::PathBuf, sync::atomic::AtomicU64, thread, time::Duration};

use tabuleiro_engine::CommandLine;

use crate::Token;

#[derive(Clone, Debug)]
pub struct Config {
    /// The data folder. Without one, games live in memory and end with the host.
    pub folder: Option<PathBuf>,
    /// Whoever shows this in a `hello` is the host's owner.
    pub owner: Option<Token>,
    /// UCI engines that anyone may play, by the name that players see.
    pub engines: BTreeMap<String, CommandLine>,
    /// Threads for computer players, hints and reviews.
    pub thinkers: usize,
    /// Tables in memory.
    pub max_tables: usize,
    /// How long a player must be gone before the opponent may end the game.
    pub abandon_after: Duration,
    /// How long a table with nobody at it stays in memory.
    pub idle_after: Duration,
    /// How long a table waits for its second player.
    pub expire_after: Duration,
}

impl Config {
    pub fn new(folder: Option<PathBuf>) -> Config {
        Config {
            folder,
            owner: None,
            engines: BTreeMap::new(),
            // One core is left for people's games.
            thinkers: thread::available_parallelism().map_or(1, |cores| cores.get() - 1).clamp(1, 8),
            max_tables: 20_000,
            abandon_after: Duration::from_secs(2 * 60),
            idle_after: Duration::from_secs(5 * 60),
            expire_after: Duration::from_secs(24 * 60 * 60),
        }
    }
}

/// Running totals, for metrics.
#[derive(Debug, Default)]
pub struct Figures {
    pub tables: AtomicU64,
    pub games_started: AtomicU64,
    pub moves: AtomicU64,
    pub refusals: AtomicU64,
    pub commits: AtomicU64,
    pub commit_micros: AtomicU64,
    pub failed_commits: AtomicU64,
}

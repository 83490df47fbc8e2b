//! What a host counts while it runs.

use std::sync::atomic::AtomicU64;

#[derive(Debug, Default)]
pub struct Metrics {
    /// Tables in memory now. The rest are running totals.
    pub tables: AtomicU64,
    pub games_started: AtomicU64,
    pub moves: AtomicU64,
    pub refusals: AtomicU64,
    pub commits: AtomicU64,
    pub commit_micros: AtomicU64,
    pub failed_commits: AtomicU64,
}

//! Starts a search's threads, and keeps what they learn for the next search.

use std::{
    sync::atomic::{AtomicBool, AtomicU64, Ordering},
    thread,
    time::Instant,
};

use super::{
    history::History,
    limits::{Control, Limits},
    report::Report,
    root::Root,
    table::Table,
    worker::{Shared, Worker},
};

/// What a search remembers for the next one.
pub struct Engine {
    table: Table,
    /// One for each thread.
    histories: Vec<History>,
}

impl Engine {
    /// If that much memory cannot be had, the table is smaller.
    pub fn new(table_bytes: usize, threads: usize) -> Engine {
        Engine { table: Table::new(table_bytes), histories: (0..threads.max(1)).map(|_| History::new()).collect() }
    }

    /// An engine just large enough for searches of this many nodes.
    pub fn for_nodes(nodes: u64) -> Engine {
        Engine::new((nodes as usize).saturating_mul(16).clamp(1 << 14, 16 << 20), 1)
    }

    /// `progress` hears of each finished depth. With one thread and no time limit, the result is repeatable.
    pub fn search(
        &mut self,
        root: &Root,
        limits: &Limits,
        control: Control<'_>,
        progress: impl FnMut(&Report),
    ) -> Report {
        self.table.new_generation();
        let is_done = AtomicBool::new(false);
        let nodes = AtomicU64::new(0);
        let shared =
            Shared { table: &self.table, limits, control, began: Instant::now(), is_done: &is_done, nodes: &nodes };
        let Some((first, others)) = self.histories.split_first_mut() else { return Report::default() };
        // "Lazy SMP": the helpers search the same tree, and help only by filling the shared table.
        thread::scope(|scope| {
            for history in others {
                let help = move || Worker::new(shared, history, root, false).deepen(&root.position, |_| {});
                let _ = thread::Builder::new().spawn_scoped(scope, help);
            }
            let report = Worker::new(shared, first, root, true).deepen(&root.position, progress);
            is_done.store(true, Ordering::Relaxed);
            report
        })
    }
}

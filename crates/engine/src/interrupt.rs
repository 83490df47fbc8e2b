//! How a caller cuts a search short, or makes it wait.

use std::sync::atomic::{AtomicBool, Ordering};

/// A search asks this every few hundred nodes.
pub trait Interrupt: Sync {
    /// Whether the answer is no longer wanted. It may block, to lend the processor to other work.
    fn is_stopped(&self) -> bool;
}

impl Interrupt for AtomicBool {
    fn is_stopped(&self) -> bool {
        self.load(Ordering::Relaxed)
    }
}

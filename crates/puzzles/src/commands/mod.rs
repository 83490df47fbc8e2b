//! What `tabuleiro puzzles` does, apart from solving.

mod describing;
mod importing;
mod listing;

pub use describing::{describe, find};
pub use importing::{clear, import};
pub use listing::{list, themes};

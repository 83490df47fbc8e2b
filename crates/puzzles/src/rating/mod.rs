//! How hard a puzzle is, on lichess's scale. `tools/puzzles` fits the chess ratings to those that its solvers gave.

mod estimate;
mod features;
mod network;

pub use estimate::{estimate, estimate_with};
pub use features::features;
pub use network::{Network, Unit};

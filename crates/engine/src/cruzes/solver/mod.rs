//! The exact value of every 5 × 5 Cruzes position. Endless play counts as a draw.

mod cache;
mod placement;
mod retrograde;
mod solution;
mod value;

pub use solution::Solution;
pub use value::Value;

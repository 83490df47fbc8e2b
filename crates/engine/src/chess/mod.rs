//! The chess engine: an evaluation, a search over it, and the levels that hold the search back.

pub mod eval;
pub(crate) mod levels;
mod search;

pub use search::{Control, Engine, Flaws, Limits, Line, Report, Root, Technique};

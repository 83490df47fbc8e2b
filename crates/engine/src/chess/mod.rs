//! The chess engine: an evaluation, a search over it, and the levels, which check a person's moves with it.

pub mod eval;
pub mod levels;
mod search;

pub use search::{Control, Engine, Limits, Line, Report, Root, Technique};

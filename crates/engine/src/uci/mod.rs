//! The Universal Chess Interface, from both ends: being an engine, and playing against one.

mod bench;
mod commands;
mod opponent;
mod options;
mod session;

pub use bench::bench;
pub(crate) use opponent::Opponent;
pub use session::run;

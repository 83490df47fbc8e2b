//! The Universal Chess Interface, from both ends: being an engine, and playing against one.

mod bench;
mod client;
mod commands;
mod options;
mod session;

pub use bench::bench;
pub(crate) use client::Client;
pub use session::run;

//! Playing in this machine's terminal: the full screen, the line console's prompt, and the link to another server.

pub mod link;
pub mod prompt;
pub mod remote;
pub mod screen;
mod signal;

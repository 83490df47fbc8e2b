//! The line console: typed lines go in, and text and requests come out.
//!
//! It does no input or output itself, so the same one serves a terminal, a pipe and a person with `nc`.

mod board;
mod console;
pub mod front;
mod lobby;
mod panel;
mod questions;
mod showing;
mod typing;

pub use console::Console;
pub use panel::draw_view;

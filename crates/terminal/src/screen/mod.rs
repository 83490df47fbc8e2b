//! The full screen: a start menu and a board, for mouse and keyboard.

mod app;
mod art;
mod board;
mod canvas;
mod event;
mod input;
mod menu;
mod reading;
mod run;
mod saved;
mod table;
mod terminal;
mod theme;

pub(crate) use event::{Exit, Launch};
pub(crate) use run::{at_home, is_possible, look_through, on_server};
pub(crate) use saved::Saved;

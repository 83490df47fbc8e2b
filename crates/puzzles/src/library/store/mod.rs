//! `puzzles.sqlite`. It is apart from the saved games, so that no import holds up a move or swells a backup.

mod file;
mod reader;
mod writer;

pub(crate) use file::clear;
pub(crate) use reader::Reader;
pub(crate) use writer::Writer;

//! Pawn wars: a search that knows when a race is won, and the levels made from it.

mod board;
mod eval;
mod limits;
mod search;
mod table;

pub(crate) use search::search;

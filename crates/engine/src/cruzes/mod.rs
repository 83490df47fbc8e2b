//! Cruzes: a complete solution of 5 × 5, and a search for every board.

mod board;
mod limits;
mod search;
pub(crate) mod solver;

pub(crate) use search::search;

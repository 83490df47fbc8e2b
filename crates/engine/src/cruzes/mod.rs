//! Cruzes: a complete solution of 5 × 5, and a search for every board.

mod board;
mod limits;
mod search;
mod shapes;
pub(crate) mod solver;
pub mod training;
mod weights;

pub(crate) use search::search;

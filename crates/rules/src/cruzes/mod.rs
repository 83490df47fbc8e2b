//! Cruzes: plus moves straight, cross moves diagonally, and the piece that moved converts its neighbours.

mod position;
mod start;

pub(crate) use position::Position;
pub(crate) use start::{MAX_SIZE, MIN_SIZE, read, read_diagram, start};

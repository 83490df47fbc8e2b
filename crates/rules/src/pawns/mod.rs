//! Pawn wars: chess with pawns alone. The first to the far rank wins, and a side with no move loses.

mod notation;
mod position;
mod start;

pub(crate) use position::Position;
pub(crate) use start::{read, start};

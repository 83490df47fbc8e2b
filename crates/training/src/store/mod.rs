//! The training's tables, and all of its SQL.

mod attempts;
mod own;
mod records;
mod results;

pub(crate) use records::Records;

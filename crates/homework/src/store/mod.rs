//! The tables of homework, and all of its SQL.

mod assignments;
mod practice;
mod records;

pub(crate) use practice::Tried;
pub(crate) use records::Records;

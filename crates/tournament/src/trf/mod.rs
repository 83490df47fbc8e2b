//! FIDE's Tournament Report File, in its versions of 2016 and 2026.

mod file;
mod player_line;
mod read;
mod records;
mod rounds;
mod write;

pub use file::{Fault, MAX_BYTES, Player, Problem, Trf};
pub use read::read;
pub use write::write;

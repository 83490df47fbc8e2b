//! Adding puzzles from lichess's CSV or from PGN, as a stream.

mod columns;
mod exercise;
mod intake;
mod reading;
mod table;

pub use intake::Imported;

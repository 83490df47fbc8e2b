//! All the puzzles that there are to solve: the built-in ones, and those that were imported into `puzzles.sqlite`.

mod built_in;
mod error;
mod filter;
mod shelves;
pub(crate) mod store;

pub use error::LibraryError;
pub use filter::Filter;
pub use shelves::{Library, Wanted};

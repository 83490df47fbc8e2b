//! Puzzles: finding them in games, naming their themes, rating them, keeping them, and judging a solver's moves.

pub mod commands;
mod describe;
mod finder;
mod hint;
mod import;
mod judge;
mod library;
mod puzzle;
pub mod rating;
mod refutation;
mod theme;

pub use describe::themes_of;
pub use finder::{Finder, Found, find};
pub use hint::Hint;
pub use import::Imported;
pub use judge::{Answer, JudgeError};
pub use library::{Filter, Library, LibraryError, Wanted};
pub use puzzle::{BadLine, LeadIn, Puzzle};
pub use refutation::Refutation;
pub use theme::Theme;

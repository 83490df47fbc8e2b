//! The names of openings. They belong to positions, so every order of moves that reaches one gets its name.

mod opening;
mod table;
#[cfg(test)]
mod tests;

pub use opening::Opening;
pub use table::{opening_at, opening_of};

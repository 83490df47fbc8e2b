//! Tabuleiro's computer players. All of it blocks; the host runs it on threads of its own.

mod computer;
mod strength;

pub use computer::{Choice, Computer, ComputerError, Thinking, TimeLeft};
pub use strength::{Strength, UnknownStrength};

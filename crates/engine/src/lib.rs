//! Tabuleiro's computer players. All of it blocks; the host runs it on threads of its own.

mod analysis;
pub mod chess;
mod computer;
mod cruzes;
mod program;
pub mod review;
mod score;
mod strength;
pub mod uci;

pub use analysis::{Analyser, Analysis};
pub use computer::{Choice, Computer, ComputerError, Thinking, TimeLeft};
pub use cruzes::solver::{Solution, Value};
pub use program::{Program, ProgramError};
pub use score::Score;
pub use strength::{Strength, UnknownStrength};

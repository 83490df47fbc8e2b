//! Tabuleiro's computer players. All of it blocks; the host runs it on threads of its own.

mod analysis;
pub mod blame;
pub mod chess;
pub mod coach;
mod command_line;
mod computer;
mod cruzes;
pub mod human;
mod interrupt;
pub mod manners;
mod pawns;
mod program;
mod request;
pub mod review;
mod score;
mod searches;
mod strength;
pub mod tactics;
mod thinking;
pub mod uci;

pub use analysis::{Analyser, BestLines};
pub use command_line::CommandLine;
pub use computer::{Choice, Computer};
pub use cruzes::solver::{Solution, Value};
#[doc(hidden)]
pub use cruzes::training as cruzes_training;
pub use interrupt::Interrupt;
pub use program::{Program, ProgramError};
pub use score::{Analysis, Score};
pub use strength::{Strength, UnknownStrength};
pub use thinking::{ComputerError, Thinking, TimeLeft};

//! What each command of the terminal does, once its flags have been read.

mod inspect;
mod perft;
mod play;
mod predict;
mod puzzles;
mod review;
mod show;
mod solve;
mod stepper;

pub use inspect::inspect;
pub use perft::perft;
pub use play::{Display, Join, Play, join, play, resume};
pub use predict::{Predict, predict};
pub use puzzles::{Solve, solve_puzzles};
pub use review::{Review, review};
pub use show::show;
pub use solve::{solve, solve_totals};

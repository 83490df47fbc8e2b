//! Tabuleiro in this machine's terminal: the commands, the full screen, and the link to another server.

mod commands;
mod link;
mod prompt;
mod remote;
mod screen;
mod signal;

pub use commands::{
    Display, Join, Play, Predict, Review, Solve, inspect, join, perft, play, predict, resume, review, show, solve,
    solve_puzzles, solve_totals,
};
pub use remote::Address;

//! A learner's work on puzzles: which comes next, what each attempt counts for, and when a missed one comes back.

mod attempt;
mod choosing;
mod hanging;
mod mistakes;
mod progress;
mod rating;
mod repeats;
mod solving;
mod store;
#[cfg(test)]
mod tests;
mod topic;
mod training;

pub use attempt::{Attempt, Kind, Verdict, Work, WrongMove};
pub use choosing::Request;
pub use hanging::hung_pieces;
pub use mistakes::add_wins_in_one;
pub use progress::{Progress, Standing, ThemeScore, theme_scores};
pub use topic::Topic;
pub use training::Training;

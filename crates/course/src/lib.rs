//! The course: its lessons, judging a move in an exercise, and each learner's progress.

mod attempt;
mod deed;
mod ending;
mod exercise;
mod fault;
mod frame;
mod lesson;
mod material;
mod problem;
mod reach;
mod solo;
mod squares;
mod store;
mod tablebase;
mod task;
#[cfg(test)]
mod tests;

pub use attempt::{Attempt, example};
pub use exercise::Exercise;
pub use fault::Fault;
pub use frame::Frame;
pub use lesson::{Lesson, lesson, lessons};
pub use store::{Entry, Mistake, Progress, Solved};
pub use task::Verdict;

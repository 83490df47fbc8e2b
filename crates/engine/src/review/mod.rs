//! Judges each move of a game, on the scale that players know from lichess.

mod cause;
mod judging;
mod verdict;

pub use cause::Cause;
pub use judging::{Review, USUAL_NODES};
pub use verdict::{Judgement, Verdict, accuracy, chances};

//! Judges each move of a game, on the scale that players know from lichess, and proves what it says.

mod cause;
mod certainty;
mod crowd;
mod haul;
mod judging;
mod marks;
mod praise;
mod proof;
mod prover;
mod refutation;
mod verdict;

pub use cause::{Cause, Haul, Kind, Missed};
pub use crowd::{Crowd, Likeness, crowd};
pub use judging::{USUAL_NODES, judge, stretches};
pub use refutation::{Refuted, refute};
pub use verdict::{Judgement, Praise, Verdict, accuracy, chances};

//! How good a position looks, without searching.
//!
//! The evaluation is a sum of weights, one for each feature found. Every weight has a middlegame and an endgame value,
//! mixed by how much material is left. Because it is only a sum, the tuner in `examples/tune` can fit it to results.

mod endings;
mod geometry;
mod king;
mod pawns;
mod pieces;
mod sum;
mod tally;
pub mod terms;
mod weights;

pub(crate) use endings::non_pawn_material;
pub use endings::{FULL_SCALE, scale};
pub(crate) use sum::evaluate;
pub use sum::{MAX_PHASE, features, phase};
pub use tally::Tally;
pub use weights::WEIGHTS;

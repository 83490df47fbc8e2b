//! How good a position looks, without searching: a network's opinion, and rules for the few endings that it misjudges.

mod endings;
mod evaluator;
pub mod network;

pub(crate) use endings::non_pawn_material;
pub(crate) use evaluator::Evaluator;

//! A game's review, with its sentences. The terminal, PGN, JSON and the page all show this.

mod annotate;
mod cause;
mod explanation;
mod idea;
mod notation;
mod peers;
mod proof;
mod reviewed;
mod reviewer;
#[cfg(test)]
mod tests;
mod text;
mod warning;

pub use annotate::annotate;
pub use notation::{notation_of, numbered};
pub use peers::{Peers, RATING_TAGS};
pub use proof::{Picture, Proof};
pub use reviewed::{Reviewed, ReviewedMove};
pub use reviewer::{Progress, Reviewer};
pub use text::as_text;
pub use warning::Warning;

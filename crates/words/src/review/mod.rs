//! A game's review, with its sentences. The terminal, PGN, JSON and the page all show this.

mod annotate;
mod reviewed;
mod reviewer;
mod text;

pub use annotate::annotate;
pub use reviewed::{Reviewed, ReviewedMove, notation_of};
pub use reviewer::{Progress, Reviewer};
pub use text::as_text;

//! Every text that a user sees, from the two catalogues in `locales/`.

mod failure;
mod game;
mod language;
mod news;
mod opening;
mod pairing;
mod pgn;
mod pictures;
mod refusals;
pub mod request;
pub mod review;
#[cfg(test)]
mod tests;
pub mod values;

pub use failure::{Failure, note};
#[doc(hidden)]
pub use fluent_bundle::FluentArgs;
pub use language::{Language, fold, quoted};
pub use opening::NamedOpening;
pub use pairing::fraction;
pub use pgn::numbered;
pub use pictures::pictures;
pub use refusals::into_update;

//! The referee of one game, of any kind. It is pure: a command and the time go in, and events or an objection come out.
//!
//! `decide` judges and changes nothing. `apply` checks only that a move is legal, and takes each ending as it was
//! recorded, so a later fix to the rules cannot alter an old result.

mod clock;
mod decide;
mod event;
mod objection;
mod state;
#[cfg(test)]
mod tests;

pub(crate) use decide::Command;
pub(crate) use event::{ClockSettings, Event, Occupant, Offer, TableSettings};
pub use objection::Objection;
pub(crate) use state::{BadEvent, Counted, Referee};

//! A club's tournaments, on screens and wooden boards.
//!
//! An [`Event`] is plain data, and a [`Change`] is all that anyone can do to it. The [`Director`] saves each change,
//! and then makes the host's tables agree with what is saved, so a restart needs no special care. [`view`] is what
//! the page is shown. The pairings and tie-breaks themselves come from `tabuleiro-tournament`.

mod change;
mod director;
mod entrant;
mod event;
mod exchange;
mod fault;
mod round;
mod settings;
pub mod store;
#[cfg(test)]
mod tests;
pub mod view;

pub use change::{Change, Entry, PupilChange, Wish};
pub use director::{Director, News};
pub use entrant::{Entrant, Id, Kind, Person};
pub use event::Event;
pub use fault::Fault;
pub use round::{Board, Round, RoundClock, Slot, Table, TableStatus};
pub use settings::{Place, Settings};

//! A round robin among programs: our levels, UCI engines, students' bots, and bots that enter over the network.

mod bot;
mod fault;
mod game;
mod journal;
mod plan;
mod public;
mod ratings;
mod remote;
mod report;
mod standings;
mod tournament;

pub(crate) use game::{Finished, note_fault};
pub(crate) use journal::Journal;
pub(crate) use plan::{Plan, Player, Rules};
pub(crate) use remote::Entry;
pub(crate) use report::{cross_table, write_csv};
pub(crate) use standings::standings;
pub(crate) use tournament::Tournament;

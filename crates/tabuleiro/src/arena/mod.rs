//! A round robin among programs: our levels, UCI engines, students' bots, and bots that enter over the network.

mod bot;
mod game;
mod journal;
mod plan;
mod ratings;
mod remote;
mod report;
mod standings;
mod tournament;

pub(crate) use game::Finished;
pub(crate) use journal::Journal;
pub(crate) use plan::{Plan, Player, Rules};
pub(crate) use remote::Entry;
pub(crate) use report::{cross_table, write_csv};
pub(crate) use standings::standings;
pub(crate) use tournament::Tournament;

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

pub use game::{Finished, note_fault};
pub use journal::Journal;
pub use plan::{Plan, Player, Rules};
pub use remote::Entry;
pub use report::{cross_table, write_csv};
pub use standings::standings;
pub use tournament::Tournament;

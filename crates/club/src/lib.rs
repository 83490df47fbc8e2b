//! A club's members: who they are, how they enter, and their ratings.

mod backup;
mod card;
pub mod commands;
mod error;
pub mod list;
mod member;
mod progress;
mod rating;
mod store;
#[cfg(test)]
mod tests;

pub use backup::{ClubBackup, Contents, backup_name};
pub use card::Card;
pub use error::ClubError;
pub use member::{Details, MAX_MEMBERS, Member, Sex, table_name};
pub use progress::{Progress, Trend, progress};
pub use rating::{RatedResult, Rating};
pub use store::{Club, PastGame, PastResult, Settings, now};

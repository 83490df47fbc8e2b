//! A club's members: who they are, how they enter, and their ratings.

mod card;
mod error;
mod member;
mod rating;
mod store;

pub use card::{Card, PICTURES};
pub use error::ClubError;
pub use member::{Details, MAX_MEMBERS, Member, Sex, table_name};
pub use rating::{RatedResult, Rating};
pub use store::{Club, Settings, now};

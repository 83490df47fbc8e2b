//! Studies: chapters of annotated moves, who may see them, practising one, and teaching from one.

mod access;
mod chapter;
mod error;
pub mod limits;
mod merge;
mod practice;
mod presentation;
mod store;
#[cfg(test)]
mod tests;

pub use access::{Access, Audience, Owner, Person};
pub use chapter::{Chapter, clean_name, studies_in};
pub use error::StudyError;
pub use merge::{Kind, Stamp, Touch};
pub use practice::{Drill, Verdict, judge};
pub use presentation::{Follower, Presentation, Pupil, Question};
pub use store::{ChapterChange, Editing, Heading, Opened, Rename, Studies, Study};

//! Studies: chapters of annotated moves, who may see them, practising one, and teaching from one.

mod access;
mod chapter;
mod error;
mod lesson;
pub mod limits;
mod merge;
mod practice;
mod store;
#[cfg(test)]
mod tests;

pub use access::{Access, Audience, Owner, Person};
pub use chapter::{Chapter, clean_name, studies_in};
pub use error::StudyError;
pub use lesson::{Follower, Lesson, Pupil, Question};
pub use merge::{Kind, Stamp, Touch};
pub use practice::{Drill, Verdict, judge};
pub use store::{ChapterChange, Editing, Heading, Opened, Rename, Studies, Study};

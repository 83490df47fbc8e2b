//! Class lists, as schools export them and teachers type them.
//!
//! A file becomes rows of text (`sheets`), which are cut at their headers (`sections`). Each column gets a meaning
//! (`columns`), each row becomes a pupil (`pupils`), and those are compared with the members (`plan`).

mod columns;
mod dates;
mod error;
mod plan;
mod pupils;
mod sections;
mod sheets;
#[cfg(test)]
mod tests;
mod typed;
mod vocabulary;

pub use columns::Column;
pub use dates::DateOrder;
pub use error::ListError;
pub(crate) use plan::{Known, may_be_one, plan};
pub use plan::{Step, Verdict};
pub use pupils::{Answers, Choice, ClassList, DateQuestion, Pupil};
pub use sheets::MAX_BYTES;
pub use vocabulary::Meaning;

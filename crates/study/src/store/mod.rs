//! Studies in the database. Every method checks what its person may do.

mod chapters;
mod editing;
mod studies;

pub use chapters::{ChapterChange, Heading, Opened};
pub use editing::Editing;
pub use studies::{Rename, Studies, Study};

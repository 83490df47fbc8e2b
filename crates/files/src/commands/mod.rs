//! What the commands on files and on the saved games do, once their flags are read.

mod check;
mod convert;
mod from_file;
mod games;
mod list;
mod missing;
mod tournament;

pub use check::check;
pub use convert::convert;
pub use from_file::GameInFile;
pub use games::{delete, export, import};
pub use list::list;
pub use tournament::{LEEWAYS, check_pairings, pair, standings};

//! Game files as people have them, and the saved games as a collection: reading, writing, importing and exporting.
//!
//! A file is unpacked (`unpack`), decoded (`decode`) and cut into games (`source`), and its faults are told (`report`).

pub mod commands;
mod context;
mod decode;
mod duplicates;
mod error;
mod import;
mod input;
pub mod lines;
mod openings;
mod output;
mod progress;
mod report;
mod saved;
mod signals;
mod source;
mod spreadsheet;
pub mod texts;
mod unpack;
mod upload;

pub use context::Context;
pub use decode::text_of;
pub use import::{Imported, Importer};
pub use input::Input;
pub use openings::read_openings;
pub use output::{Output, Writer};
pub use progress::Progress;
pub use report::{Report, Style};
pub use saved::{date_of, event_and_date, has_player, player_name, record_of, record_of_played};
pub use signals::on_stop_signal;
pub use source::Reading;
pub use spreadsheet::{Cell, CsvWriter};
pub use upload::{Upload, UploadError, UploadLimits};

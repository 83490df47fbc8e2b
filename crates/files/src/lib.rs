//! Game files as people have them: opening, decoding, telling their faults, and writing.

mod context;
mod decode;
mod import;
pub mod lines;
mod openings;
mod output;
mod progress;
mod report;
mod saved;
mod source;

use std::path::PathBuf;

use clap::Args;
use tabuleiro_rules::pgn::Entry;
use tabuleiro_words::Failure;

pub use context::Context;
pub use import::{Importer, import_of};
pub use openings::read_openings;
pub use output::{Output, Writer};
pub use progress::Progress;
pub use report::{Report, Style};
pub use saved::{date_of, player_name, record_of, record_of_played};
pub use source::{FileError, Reading, Source, text_of};

/// The files that a command reads, and how.
#[derive(Args, Clone, Debug)]
pub struct Input {
    #[arg(value_name = "FILE", required = true)]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub reading: Reading,
}

impl Input {
    /// Visits every game of every file. A file that cannot be read is reported, and the next is still read.
    ///
    /// `visit` checks or reads the game, and passes the result through [`Report::judge`].
    pub fn each_game(
        &self,
        report: &mut Report,
        mut visit: impl FnMut(&mut Entry<'_>, &mut Report) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        for path in &self.files {
            let progress = report.begin_file(path);
            let mut source = match Source::open(path, &self.reading, progress) {
                Ok(source) => source,
                Err(error) => {
                    report.file_failed(&error)?;
                    continue;
                }
            };
            let ending = loop {
                match source.next_game() {
                    Ok(Some(mut game)) => visit(&mut game, report)?,
                    Ok(None) => break Ok(()),
                    Err(error) => break Err(error),
                }
            };
            for warning in source.leftovers() {
                report.warn(None, warning);
            }
            ending.or_else(|error| report.file_failed(&error))?;
        }
        Ok(report.finish()?)
    }
}

//! Game files as people have them: opening, decoding, telling their faults, and writing.

mod decode;
mod import;
mod openings;
mod output;
mod progress;
mod report;
mod saved;
mod source;

use std::path::PathBuf;

use clap::Args;
pub(crate) use import::{Importer, import_of};
pub(crate) use openings::read_openings;
pub(crate) use output::{Output, Writer};
pub(crate) use progress::Progress;
pub(crate) use report::{Report, Style};
pub(crate) use saved::{date_of, player_name, record_of, record_of_played};
pub(crate) use source::{FileError, Reading, Source, text_of};
use tabuleiro_rules::pgn::Entry;

use crate::failure::Failure;

/// The files that a command reads, and how.
#[derive(Args, Clone, Debug)]
pub(crate) struct Input {
    #[arg(value_name = "FILE", required = true)]
    pub(crate) files: Vec<PathBuf>,
    #[command(flatten)]
    pub(crate) reading: Reading,
}

impl Input {
    /// Visits every game of every file. A file that cannot be read is reported, and the next is still read.
    ///
    /// `visit` checks or reads the game, and passes the result through [`Report::judge`].
    pub(crate) fn each_game(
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

//! The files that a command reads.

use std::{ops::ControlFlow, path::PathBuf};

use clap::Args;
use tabuleiro_rules::pgn::Entry;
use tabuleiro_words::Failure;

use crate::{
    report::Report,
    source::{Reading, Source},
};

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
        let source = Source::new(&self.reading, report.language);
        for path in &self.files {
            let (name, progress) = report.begin_file(path);
            let mut visited = Ok(());
            let _ = source.read_file(path, &name, progress, &mut |member, found| {
                visited = match report.sift(member, found) {
                    Ok(Some(game)) => visit(game, report),
                    Ok(None) => Ok(()),
                    Err(error) => Err(error.into()),
                };
                if visited.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            });
            visited?;
        }
        Ok(report.finish()?)
    }
}

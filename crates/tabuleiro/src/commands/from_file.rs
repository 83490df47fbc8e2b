//! `play --from`: going on from a game in a file.

use std::path::PathBuf;

use clap::Args;
use tabuleiro_files::{Reading, commands::GameInFile};
use tabuleiro_host::protocol::Create;
use tabuleiro_rules::Game;
use tabuleiro_words::{Failure, Language, values};

#[derive(Args)]
pub(crate) struct FromFile {
    #[arg(long, value_name = "FILE", conflicts_with_all = ["resume", "position", "chess960", "size", "first"])]
    from: Option<PathBuf>,
    #[arg(long, value_name = "N", requires = "from", value_parser = values::number::<u64>(1, u64::MAX))]
    number: Option<u64>,
    #[arg(long, value_name = "N", requires = "from", value_parser = values::number::<usize>(0, u32::MAX.into()))]
    ply: Option<usize>,
    #[command(flatten)]
    reading: Reading,
}

impl FromFile {
    /// The request for a new game with the file's moves, if a file is named. `create` has the other choices.
    pub(super) fn create(
        &self,
        wanted: Option<Game>,
        create: impl FnOnce(Game) -> Create,
        language: Language,
    ) -> Result<Option<Create>, Failure> {
        let Some(path) = &self.from else { return Ok(None) };
        let place = GameInFile { path, reading: &self.reading, number: self.number, ply: self.ply };
        place.create(wanted, create, language).map(Some)
    }
}

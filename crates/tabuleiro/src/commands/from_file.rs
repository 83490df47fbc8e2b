//! `play --from`: going on from a game in a file.

use std::path::{Path, PathBuf};

use clap::Args;
use tabuleiro_files::{FileError, Reading, Report, Source, Style};
use tabuleiro_host::{limits, protocol::Create};
use tabuleiro_rules::{Game, pgn::Record};
use tabuleiro_words::{Failure, Language, note, say, values};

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
        let record = self.read(path, language)?;
        let length = record.main_line().plies().len();
        let plies = self.ply.unwrap_or(length);
        let game = record.match_after(plies);
        let start = &game.positions()[0];
        if plies > length {
            return Err(Failure::Because(say!(language, "file-no-such-ply", count = length)));
        } else if wanted.is_some_and(|wanted| wanted != start.game()) {
            return Err(Failure::Because(say!(language, "file-other-game", game = language.game(start.game()))));
        } else if game.outcome().is_some() {
            return Err(Failure::Because(say!(language, "file-already-over", count = plies)));
        } else if game.plies() < plies {
            note(&say!(language, "file-after-pass"));
        }

        let mut create = create(start.game());
        if create.computer().is_none() && create.side.is_none() {
            let name =
                |tag| Some(record.tag(tag).filter(|name| name.trim() != "?")?.chars().take(limits::NAME).collect());
            create.name = create.name.or_else(|| name("White"));
            create.opponent_name = create.opponent_name.or_else(|| name("Black"));
        } else {
            // Whoever sets up a position against the computer wants to try it from there.
            create.side.get_or_insert_with(|| game.position().turn().to_string());
        }
        let moves = game.changes().iter().map(|change| change.played()).collect();
        Ok(Some(Create {
            position: Some(start.to_string()),
            chess960: Some(start.is_chess960()),
            moves: Some(moves),
            ..create
        }))
    }

    fn read(&self, path: &Path, language: Language) -> Result<Record, Failure> {
        let mut report = Report::new(language, Style::Messages);
        let progress = report.begin_file(path);
        let file = report.file().to_owned();
        let fail = |error: FileError| Failure::Because(error.explain(&file, language));
        let mut source = Source::open(path, &self.reading, progress).map_err(fail)?;
        let wanted = self.number.unwrap_or(1);
        let mut count = 0;
        while let Some(mut game) = source.next_game().map_err(fail)? {
            count = game.number();
            if count == wanted {
                let read = game.read();
                let record = report.judge(&game, read)?.ok_or(Failure::AlreadySaid)?;
                if self.number.is_none() && matches!(source.next_game(), Ok(Some(_))) {
                    note(&say!(language, "file-first-of-many", file = file.as_str()));
                }
                return Ok(record);
            }
        }
        Err(Failure::Because(say!(language, "file-no-such-game", file = file.as_str(), number = wanted, count = count)))
    }
}

//! `play --from`: going on from a game in a file.

use std::{ops::ControlFlow, path::Path};

use tabuleiro_host::{limits, protocol::Create};
use tabuleiro_rules::{Game, pgn::Record};
use tabuleiro_words::{Failure, Language, note, say};

use crate::{
    report::{Report, Style},
    source::{Found, Reading, Source},
};

/// A place in a game of a file.
pub struct GameInFile<'a> {
    pub path: &'a Path,
    pub reading: &'a Reading,
    /// Counted from 1, through all the members of an archive. By default, the first game.
    pub number: Option<u64>,
    /// By default, after the last move.
    pub ply: Option<usize>,
}

impl GameInFile<'_> {
    /// The request for a new game with the moves up to this place. `create` has the other choices.
    pub fn create(
        &self,
        wanted: Option<Game>,
        create: impl FnOnce(Game) -> Create,
        language: Language,
    ) -> Result<Create, Failure> {
        let record = self.read(language)?;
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
        Ok(Create {
            position: Some(start.to_string()),
            chess960: Some(start.is_chess960()),
            moves: Some(moves),
            ..create
        })
    }

    fn read(&self, language: Language) -> Result<Record, Failure> {
        let mut report = Report::new(language, Style::Messages);
        let (file, progress) = report.begin_file(self.path);
        let wanted = self.number.unwrap_or(1);
        let mut count = 0;
        let mut chosen = None;
        let _ = Source::new(self.reading, language).read_file(self.path, &file, progress, &mut |member, found| {
            if chosen.is_some() {
                if self.number.is_none() && matches!(found, Found::Game(_)) {
                    note(&say!(language, "file-first-of-many", file = file.as_str()));
                }
                return ControlFlow::Break(());
            }
            // Messages go to standard error, which cannot fail.
            if let Ok(Some(game)) = report.sift(member, found) {
                count += 1;
                if count == wanted {
                    let read = game.read();
                    chosen = Some(report.judge(game, read));
                }
            }
            ControlFlow::Continue(())
        });
        let Some(chosen) = chosen else {
            report.verdict()?;
            return Err(Failure::Because(say!(
                language,
                "file-no-such-game",
                file = file,
                number = wanted,
                count = count
            )));
        };
        chosen?.ok_or(Failure::AlreadySaid)
    }
}

//! Opens a file of puzzles, and tells a table from PGN by what is in it.

use std::{
    io::{self, BufReader, Read},
    ops::ControlFlow::{self, Continue},
    path::Path,
    sync::atomic::AtomicBool,
};

use tabuleiro_files::{
    Reading,
    texts::{self, Content, Origin},
};
use tabuleiro_host::store::StoreError;
use tabuleiro_words::{Language, say};

use super::{
    columns::Columns,
    exercise,
    intake::{Imported, Intake},
    table,
};
use crate::library::{Filter, Library, LibraryError, store::Writer};

/// How much of a file is looked at to tell its kind and its columns.
const HEAD_BYTES: u64 = 64 << 10;

impl Library {
    /// Adds the puzzles in some bytes, which messages call `name`. It is safe to repeat or to stop.
    ///
    /// `listener` hears the counts about ten times a second, and may stop the import.
    pub fn import(
        &self,
        name: &str,
        bytes: &mut dyn Read,
        filter: &Filter,
        language: Language,
        listener: &mut dyn FnMut(&Imported) -> ControlFlow<()>,
    ) -> Result<Imported, LibraryError> {
        self.import_from(Origin::Stream(bytes), name, &Reading::default(), filter, language, listener)
    }

    pub(crate) fn import_from(
        &self,
        origin: Origin<'_>,
        name: &str,
        reading: &Reading,
        filter: &Filter,
        language: Language,
        listener: &mut dyn FnMut(&Imported) -> ControlFlow<()>,
    ) -> Result<Imported, LibraryError> {
        let folder = self.folder().ok_or(LibraryError(StoreError::ReadOnly))?;
        let mut listener = |imported: &Imported| listener(imported);
        let mut intake = Intake::new(Writer::open(folder)?, filter, language, &mut listener);
        texts::each(origin, name, reading, language, &mut |name, content| match content {
            Content::Text(text) => {
                let seen = intake.seen();
                match read_text(text, name, reading, folder, &mut intake) {
                    Ok(Continue(())) if intake.seen() == seen => {
                        intake.complain(|| say!(language, "puzzle-file-empty", file = name))
                    }
                    Ok(flow) => flow,
                    Err(error) => intake.complain(|| texts::explain(error, name, language)),
                }
            }
            Content::OtherFormat(format) => {
                intake.complain(|| say!(language, "puzzle-file-other-format", file = name, format = format))
            }
            Content::Unread(why) => intake.complain(|| why),
        });
        intake.finish()
    }
}

fn read_text(
    text: &mut dyn Read,
    name: &str,
    reading: &Reading,
    cache: &Path,
    intake: &mut Intake<'_>,
) -> io::Result<ControlFlow<()>> {
    let mut head = Vec::new();
    // A short download ends in an error, and what came before it is still worth having.
    let cut_short = (&mut *text).take(HEAD_BYTES).read_to_end(&mut head).err();
    let whole = head.chain(text);
    let flow = match Columns::of(&String::from_utf8_lossy(&head)) {
        Some(columns) => table::read(BufReader::with_capacity(64 << 10, whole), &columns, name, intake),
        None => read_games(whole, name, reading, cache, intake),
    };
    cut_short.map_or(flow, Err)
}

fn read_games(
    text: impl Read,
    name: &str,
    reading: &Reading,
    cache: &Path,
    intake: &mut Intake<'_>,
) -> io::Result<ControlFlow<()>> {
    let (mut games, language, go_on) = (reading.games(text), intake.language, AtomicBool::new(false));
    while let Some(mut game) = games.next_game()? {
        let flow = match game.read().map(|record| exercise::puzzles_in(&record, cache, &go_on)) {
            Ok(Ok(puzzles)) => puzzles.into_iter().try_for_each(|puzzle| intake.take(puzzle)),
            Ok(Err(lack)) => intake.complain(|| {
                say!(language, "puzzle-no-exercise", file = name, number = game.number(), lack = lack.code())
            }),
            Err(fault) => intake.complain(|| language.pgn_fault(name, game.number(), &fault)),
        };
        if flow.is_break() {
            return Ok(flow);
        }
    }
    Ok(Continue(()))
}

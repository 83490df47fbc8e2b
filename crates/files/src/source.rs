//! The games in a file, in standard input or in bytes, however they are packed and encoded.

use std::{io::Read, ops::ControlFlow, path::Path};

use clap::Args;
use encoding_rs::Encoding;
use tabuleiro_rules::{
    Letters,
    pgn::{Entry, Reader},
};
use tabuleiro_words::{Language, say, values};

use crate::{
    decode::decode,
    error::FileError,
    progress::Progress,
    unpack::{Member, Unpacker},
};

/// What the user knows about a file that its contents do not show.
#[derive(Args, Clone, Debug, Default)]
pub struct Reading {
    #[arg(long, value_name = "en|pt|es", value_parser = values::letters)]
    pub(crate) read_letters: Option<Letters>,
    #[arg(long, value_name = "NAME", value_parser = values::encoding)]
    pub(crate) encoding: Option<&'static Encoding>,
}

impl Reading {
    /// The games in a text that is already UTF-8.
    pub fn games<R: Read>(&self, text: R) -> Reader<R> {
        let reader = Reader::new(text);
        if let Some(letters) = self.read_letters { reader.letters(letters) } else { reader }
    }
}

pub(crate) enum Found<'a, 'b> {
    Game(&'a mut Entry<'b>),
    /// A sentence about something outside the games that was skipped.
    Warning(String),
    /// The rest of this file or member is lost. Other members are still read.
    Unreadable(FileError),
}

/// Takes what was found, and the name of the file or member that it is in.
pub(crate) type Visit<'a> = dyn FnMut(&str, Found<'_, '_>) -> ControlFlow<()> + 'a;

pub(crate) struct Source<'a> {
    reading: &'a Reading,
    language: Language,
    unpacker: Unpacker,
}

impl Source<'_> {
    pub(crate) fn new(reading: &Reading, language: Language) -> Source<'_> {
        Source { reading, language, unpacker: Unpacker::new(u64::MAX) }
    }

    /// Refuses packing that holds more than so many bytes.
    pub(crate) fn limited(self, max_unpacked: usize) -> Self {
        Source { unpacker: Unpacker::new(max_unpacked as u64), ..self }
    }

    /// Reads a file, or standard input for `-`. Messages call it `name`.
    pub(crate) fn read_file(
        &self,
        path: &Path,
        name: &str,
        progress: Progress,
        visit: &mut Visit<'_>,
    ) -> ControlFlow<()> {
        self.unpacker.path(path, name, progress, &mut |name, member| self.read_member(name, member, visit))
    }

    pub(crate) fn read_stream(&self, bytes: &mut dyn Read, name: &str, visit: &mut Visit<'_>) -> ControlFlow<()> {
        self.unpacker.stream(name, bytes, &mut |name, member| self.read_member(name, member, visit))
    }

    fn read_member(&self, name: &str, member: Member<'_>, visit: &mut Visit<'_>) -> ControlFlow<()> {
        let bytes = match member {
            Member::Plain(bytes) => bytes,
            Member::Skipped => return visit(name, Found::Warning(say!(self.language, "file-skipped", file = name))),
            Member::Unreadable(error) => return visit(name, Found::Unreadable(error)),
        };
        let mut reader = self.reading.games(decode(bytes, self.reading.encoding));
        let mut has_games = false;
        let error = loop {
            match reader.next_game() {
                Ok(Some(mut game)) => visit(name, Found::Game(&mut game))?,
                Ok(None) => break (!has_games).then_some(FileError::Empty),
                Err(error) => break Some(error.into()),
            }
            has_games = true;
        };
        for warning in reader.leftovers() {
            visit(name, Found::Warning(self.language.pgn_warning(name, None, warning)))?;
        }
        error.map_or(ControlFlow::Continue(()), |error| visit(name, Found::Unreadable(error)))
    }
}

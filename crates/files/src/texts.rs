//! The text in a file, however it is packed and encoded, for a reader that takes more than games.

use std::{
    io::{self, Read},
    ops::ControlFlow,
    path::Path,
};

use tabuleiro_words::{Language, say};

use crate::{
    decode::decode,
    error::FileError,
    progress::Progress,
    source::Reading,
    unpack::{Member, Unpacker},
};

pub enum Origin<'a> {
    /// `-` is standard input.
    File(&'a Path, Progress),
    Stream(&'a mut dyn Read),
}

/// A file, or a member of an archive.
pub enum Content<'a> {
    /// In UTF-8.
    Text(&'a mut dyn Read),
    /// It is a file of this type, such as PDF.
    OtherFormat(&'static str),
    /// A sentence on why it is not read.
    Unread(String),
}

/// Visits each text with its name, which starts with `name`.
pub fn each(
    origin: Origin<'_>,
    name: &str,
    reading: &Reading,
    language: Language,
    visit: &mut dyn FnMut(&str, Content<'_>) -> ControlFlow<()>,
) {
    let mut visit = |name: &str, member: Member<'_>| match member {
        Member::Plain(bytes) => visit(name, Content::Text(&mut decode(bytes, reading.encoding))),
        Member::Skipped => visit(name, Content::Unread(say!(language, "file-skipped", file = name))),
        Member::Unreadable(FileError::OtherFormat(format)) => visit(name, Content::OtherFormat(format)),
        Member::Unreadable(error) => visit(name, Content::Unread(error.explain(name, language))),
    };
    let unpacker = Unpacker::new(u64::MAX);
    let _ = match origin {
        Origin::File(path, progress) => unpacker.path(path, name, progress, &mut visit),
        Origin::Stream(bytes) => unpacker.stream(name, bytes, &mut visit),
    };
}

/// Why a text could not be read to its end.
pub fn explain(error: io::Error, name: &str, language: Language) -> String {
    FileError::from(error).explain(name, language)
}

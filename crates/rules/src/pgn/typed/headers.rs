//! The lines with which a lesson introduces a game, which stand for tags: `Brancas: Ana`, or a FEN alone.

use super::{prose, words};
use crate::pgn::{
    tags::{self, Found},
    text::{after_blanks, before, first, first_line},
};

/// Longer than any name or FEN.
const MAX_HEADER: usize = 200;

/// The tag that the first line of a text stands for, and where its parts are.
pub(super) fn find(text: &[u8]) -> Option<(&'static str, Found)> {
    let line = first_line(first(text, MAX_HEADER));
    let (name, value) = split(line).filter(|_| line.len() < MAX_HEADER)?;
    let start = before(line, value).len();
    let end = start + value.split(|&c| c == b'<').next()?.trim_ascii_end().len();
    Some((name, Found { name: 0..words::word(line).len(), value: start..end, length: end, is_broken: false }))
}

/// The tag that a line stands for, and the line from its value on.
fn split(line: &[u8]) -> Option<(&'static str, &[u8])> {
    if looks_like_fen(line) {
        return Some(("FEN", line));
    }
    let written = words::word(line).split(|&c| c == b':').next()?;
    let value = after_blanks(after_blanks(&line[written.len()..]).strip_prefix(b":")?);
    if looks_like_fen(value) {
        return Some(("FEN", value));
    }
    let mut name = written.to_ascii_lowercase();
    name.first_mut()?.make_ascii_uppercase();
    let in_english = || tags::ROSTER.iter().map(|&(known, _)| known).find(|known| known.as_bytes() == name);
    // `Brancas: Rg1, Dd1` lists pieces, and `Pretas: e5` is a move.
    let is_name = !value.is_empty() && !prose::mentions_move(value);
    tags::standard_name(&name).or_else(in_english).filter(|_| is_name).map(|name| (name, value))
}

fn looks_like_fen(text: &[u8]) -> bool {
    let mut fields = text.split(|&c| c == b' ');
    let has_board = fields.next().is_some_and(|board| board.iter().filter(|&&c| c == b'/').count() == 7);
    has_board && matches!(fields.next(), Some(b"w" | b"b"))
}

//! The lines with which a lesson introduces a game, which stand for tags: `Brancas: Ana`, or a FEN alone.

use super::Scanner;
use crate::pgn::{
    prose, tags,
    text::{after_blanks, before, first, first_line},
    tokens::{Span, Tag},
    words::{self, Turn},
};

/// Longer than any name or FEN.
const MAX_HEADER: usize = 200;

impl Scanner<'_> {
    /// Whether the text starts with a header, which has then been dealt with.
    pub(super) fn header(&mut self, rest: &[u8]) -> bool {
        if !rest[0].is_ascii_alphanumeric() || !self.follows_line_end() {
            return false;
        }
        let line = first_line(first(rest, MAX_HEADER));
        let Some((name, value)) = split(line).filter(|_| line.len() < MAX_HEADER) else { return false };
        let start = self.at + before(line, value).len();
        if self.has_movetext && name == "Result" {
            self.at = start;
            return true;
        }
        // With no game below it, or in the middle of one, it is only text.
        let Some(next) = prose::next_numbered_line(rest) else { return false };
        if self.has_movetext {
            self.is_over = next == Turn::FIRST;
            return self.is_over;
        }
        if self.out.tag(self.text, name.as_bytes()).is_some() {
            return false;
        }
        let value = Span::new(start..start + value.trim_ascii_end().len());
        self.out.add_tag(self.text, Tag { written_name: Span::default(), standard_name: Some(name), value });
        self.out.start.get_or_insert(self.at);
        self.at += line.len();
        true
    }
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

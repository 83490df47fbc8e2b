//! What an opening sign or a header may start in typed text: a comment, a remark, a variation or a tag.

use super::{closing, headers, prose, scanner::Scanner, words};
use crate::pgn::{
    fault::Problem,
    limits::{MAX_BYTES, MAX_DEPTH, MAX_TAGS},
    tags,
    text::{after_blanks, before, first_line, line_ends},
    tokens::{Kind, Span, Tag, Turn},
};

/// The NAG for an equal position.
const EQUAL: u8 = 10;

impl<'a> Scanner<'a> {
    pub(super) fn comment(&mut self, rest: &'a [u8]) {
        match tags::comment_length(rest) {
            Ok(length) => self.push_inside(length),
            Err(length) if self.out.start.is_none() => self.prose(length),
            Err(length) => {
                let span = self.take(length);
                self.out.fail(if self.at > MAX_BYTES { Problem::TooLarge } else { Problem::OpenComment }, span);
                self.state.is_over = true;
            }
        }
    }

    pub(super) fn semicolon(&mut self, after: &'a [u8]) {
        let follows_move = self.gap().is_empty();
        self.at += 1;
        if self.state.has_movetext && !self.state.is_over && !self.state.uses_semicolons {
            self.state.uses_semicolons =
                prose::goes_on_after_semicolon(after, follows_move, self.state.last_number, self.is_standard);
        }
        if !self.state.uses_semicolons {
            self.push(Kind::Comment, first_line(after).len());
        }
    }

    pub(super) fn round_bracket(&mut self, rest: &'a [u8], inside: &'a [u8]) {
        let closed = |after: &'a [u8]| after_blanks(after).strip_prefix(b")");
        if let Some((score, Some(after))) = words::result(inside).map(|(score, after)| (score, closed(after))) {
            return self.score(score, after);
        }
        match words::mark(inside).map(|(nag, after)| (nag, closed(after))) {
            // On a scoresheet `(=)` is a draw offer, not a verdict on the position.
            Some((EQUAL, Some(after))) => return self.push(Kind::Comment, before(rest, after).len()),
            Some((nag, Some(after))) => return self.nag(nag, after),
            _ => {}
        }
        if let Some(length) = prose::is_remark(inside).then(|| prose::bracketed(rest, *b"()")).flatten() {
            return self.remark(&rest[..length]);
        }
        if self.state.open.len() == MAX_DEPTH {
            self.out.fail(Problem::TooDeep, Span::new(self.at..self.at + 1));
        }
        self.state.open.push(self.at);
        self.out.has_variations = true;
        self.push(Kind::Open, 1);
    }

    fn remark(&mut self, remark: &[u8]) {
        if let Some(closing) = closing::read(remark).flatten().filter(|_| self.state.open.is_empty()) {
            self.out.closing = Some(closing);
        }
        if remark.starts_with(b"[%") { self.push(Kind::Comment, remark.len()) } else { self.push_inside(remark.len()) }
    }

    pub(super) fn square_bracket(&mut self, rest: &'a [u8]) {
        let is_new =
            |tag: &tags::Found| !self.state.has_movetext && self.out.tag(self.text, &rest[tag.name.clone()]).is_none();
        match tags::find(rest).or_else(|| tags::find_unquoted(rest).filter(is_new)) {
            Some(_) if self.state.has_movetext => self.state.is_over = true,
            Some(found) => self.tag(rest, found),
            None => match prose::bracketed(rest, *b"[]") {
                Some(length) => self.remark(&rest[..length]),
                None => self.prose(1),
            },
        }
    }

    fn tag(&mut self, rest: &[u8], found: tags::Found) {
        if self.out.start.is_none() {
            self.out.skip_title();
        }
        let whole = Span::new(self.at..self.at + found.length);
        let is_absent = |name: &&str| self.out.tag(self.text, name.as_bytes()).is_none();
        let tag = Tag::new(self.at, &found, tags::standard_name(&rest[found.name.clone()]).filter(is_absent));
        match self.out.tag(self.text, tag.name(self.text)) {
            // A game with no moves and no result is followed by the next one's tags.
            Some(_) if line_ends(self.gap(), None) > 1 || rest.starts_with(b"[Event ") => {
                return self.state.is_over = true;
            }
            Some(first) if first.value.of(self.text) == tag.value.of(self.text) => {}
            Some(_) => self.out.warn(Problem::RepeatedTag, whole),
            None if self.out.tags.len() == MAX_TAGS => self.out.fail(Problem::TooManyTags, whole),
            None => self.out.add_tag(self.text, tag),
        }
        if found.is_broken {
            self.out.warn(Problem::BrokenTag, whole);
        }
        self.out.start.get_or_insert(self.at);
        self.at = whole.end();
    }

    /// Whether the text starts with a line such as `Brancas: Ana`, which has then been dealt with.
    pub(super) fn header(&mut self, rest: &[u8]) -> bool {
        let is_first_word = rest[0].is_ascii_alphanumeric() && self.follows_line_end();
        let Some((name, found)) = is_first_word.then(|| headers::find(rest)).flatten() else { return false };
        if self.state.has_movetext && name == "Result" {
            self.at += found.value.start;
            return true;
        }
        // With no game below it, or in the middle of one, it is only text.
        let Some(next) = prose::next_numbered_line(rest) else { return false };
        if self.state.has_movetext {
            self.state.is_over = next == Turn::FIRST;
            return self.state.is_over;
        }
        if self.out.tag(self.text, name.as_bytes()).is_some() {
            return false;
        }
        self.out.add_tag(self.text, Tag::new(self.at, &found, Some(name)));
        self.out.start.get_or_insert(self.at);
        self.at += found.length;
        true
    }

    /// A comment inside one byte of bracket at each end.
    fn push_inside(&mut self, length: usize) {
        self.at += 1;
        self.push(Kind::Comment, length - 2);
        self.at += 1;
    }
}

//! What an opening sign may start: a comment, a remark, a variation or a tag.

use super::Scanner;
use crate::pgn::{
    MAX_BYTES, MAX_DEPTH, MAX_TAGS, Problem, Score, closing, prose, tags,
    text::{after_blanks, before, first_line, line_ends},
    tokens::{Kind, Span, Tag},
    words,
};

impl<'a> Scanner<'a> {
    pub(super) fn comment(&mut self, rest: &'a [u8]) {
        let inside = &rest[1..];
        let brace = memchr::memchr2(b'{', b'}', inside);
        if let Some(end) = brace.filter(|&end| inside[end] == b'}') {
            return self.push_inside(end + 2);
        }
        // Braces do not nest, but one that is never closed must not swallow the games below it.
        let end = memchr::memchr(b'}', inside);
        match (tags::next_line_with(&inside[..end.unwrap_or(inside.len())]), end) {
            (None, Some(end)) => self.push_inside(end + 2),
            (next_game, _) => {
                let span = self.take(1 + next_game.unwrap_or(inside.len()));
                if self.out.start.is_some() {
                    let is_endless = self.at > MAX_BYTES;
                    self.out.fail(if is_endless { Problem::TooLarge } else { Problem::OpenComment }, span);
                    self.is_over = true;
                } else {
                    self.out.warn(Problem::Skipped, span);
                }
            }
        }
    }

    pub(super) fn semicolon(&mut self, after: &'a [u8]) {
        let follows_move = self.gap().is_empty();
        self.at += 1;
        if self.has_movetext && !self.is_over {
            // A spreadsheet's `1;e4;e5`, a scoresheet's `1. e4 e5; 2. Cf3`, or a lesson's `e5; e agora 2. Cf3 Cc6`.
            self.uses_semicolons = self.uses_semicolons
                || follows_move && self.number > 0 && words::starts_with_move(after)
                || prose::goes_on_after_semicolon(after, follows_move, self.last_number)
                || follows_move && prose::goes_on_after_remark(after, self.due);
        }
        if !self.uses_semicolons {
            self.push(Kind::Comment, first_line(after).len());
        }
    }

    pub(super) fn round_bracket(&mut self, rest: &'a [u8], inside: &'a [u8]) {
        let closed = |after: &'a [u8]| after_blanks(after).strip_prefix(b")");
        let inside = after_blanks(inside);
        if let Some((score, Some(after))) = Score::split(inside).map(|(score, after)| (score, closed(after))) {
            return self.score(score, after);
        }
        if let Some((nag, Some(after))) = words::mark(inside).map(|(nag, after)| (nag, closed(after))) {
            // On a scoresheet `(=)` is a draw offer, not a verdict on the position.
            return if nag == 10 { self.push(Kind::Comment, before(rest, after).len()) } else { self.nag(nag, after) };
        }
        let is_remark = prose::is_sentence(inside) || prose::is_time(inside);
        if let Some(length) = is_remark.then(|| prose::bracketed(rest, *b"()")).flatten() {
            return self.remark(rest, length);
        }
        if self.open.len() == MAX_DEPTH {
            self.out.fail(Problem::TooDeep, Span::new(self.at..self.at + 1));
        }
        self.open.push(self.at);
        self.out.has_variations = true;
        self.push(Kind::Open, 1);
    }

    fn remark(&mut self, rest: &[u8], length: usize) {
        if let Some(closing) = closing::read(&rest[..length]).flatten().filter(|_| self.open.is_empty()) {
            self.out.closing = Some(closing);
        }
        if rest.starts_with(b"[%") { self.push(Kind::Comment, length) } else { self.push_inside(length) }
    }

    pub(super) fn square_bracket(&mut self, rest: &'a [u8]) {
        let unquoted = || {
            let is_new = |tag: &tags::Found| self.out.tag(self.text, &rest[tag.name.clone()]).is_none();
            (!self.has_movetext).then(|| tags::find_unquoted(rest)).flatten().filter(is_new)
        };
        match tags::find(rest).or_else(unquoted) {
            Some(_) if self.has_movetext => self.is_over = true,
            Some(found) => self.tag(rest, found),
            None => match prose::bracketed(rest, *b"[]") {
                Some(length) => self.remark(rest, length),
                None => self.skip_prose(prose::length(rest, self.due)),
            },
        }
    }

    fn tag(&mut self, rest: &[u8], found: tags::Found) {
        let span = |range: std::ops::Range<usize>| Span::new(self.at + range.start..self.at + range.end);
        let whole = span(0..found.length);
        let is_absent = |name: &&str| self.out.tag(self.text, name.as_bytes()).is_none();
        let standard_name = tags::standard_name(&rest[found.name.clone()]).filter(is_absent);
        let tag = Tag { written_name: span(found.name), standard_name, value: span(found.value) };
        match self.out.tag(self.text, tag.name(self.text)) {
            // A game with no moves and no result is followed by the next one's tags.
            Some(_) if line_ends(self.gap(), None) > 1 || rest.starts_with(b"[Event ") => {
                return self.is_over = true;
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

    /// A comment inside one byte of bracket at each end.
    fn push_inside(&mut self, length: usize) {
        self.at += 1;
        self.push(Kind::Comment, length - 2);
        self.at += 1;
    }
}

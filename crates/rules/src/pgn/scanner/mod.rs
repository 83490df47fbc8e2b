//! Cuts one game from the front of a text, and into tokens. It knows no rules.

mod brackets;

use super::{
    MAX_PLIES, Problem, Score, prose,
    text::{after_blank, after_blanks, after_separator, after_space, before, first, first_line},
    tokens::{Kind, Span, Token, Tokens},
    words,
};

/// Fills `tokens` with the first game of a text, and returns the game's length.
pub(super) fn scan(text: &[u8], tokens: &mut Tokens) -> usize {
    tokens.clear();
    let mut scanner = Scanner {
        text,
        at: 0,
        out: tokens,
        open: Vec::new(),
        plies: 0,
        number: 0,
        last_number: 0,
        plies_at_number: 0,
        has_movetext: false,
        uses_semicolons: false,
        is_over: false,
    };
    while !scanner.is_over && scanner.at < text.len() {
        scanner.step();
    }
    if let Some(&at) = scanner.open.first() {
        scanner.out.fail(Problem::OpenVariation, Span::new(at..scanner.at));
    }
    scanner.at
}

struct Scanner<'a> {
    text: &'a [u8],
    at: usize,
    out: &'a mut Tokens,
    /// Where each unfinished variation began.
    open: Vec<usize>,
    plies: usize,
    /// The number that waits for its move, or 0.
    number: u32,
    last_number: u32,
    plies_at_number: usize,
    has_movetext: bool,
    uses_semicolons: bool,
    is_over: bool,
}

impl<'a> Scanner<'a> {
    #[inline(always)]
    fn step(&mut self) {
        let rest = &self.text[self.at..];
        match rest[0] {
            b' ' | b'\n' | b'\r' => self.at += 1,
            b'[' => self.square_bracket(rest),
            b'{' => self.comment(rest),
            b'A'..=b'Z' | b'a'..=b'z' if self.has_movetext => match words::plain_move(rest) {
                Some(length) => {
                    self.ply(Kind::Move(self.number), length);
                    self.at += usize::from(rest[length] == b' ');
                }
                None if matches!(rest, [b'O', b'-', b'O', b' ' | b'\n', ..]) => self.ply(Kind::Move(self.number), 3),
                None => self.unusual(rest),
            },
            b'1'..=b'9' if self.has_movetext => match words::digits(rest) {
                (number @ 2.., [b'.', after @ ..]) => {
                    let after = after.strip_prefix(b"..").unwrap_or(after);
                    self.move_number(number, after.strip_prefix(b" ").unwrap_or(after));
                }
                _ => self.unusual(rest),
            },
            b'+' if matches!(rest, [_, b' ' | b'\n' | b'\r', ..]) => self.at += 1,
            _ => self.unusual(rest),
        }
    }

    /// Everything but the commonest tokens.
    fn unusual(&mut self, rest: &'a [u8]) {
        if let Some(after) = after_blank(rest).or_else(|| after_markup(rest)) {
            return self.skip_to(after);
        }
        match rest[0] {
            b'%' if self.starts_line() => return self.at += first_line(rest).len(),
            b';' => return self.semicolon(&rest[1..]),
            _ if self.has_movetext => {}
            _ if prose::starts_moves(rest, !self.out.tags.is_empty()) => self.begin_movetext(),
            b'$' | b'(' if !self.out.tags.is_empty() => self.begin_movetext(),
            _ if !self.out.tags.is_empty() && after_separator(rest).is_some() => {}
            _ => return self.skip_text(prose::title_length(rest)),
        }
        if let Some((score, after)) = Score::split(rest) {
            self.score(score, after);
        } else if let Some(after) = words::after_pass(rest) {
            let is_reply_due = self.last_number > 0 && self.open.is_empty() && self.plies == self.plies_at_number + 1;
            if rest[0] == b'-' && is_reply_due && prose::is_last_of_number(after, self.last_number) {
                self.skip_to(after);
            } else {
                self.ply(Kind::Pass, before(rest, after).len());
            }
        } else if let Some(numbered) = words::numbered(rest) {
            self.odd_number(rest, numbered.number, numbered.is_reply);
        } else if let Some((nag, after)) = words::mark(rest) {
            self.nag(nag, after);
        } else if let Some(after) = after_separator(rest) {
            self.skip_to(after);
        } else {
            match rest {
                [b'(', inside @ ..] => self.round_bracket(rest, inside),
                [b')', ..] if self.open.pop().is_some() => self.push(Kind::Close, 1),
                [b')' | b']' | b'}', ..] => self.skip_text(1),
                [b'$', digits @ ..] if matches!(digits.first(), Some(b'0'..=b'9')) => match words::digits(digits) {
                    (nag @ 0..=255, after) => self.nag(nag as u8, after),
                    (_, after) => self.skip_text(before(rest, after).len()),
                },
                _ => self.word(rest),
            }
        }
    }

    fn begin_movetext(&mut self) {
        self.has_movetext = true;
        self.out.start.get_or_insert(self.at);
    }

    #[inline(always)]
    fn skip_to(&mut self, rest: &[u8]) {
        self.at = self.text.len() - rest.len();
    }

    #[inline(always)]
    fn take(&mut self, length: usize) -> Span {
        self.at += length;
        Span::new(self.at - length..self.at)
    }

    #[inline(always)]
    fn push(&mut self, kind: Kind, length: usize) {
        let span = self.take(length);
        if self.out.fault.is_none() {
            self.out.list.push(Token { kind, span });
        }
    }

    fn skip_text(&mut self, length: usize) {
        let span = self.take(length);
        match self.out.warnings.last_mut() {
            Some((Problem::Skipped, last)) if after_space(&self.text[last.end()..span.start()]).is_empty() => {
                *last = Span::new(last.start()..span.end());
            }
            _ => self.out.warn(Problem::Skipped, span),
        }
    }

    fn starts_line(&self) -> bool {
        matches!(self.text[..self.at], [] | [.., b'\n' | b'\r'] | [0xef, 0xbb, 0xbf])
    }

    /// The white space just before this point.
    fn gap(&self) -> &[u8] {
        &self.text[self.text[..self.at].trim_ascii_end().len()..self.at]
    }

    #[inline(always)]
    fn ply(&mut self, kind: Kind, length: usize) {
        self.plies += 1;
        if self.plies > MAX_PLIES {
            self.out.fail(Problem::TooManyMoves, Span::new(self.at..self.at + length));
        }
        self.push(kind, length);
        self.number = 0;
        self.out.closing = None;
    }

    #[inline(always)]
    fn move_number(&mut self, number: u32, after: &[u8]) {
        self.number = number;
        if self.open.is_empty() {
            self.last_number = number;
            self.plies_at_number = self.plies;
        }
        self.skip_to(after);
    }

    /// A number that is the first, or is not followed by a dot.
    fn odd_number(&mut self, rest: &'a [u8], number: u32, is_reply: bool) {
        let starts_over = number == 1 && !is_reply && self.open.is_empty() && self.plies > 1;
        let follows_title = || self.out.warnings.last().is_some_and(|(_, span)| span.end() == self.at);
        if starts_over && (self.gap().iter().any(|c| b"\r\n".contains(c)) || follows_title()) {
            return self.is_over = true;
        }
        let after = words::digits(rest).1;
        let word = words::word(after);
        if word.is_empty() || words::is_attempt(word) {
            self.move_number(number, after.strip_prefix(b")").filter(|_| self.open.is_empty()).unwrap_or(after));
        } else {
            self.word(rest);
        }
    }

    fn nag(&mut self, nag: u8, after: &[u8]) {
        if nag > 0 {
            self.push(Kind::Nag(nag), 0);
        }
        self.skip_to(after);
    }

    fn word(&mut self, rest: &'a [u8]) {
        let word = words::word(rest);
        if words::is_attempt(word) {
            return self.ply(Kind::Move(self.number), word.len());
        }
        if word == b"N" && self.number == 0 {
            return self.nag(146, &rest[1..]);
        }
        let length = prose::length(rest, self.plies == self.plies_at_number + 1);
        match prose::closing(&rest[..length]) {
            Some(None) => self.at += length,
            Some(closing) => {
                self.out.closing = closing.filter(|_| self.open.is_empty());
                self.push(Kind::Comment, rest[..length].trim_ascii_end().len());
            }
            // What stands alone after the next number was meant as a move, however it is spelled.
            None if self.number > 0 && self.number <= self.last_number && rest[..length].trim_ascii_end() == word => {
                self.ply(Kind::Move(self.number), word.len());
            }
            None => self.skip_text(length),
        }
    }

    fn score(&mut self, score: Score, after: &'a [u8]) {
        let span = self.take(before(&self.text[self.at..], after).len());
        if !self.open.is_empty() {
            return;
        }
        self.out.score = Some((score, span));
        self.is_over = true;
        // A comment or a closing word on the result's line still belongs to this game.
        loop {
            let rest = after_blanks(&self.text[self.at..]);
            let line = first_line(first(rest, 100));
            self.skip_to(rest);
            match rest {
                [b'{', ..] => self.comment(rest),
                [b'.' | b',', ..] => self.at += 1,
                [b';', ..] => self.semicolon(&rest[1..]),
                [_, ..] if prose::closing(line).is_some() => self.push(Kind::Comment, line.len()),
                _ => break,
            }
        }
    }
}

/// The text after a line break or a space that was copied from a web page's source.
fn after_markup(text: &[u8]) -> Option<&[u8]> {
    let markup = ["<br>", "<br/>", "<br />", "<p>", "</p>", "&nbsp;"];
    matches!(text[0], b'<' | b'&').then(|| markup.iter().find_map(|markup| text.strip_prefix(markup.as_bytes())))?
}

//! Cuts one game from the front of a text, and into tokens. It knows no rules.

mod brackets;
mod columns;
mod headers;
mod markup;

use super::{
    MAX_PLIES, Problem, Score, closing, prose,
    text::{after_blank, after_blanks, after_separator, after_space, before, first, first_line},
    tokens::{Kind, Span, Token, Tokens},
    words::{self, Turn},
};

/// The NAG for a move that is new to opening theory.
const NOVELTY: u8 = 146;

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
        due: Turn::default(),
        goes_back: false,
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
    if scanner.goes_back {
        columns::put_in_order(scanner.out);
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
    /// The main line's next move, as far as the written numbers show.
    due: Turn,
    /// Whether a number in the main line is lower than the one before.
    goes_back: bool,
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
                    let is_reply = after.starts_with(b"..");
                    let after = if is_reply { &after[2..] } else { after };
                    self.move_number(Turn::new(number, is_reply), after.strip_prefix(b" ").unwrap_or(after));
                }
                _ => self.unusual(rest),
            },
            b'+' if matches!(rest, [_, b' ' | b'\n' | b'\r', ..]) => self.at += 1,
            _ => self.unusual(rest),
        }
    }

    /// Everything but the commonest tokens.
    fn unusual(&mut self, rest: &'a [u8]) {
        if let Some(after) = after_blank(rest).or_else(|| self.after_markup(rest)) {
            return self.skip_to(after);
        }
        if self.header(rest) {
            return;
        }
        match rest[0] {
            b'%' if self.starts_line() => return self.at += first_line(rest).len(),
            b';' => return self.semicolon(&rest[1..]),
            _ if self.has_movetext => {}
            _ if prose::starts_moves(rest, !self.out.tags.is_empty()) => self.begin_movetext(),
            b'$' | b'(' if !self.out.tags.is_empty() => self.begin_movetext(),
            _ if !self.out.tags.is_empty() && after_separator(rest).is_some() => {}
            b'"' if prose::starts_moves(&rest[1..], false) => {}
            _ => return self.skip_text(prose::title_length(rest)),
        }
        if let Some((score, after)) = Score::split(rest).or_else(|| self.double_forfeit(rest)) {
            self.score(score, after);
        } else if let Some(after) = words::after_pass(rest) {
            let is_reply_due = self.open.is_empty() && self.due == Turn::new(self.last_number, true);
            if rest[0] == b'-' && is_reply_due && prose::is_last_of_number(after, self.last_number) {
                self.skip_to(after);
            } else {
                self.ply(Kind::Pass, before(rest, after).len());
            }
        } else if let Some(numbered) = words::numbered(rest) {
            self.odd_number(rest, numbered.turn());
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

    /// Skips text that may have held moves: the numbers after it will show whether it did.
    fn skip_prose(&mut self, length: usize) {
        let start = self.at;
        self.skip_text(length);
        if self.has_movetext && self.out.fault.is_none() {
            self.out.list.push(Token { kind: Kind::Skipped, span: Span::new(start..self.at) });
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
        if self.open.is_empty() {
            self.due = self.due.next();
        }
        self.out.closing = None;
    }

    #[inline(always)]
    fn move_number(&mut self, turn: Turn, after: &[u8]) {
        self.number = turn.number();
        if self.open.is_empty() {
            self.goes_back |= self.number < self.last_number;
            // In `2. ... Cc6` the dots come too late to be seen.
            if self.number != self.due.number() || turn > self.due {
                self.due = turn;
            }
            self.last_number = self.number;
        }
        self.skip_to(after);
    }

    /// A number that is the first, or is not followed by a dot.
    fn odd_number(&mut self, rest: &'a [u8], turn: Turn) {
        let starts_over = turn == Turn::FIRST && self.open.is_empty() && self.plies > 1;
        let follows_title = || self.out.warnings.last().is_some_and(|(_, span)| span.end() == self.at);
        if starts_over && (self.follows_line_end() || follows_title()) {
            return self.is_over = true;
        }
        let after = words::digits(rest).1;
        let word = words::word(after);
        if word.is_empty() || words::is_attempt(word) {
            self.move_number(turn, after.strip_prefix(b")").filter(|_| self.open.is_empty()).unwrap_or(after));
        } else {
            self.word(rest);
        }
    }

    /// Whether only white space, or markup such as a list's `*`, stands before this point on its line.
    fn follows_line_end(&self) -> bool {
        let mut earlier = self.text[..self.at].iter().rev();
        earlier.find(|c| !b" \t*\"".contains(c)).is_none_or(|c| b"\r\n".contains(c))
    }

    /// `0-0` after the last move is no castling if the `Result` tag says the same: both players lost.
    fn double_forfeit(&self, rest: &'a [u8]) -> Option<(Score, &'a [u8])> {
        let after = rest.strip_prefix(b"0-0")?;
        let is_last = matches!(after_space(after), [] | [b'[', ..]);
        (is_last && self.out.tag(self.text, b"Result")?.value.of(self.text) == b"0-0")
            .then_some((Score::Unknown, after))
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
            return self.ply(Kind::Move(self.number), words::without_novelty(word).len());
        }
        if matches!(word, b"N" | b"TN" | b"NT") && self.number == 0 {
            return self.nag(NOVELTY, &rest[word.len()..]);
        }
        // A word for "check" may stand between two moves.
        let is_only_check = !word.is_empty() && closing::read(word) == Some(None) && self.number == 0;
        if is_only_check && words::starts_with_move(after_blanks(&rest[word.len()..])) {
            return self.at += word.len();
        }
        let length = prose::length(rest, if self.open.is_empty() { self.due } else { Turn::default() });
        match closing::read(&rest[..length]) {
            Some(None) => self.at += length,
            Some(closing) => {
                self.out.closing = closing.filter(|_| self.open.is_empty());
                self.push(Kind::Comment, rest[..length].trim_ascii_end().len());
            }
            // What stands alone after the next number was meant as a move, however it is spelled.
            None if self.number > 0 && self.number <= self.last_number && rest[..length].trim_ascii_end() == word => {
                self.ply(Kind::Move(self.number), word.len());
            }
            None => self.skip_prose(length),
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
                [_, ..] if closing::read(line).is_some() => self.push(Kind::Comment, line.len()),
                _ => break,
            }
        }
    }
}

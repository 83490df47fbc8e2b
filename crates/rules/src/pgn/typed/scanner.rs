//! Cuts one typed game from the front of a text, and into tokens. It knows no rules.

use super::{
    closing, columns, prose,
    words::{self, Numbered},
};
use crate::pgn::{
    fault::Problem,
    limits::MAX_PLIES,
    score::Score,
    tags,
    text::{self, after_blank, after_blanks, after_separator, after_space, before, first, first_line},
    tokens::{Kind, Span, Token, Tokens, Turn},
};

/// The NAG for a move that is new to opening theory.
const NOVELTY: u8 = 146;

/// Fills `tokens` with the first game of a text, and returns the game's length.
pub(in crate::pgn) fn scan(text: &[u8], tokens: &mut Tokens) -> usize {
    Scanner::run(text, tokens, false).at
}

/// Whether a game that is also standard PGN is a scoresheet with semicolons between its moves.
pub(in crate::pgn) fn has_moves_after_semicolon(game: &[u8]) -> bool {
    Scanner::run(game, &mut Tokens::default(), true).state.uses_semicolons
}

/// Adds the words at the end of a text to its last game, unless that has PGN's tags. Returns the game's length.
pub(in crate::pgn) fn keep_last_words(text: &[u8], length: usize, tokens: &mut Tokens) -> usize {
    let rest = &text[length..];
    if rest.len() > 4 * prose::LOOKAHEAD || tokens.start.is_none_or(|start| text[start] == b'[') {
        return length;
    }
    let mut last = Tokens::default();
    scan(rest, &mut last);
    if last.start.is_some() || last.warnings.is_empty() {
        return length;
    }
    let span = Span::new(length..text.len());
    tokens.list.push(Token { kind: Kind::Prose { is_numbered: false }, span });
    tokens.warn(Problem::KeptAsComment, Span::new(text.len() - after_space(rest).len()..text.len()));
    text.len()
}

pub(super) struct Scanner<'a> {
    pub(super) text: &'a [u8],
    pub(super) at: usize,
    pub(super) out: &'a mut Tokens,
    /// The text is known to be standard PGN too, so only plain evidence counts against that reading.
    pub(super) is_standard: bool,
    pub(super) state: State,
}

#[derive(Default)]
pub(super) struct State {
    /// Where each unfinished variation began.
    pub(super) open: Vec<usize>,
    plies: usize,
    /// The number that waits for its move.
    number: Turn,
    pub(super) last_number: u32,
    /// The main line's next move, as far as the written numbers show.
    due: Turn,
    /// Whether a number in the main line is lower than the one before.
    goes_back: bool,
    pub(super) has_movetext: bool,
    /// Whether a move number has had a dot or a like sign.
    uses_dots: bool,
    pub(super) uses_semicolons: bool,
    pub(super) is_over: bool,
}

impl<'a> Scanner<'a> {
    fn run(text: &'a [u8], out: &'a mut Tokens, is_standard: bool) -> Scanner<'a> {
        out.clear();
        let mut scanner = Scanner { text, at: 0, out, is_standard, state: State::default() };
        while !scanner.state.is_over && scanner.at < text.len() {
            scanner.step(&text[scanner.at..]);
        }
        if let Some(&at) = scanner.state.open.first() {
            scanner.out.fail(Problem::OpenVariation, Span::new(at..scanner.at));
        }
        if scanner.state.goes_back {
            columns::put_in_order(scanner.out);
        }
        scanner
    }

    fn step(&mut self, rest: &'a [u8]) {
        if let Some(after) = after_blank(rest) {
            return self.skip_to(after);
        }
        let has_tags = !self.out.tags.is_empty();
        match rest[0] {
            b'\n' | b'\r' => self.at += 1,
            b'[' => self.square_bracket(rest),
            b'{' => self.comment(rest),
            b';' => self.semicolon(&rest[1..]),
            b'%' if text::is_line_start(&self.text[..self.at]) => self.at += first_line(rest).len(),
            b'*' if self.is_emphasis(&rest[1..]) => self.at += 1,
            _ if self.header(rest) => {}
            _ if self.state.has_movetext => self.movetext(rest),
            _ if prose::starts_moves(rest, has_tags)
                || has_tags && (b"$(".contains(&rest[0]) || self.forfeit(rest).is_some()) =>
            {
                self.state.has_movetext = true;
                self.out.start.get_or_insert(self.at);
            }
            _ if let Some(after) =
                after_separator(rest).filter(|after| has_tags || prose::starts_moves(after_blanks(after), false)) =>
            {
                self.skip_to(after)
            }
            _ => self.prose(prose::title_length(rest)),
        }
    }

    fn movetext(&mut self, rest: &'a [u8]) {
        let is_own_move = |numbered: Numbered<'_>| self.state.due == Turn::NONE || numbered.turn == self.state.due;
        if let Some((score, after)) = words::result(rest).or_else(|| self.forfeit(rest)) {
            self.score(score, after);
        } else if let Some(after) = words::after_rule(rest) {
            self.skip_to(after);
        } else if let Some(after) = words::after_pass(rest) {
            let is_reply_due = self.state.open.is_empty() && self.state.due == Turn::new(self.state.last_number, true);
            if rest[0] == b'-' && is_reply_due && prose::is_last_of_number(after, self.state.last_number) {
                self.skip_to(after);
            } else {
                self.ply(Kind::Pass, before(rest, after).len());
            }
        // `4.00` is castling when move 4 is due, and else a score.
        } else if let Some(after) =
            words::after_figure(rest).filter(|_| !prose::numbered_move(rest).is_some_and(is_own_move))
        {
            self.figure(before(rest, after).len());
        } else if let Some(numbered) = words::numbered(rest) {
            self.number(rest, numbered);
        } else if let Some(length) = words::unknown_figurine(rest).filter(|_| rest[0] != b'?' || self.is_word_start()) {
            self.ply(Kind::Move(self.state.number), length);
        } else if let Some((nag, after)) = words::mark(rest) {
            self.nag(nag, after);
        } else if let Some(after) = after_separator(rest).or_else(|| text::after_html_tag(rest)) {
            self.skip_to(after);
        } else {
            match rest {
                [b'(', inside @ ..] => self.round_bracket(rest, after_blanks(inside)),
                [b')', ..] if self.state.open.pop().is_some() => self.push(Kind::Close, 1),
                [b'$', b'0'..=b'9', ..] => match text::digits(&rest[1..]) {
                    (nag @ 0..=255, after) => self.nag(nag as u8, after),
                    (_, after) => self.prose(before(rest, after).len()),
                },
                _ => self.word(rest),
            }
        }
    }

    pub(super) fn skip_to(&mut self, rest: &[u8]) {
        self.at = self.text.len() - rest.len();
    }

    pub(super) fn take(&mut self, length: usize) -> Span {
        self.at += length;
        Span::new(self.at - length..self.at)
    }

    pub(super) fn push(&mut self, kind: Kind, length: usize) {
        let span = self.take(length);
        if self.out.fault.is_none() {
            self.out.list.push(Token { kind, span });
        }
    }

    /// The white space just before this point.
    pub(super) fn gap(&self) -> &[u8] {
        &self.text[self.text[..self.at].trim_ascii_end().len()..self.at]
    }

    fn is_word_start(&self) -> bool {
        !self.gap().is_empty() || self.state.number != Turn::NONE
    }

    /// Whether only white space or markup stands before this point on its line.
    pub(super) fn follows_line_end(&self) -> bool {
        let mut earlier = self.text[..self.at].iter().rev().take(80);
        earlier.find(|c| !b" \t*_\"".contains(c)).is_none_or(|c| b"\r\n>".contains(c))
            || text::is_line_start(&self.text[..self.at])
    }

    /// Whether the number of the move that is due still waits for that move.
    fn awaits_move(&self) -> bool {
        self.state.number != Turn::NONE && self.state.open.is_empty()
    }

    /// Keeps text that is not understood as a comment. The replay decides whether it held a move.
    pub(super) fn prose(&mut self, length: usize) {
        let start = self.at;
        self.push(Kind::Prose { is_numbered: self.awaits_move() }, length);
        match self.out.warnings.last_mut() {
            Some((Problem::KeptAsComment, last)) if after_space(&self.text[last.end()..start]).is_empty() => {
                *last = Span::new(last.start()..self.at);
            }
            _ => self.out.warn(Problem::KeptAsComment, Span::new(start..self.at)),
        }
    }

    /// Keeps a time or a score as a comment. In the place of a move, as in `5. 0.0`, it is not understood.
    fn figure(&mut self, length: usize) {
        if self.awaits_move() && !words::starts_with_move(after_space(&self.text[self.at + length..])) {
            self.prose(length);
        } else {
            self.push(Kind::Comment, length);
        }
    }

    fn ply(&mut self, kind: Kind, length: usize) {
        self.state.plies += 1;
        if self.state.plies > MAX_PLIES {
            self.out.fail(Problem::TooManyMoves, Span::new(self.at..self.at + length));
        }
        self.push(kind, length);
        self.state.number = Turn::NONE;
        if self.state.open.is_empty() {
            self.state.due = self.state.due.next();
        }
        self.out.closing = None;
    }

    pub(super) fn nag(&mut self, nag: u8, after: &[u8]) {
        if nag > 0 {
            self.push(Kind::Nag(nag), 0);
        }
        self.skip_to(after);
    }

    /// A move number, the start of the next game, or a number that is something else.
    fn number(&mut self, rest: &'a [u8], Numbered { turn, has_dot, rest: after }: Numbered<'a>) {
        let is_main = self.state.open.is_empty();
        let is_due = turn.number() == self.state.due.number() || self.state.due == Turn::NONE;
        let word = words::word(after_space(after));
        let leads_move = words::is_attempt(word) || words::after_pass(after).is_some();
        let digits = before(rest, text::digits(rest).1).len();
        let is_number = match (has_dot, self.state.uses_dots && is_main) {
            (true, _) => is_main || rest[digits] != b')',
            (false, true) => is_due && leads_move,
            (false, false) => is_due || leads_move,
        };
        let follows_title = self.out.warnings.last().is_some_and(|(_, span)| span.end() == self.at);
        if is_number
            && turn == Turn::FIRST
            && is_main
            && self.state.plies > 1
            && (self.follows_line_end() || follows_title)
        {
            self.state.is_over = true;
        } else if is_main
            && !(is_number && is_due)
            && !leads_move
            && word.first().is_some_and(|c| !c.is_ascii_digit())
            && !text::ends_line(after)
            && closing::read(first_line(first(after, 100))).is_none()
        {
            self.prose(prose::length(rest, self.state.due));
        } else if !is_number {
            self.figure(digits);
        } else {
            self.state.number = turn;
            self.state.uses_dots |= has_dot;
            self.state.uses_semicolons |= rest.get(digits) == Some(&b';');
            if is_main {
                self.state.goes_back |= turn.number() < self.state.last_number;
                self.state.last_number = turn.number();
                // Black's move may have its number without the three dots.
                self.state.due = if is_due { turn.max(self.state.due) } else { turn };
            }
            self.skip_to(after);
        }
    }

    fn word(&mut self, rest: &'a [u8]) {
        let word = words::word(rest);
        let after = &rest[word.len()..];
        if word.is_empty() {
            return self.prose(words::sign(rest).len());
        }
        if words::is_attempt(word) {
            return self.ply(Kind::Move(self.state.number), words::move_in(rest, word).len());
        }
        if self.state.number == Turn::NONE {
            // In `N f6` the letter may be a knight.
            if matches!(word, b"TN" | b"NT") || word == b"N" && !words::starts_with_square(after_blanks(after)) {
                return self.nag(NOVELTY, after);
            }
            // A word for "check" may stand between two moves.
            if closing::read(word) == Some(None) && words::starts_with_move(after_blanks(after)) {
                return self.skip_to(after);
            }
        }
        let is_main = self.state.open.is_empty();
        let phrase = &rest[..prose::length(rest, if is_main { self.state.due } else { Turn::NONE })];
        match closing::read(text::without_markup(phrase).as_bytes()) {
            Some(None) => self.at += phrase.len(),
            Some(closing) => {
                self.out.closing = closing.filter(|_| is_main);
                self.push(Kind::Remark, phrase.len());
            }
            None if self.awaits_move() && phrase.trim_ascii_end() == word => {
                self.ply(Kind::Move(self.state.number), word.len())
            }
            None => self.prose(phrase.len()),
        }
    }

    /// Whether a `*` marks bold text or an item of a list, and is not the result of an unfinished game.
    fn is_emphasis(&self, after: &[u8]) -> bool {
        let next = words::numbered(after_space(after_space(after).strip_prefix(b"*").unwrap_or(after)));
        match next.map(|next| next.turn) {
            Some(turn) if self.state.has_movetext && turn > Turn::FIRST => true,
            Some(_) => !self.state.has_movetext && self.out.tags.is_empty(),
            None if self.state.has_movetext => {
                let is_item =
                    self.follows_line_end() && !text::ends_line(after) && !b"[{;".contains(&after_blanks(after)[0]);
                let is_last = after_space(after).is_empty() || tags::opens(after_space(after));
                let closes = self.gap().is_empty() && !is_last;
                is_item || closes || words::starts_with_move(after_blanks(after))
            }
            None => self.out.tags.is_empty() && !after_space(after).is_empty(),
        }
    }

    /// `+/-` is also a mark and `0-0` a move. They are a result only at the end of a game with tags, if it has no moves
    /// or its `Result` tag says the same.
    fn forfeit(&self, rest: &'a [u8]) -> Option<(Score, &'a [u8])> {
        let (score, after) = Score::split_forfeit(rest)?;
        let tag = |name: &[u8]| self.out.tag(self.text, name).map(|tag| tag.value.of(self.text));
        let is_unplayed = self.state.plies == 0 && !self.out.tags.is_empty() && tag(b"FEN").is_none();
        let is_last = !self.awaits_move() && matches!(after_space(after), [] | [b'[', ..]);
        (is_unplayed || is_last && tag(b"Result") == Some(before(rest, after))).then_some((score, after))
    }

    pub(super) fn score(&mut self, score: Score, after: &'a [u8]) {
        let length = before(&self.text[self.at..], after).len();
        if !self.state.open.is_empty() {
            return self.push(Kind::Comment, length);
        }
        self.out.score = Some((score, self.take(length)));
        self.state.is_over = true;
        // A comment or a closing word on the result's line still belongs to this game.
        loop {
            let rest = after_blanks(&self.text[self.at..]);
            let line = first_line(first(rest, 100));
            self.skip_to(rest);
            match rest {
                [b'{', ..] => self.comment(rest),
                [b'.' | b',', ..] => self.at += 1,
                [b'*', ..] if self.gap().is_empty() => self.at += 1,
                [b';', ..] => self.semicolon(&rest[1..]),
                [_, ..] if closing::read(line).is_some() => self.push(Kind::Remark, line.len()),
                _ => break,
            }
        }
    }
}

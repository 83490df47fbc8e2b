//! Finds game after game in a stream, holding little more than one of them in memory.

use std::io::{self, Read};

use super::{
    entry::Entry,
    fault::{Fault, Problem},
    limits::MAX_BYTES,
    standard, tags,
    text::{after_space, before, first, line_ends},
    tokens::{Span, Tokens},
    typed,
};
use crate::Letters;

/// How much is read at a time.
const CHUNK: usize = 256 << 10;
/// The reader of typed text looks ahead, so a game is whole only with this much text after it, or the end of the input.
const MARGIN: usize = 16 << 10;

/// Reads the games in UTF-8 text with any line ends. It has a buffer of its own.
#[derive(Debug)]
pub struct Reader<R> {
    input: R,
    buffer: Vec<u8>,
    /// Where the unread text starts, and on which line.
    at: usize,
    line: u64,
    is_at_end: bool,
    /// The input failed after the text in the buffer.
    failure: Option<io::Error>,
    /// The text up to the next game's tags is the tail of a game that was too large.
    is_in_oversized_game: bool,
    /// How much of the unread text the standard reader has already given up on. Skipping it keeps the work linear.
    typed_ahead: usize,
    games: u64,
    letters: Option<Letters>,
    tokens: Tokens,
    leftovers: Vec<Fault>,
}

impl<R: Read> Reader<R> {
    /// A reader that works out each game's piece letters from its moves.
    pub fn new(input: R) -> Reader<R> {
        Reader {
            input,
            buffer: Vec::new(),
            at: 0,
            line: 1,
            is_at_end: false,
            failure: None,
            is_in_oversized_game: false,
            typed_ahead: 0,
            games: 0,
            letters: None,
            tokens: Tokens::default(),
            leftovers: Vec::new(),
        }
    }

    /// Reads every game in these letters.
    #[must_use]
    pub fn letters(self, letters: Letters) -> Reader<R> {
        Reader { letters: Some(letters), ..self }
    }

    /// The next game, with or without faults. An input with text but no game gives one entry, which fails as not PGN.
    ///
    /// If the input fails, the games that were whole by then come first.
    pub fn next_game(&mut self) -> io::Result<Option<Entry<'_>>> {
        if self.is_in_oversized_game {
            self.find_next_tags();
        }
        let mut length = self.scan();
        let is_last = self.at + length == self.buffer.len() && self.tokens.score.is_none();
        if let Some(error) = self.failure.take_if(|_| is_last) {
            self.at = self.buffer.len();
            return Err(error);
        }
        let text = &self.buffer[self.at..self.at + length];
        let content = Span::new(before(text, after_space(text)).len()..length);
        if self.games == 0 && (is_binary(&self.buffer) || self.tokens.start.is_none() && content.start() < length) {
            self.tokens.clear();
            self.tokens.fail(Problem::NotPgn, Span::new(content.start()..content.start()));
            length = self.buffer.len() - self.at;
            self.is_at_end = true;
            self.is_in_oversized_game = false;
        } else if self.tokens.start.is_none() && self.tokens.fault.is_none() {
            if content.start() < length && self.tokens.warnings.len() + self.tokens.list.len() > 0 {
                self.tokens.warnings = vec![(Problem::Skipped, content)];
                self.leftovers = self.take(length).warnings();
            }
            return Ok(None);
        }
        self.games += 1;
        Ok(Some(self.take(length)))
    }

    /// Warnings about text after the last game, once [`next_game`](Reader::next_game) has found no more.
    pub fn leftovers(&self) -> &[Fault] {
        &self.leftovers
    }

    /// Scans the next game, reading more until it is whole, and returns its length.
    fn scan(&mut self) -> usize {
        loop {
            let text = &self.buffer[self.at..];
            let is_standard = |length: usize, tokens: &Tokens| {
                !(tokens.has_line_comments && typed::has_moves_after_semicolon(&text[..length]))
            };
            let standard = (self.typed_ahead == 0).then(|| standard::scan(text, &mut self.tokens));
            let reached = standard.and(self.tokens.list.last()).map_or(self.typed_ahead, |token| token.span.start());
            let length = standard.flatten().filter(|&length| is_standard(length, &self.tokens));
            let length = length.unwrap_or_else(|| typed::scan(text, &mut self.tokens));
            let length = typed::keep_last_words(text, length, &mut self.tokens);
            let is_whole = self.is_at_end || length + MARGIN <= text.len();
            if length > MAX_BYTES {
                let start = self.tokens.start.unwrap_or(0);
                self.tokens.fail(Problem::TooLarge, Span::new(start..start));
                self.is_in_oversized_game = !is_whole;
                return length;
            }
            if is_whole || self.games == 0 && is_binary(text) {
                self.typed_ahead = reached.saturating_sub(length);
                return length;
            }
            // Doubling keeps the work on a long game linear.
            self.fill(text.len().min(MAX_BYTES + 2 * MARGIN - text.len()).max(CHUNK));
        }
    }

    fn take(&mut self, length: usize) -> Entry<'_> {
        let first_line = self.line;
        let start = self.at;
        self.advance(length);
        let text = &self.buffer[start..self.at];
        Entry { text, tokens: &self.tokens, first_line, number: self.games, letters: self.letters, found: Vec::new() }
    }

    fn advance(&mut self, length: usize) {
        let end = self.at + length;
        self.line += line_ends(&self.buffer[self.at..end], self.buffer.get(end).copied());
        self.at = end;
    }

    fn fill(&mut self, amount: usize) {
        self.buffer.drain(..self.at);
        self.at = 0;
        self.buffer.reserve(amount);
        match self.input.by_ref().take(amount as u64).read_to_end(&mut self.buffer) {
            Ok(read) => self.is_at_end = read < amount,
            Err(error) => {
                self.is_at_end = true;
                self.failure = Some(error);
            }
        }
    }

    fn find_next_tags(&mut self) {
        self.is_in_oversized_game = false;
        loop {
            let text = &self.buffer[self.at..];
            match tags::next_line_with(text) {
                Some(start) => return self.advance(start),
                None if self.is_at_end => return self.advance(text.len()),
                None => self.advance(text.len().saturating_sub(MARGIN)),
            }
            self.fill(CHUNK);
        }
    }
}

/// Text has next to no control characters. Zeros at the end are only what a crash leaves in a file.
fn is_binary(text: &[u8]) -> bool {
    let head = first(text, 1024);
    let head = &head[..head.iter().rposition(|&c| c != 0).map_or(head.len(), |last| last + 1)];
    head.iter().filter(|c| matches!(c, 0..=8 | 14..=25 | 28..=31)).count() > 2 + head.len() / 32
}

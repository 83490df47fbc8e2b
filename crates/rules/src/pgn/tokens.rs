//! One game cut into pieces, before the rules have seen it.

use std::ops::Range;

use super::{fault::Problem, score::Score, tags::Found};

/// A game lists this many warnings, and then says that there are more.
pub(super) const MAX_WARNINGS: usize = 20;

/// A stretch of a game's text.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Span {
    start: u32,
    end: u32,
}

impl Span {
    #[inline]
    pub(super) fn new(range: Range<usize>) -> Span {
        Span { start: range.start as u32, end: range.end as u32 }
    }

    #[inline]
    pub(super) fn of(self, text: &[u8]) -> &[u8] {
        &text[self.start()..self.end()]
    }

    pub(super) fn start(self) -> usize {
        self.start as usize
    }

    pub(super) fn end(self) -> usize {
        self.end as usize
    }
}

/// A move number and whose move it is, counted in plies so that turns can be compared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Turn(u32);

impl Turn {
    /// No number was written.
    pub(super) const NONE: Turn = Turn(0);
    pub(super) const FIRST: Turn = Turn::new(1, false);

    /// A reply is a move of the second player.
    pub(super) const fn new(number: u32, is_reply: bool) -> Turn {
        Turn(number.saturating_mul(2) | is_reply as u32)
    }

    pub(super) fn number(self) -> u32 {
        self.0 / 2
    }

    pub(super) fn is_reply(self) -> bool {
        self.0 % 2 == 1
    }

    pub(super) fn next(self) -> Turn {
        if self == Turn::NONE { self } else { Turn(self.0.saturating_add(1)) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A move, with the number written before it.
    Move(Turn),
    Pass,
    Nag(u8),
    Comment,
    /// A closing phrase: a comment that may have markup in it.
    Remark,
    /// Typed text that is not understood. It is numbered if it stands where a move number promised a move.
    Prose {
        is_numbered: bool,
    },
    Open,
    Close,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token {
    pub(super) kind: Kind,
    pub(super) span: Span,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Tag {
    pub(super) written_name: Span,
    /// PGN's own name for it, if the file has another.
    pub(super) standard_name: Option<&'static str>,
    /// Still escaped.
    pub(super) value: Span,
}

impl Tag {
    /// The tag that was found at this place in the text.
    #[inline]
    pub(super) fn new(at: usize, found: &Found, standard_name: Option<&'static str>) -> Tag {
        let span = |range: &Range<usize>| Span::new(at + range.start..at + range.end);
        Tag { written_name: span(&found.name), standard_name, value: span(&found.value) }
    }

    #[inline]
    pub(super) fn name(self, text: &[u8]) -> &[u8] {
        self.standard_name.map_or_else(|| self.written_name.of(text), str::as_bytes)
    }
}

/// What a closing word such as "abandonam" says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Closing {
    Score(Score),
    /// Nobody is named, so it is the player to move.
    Resigns,
}

/// The reader reuses one of these, so that checking a game allocates nothing.
#[derive(Debug, Default)]
pub(super) struct Tokens {
    pub(super) tags: Vec<Tag>,
    /// The `name_bit`s of the tags, so that looking for an absent name is quick.
    names: u128,
    pub(super) list: Vec<Token>,
    pub(super) score: Option<(Score, Span)>,
    pub(super) closing: Option<Closing>,
    pub(super) has_variations: bool,
    pub(super) has_line_comments: bool,
    /// Where the first tag, move or result stands. Without one there is no game.
    pub(super) start: Option<usize>,
    pub(super) fault: Option<(Problem, Span)>,
    pub(super) warnings: Vec<(Problem, Span)>,
}

impl Tokens {
    pub(super) fn clear(&mut self) {
        self.tags.clear();
        self.names = 0;
        self.list.clear();
        self.warnings.clear();
        self.score = None;
        self.closing = None;
        self.has_variations = false;
        self.has_line_comments = false;
        self.start = None;
        self.fault = None;
    }

    pub(super) fn warn(&mut self, problem: Problem, span: Span) {
        if self.warnings.len() <= MAX_WARNINGS {
            self.warnings.push((problem, span));
        }
    }

    pub(super) fn fail(&mut self, problem: Problem, span: Span) {
        self.fault.get_or_insert((problem, span));
    }

    /// Text above the first tag is no part of the game.
    pub(super) fn skip_title(&mut self) {
        self.list.retain(|token| !matches!(token.kind, Kind::Prose { .. }));
        self.warnings.iter_mut().for_each(|(problem, _)| *problem = Problem::Skipped);
    }

    pub(super) fn add_tag(&mut self, text: &[u8], tag: Tag) {
        self.names |= name_bit(tag.name(text));
        self.tags.push(tag);
    }

    /// The first tag of this name, in any letter case.
    #[inline]
    pub(super) fn tag(&self, text: &[u8], name: &[u8]) -> Option<Tag> {
        if self.names & name_bit(name) == 0 {
            return None;
        }
        self.tags.iter().copied().find(|tag| tag.name(text).eq_ignore_ascii_case(name))
    }
}

#[inline]
fn name_bit(name: &[u8]) -> u128 {
    let letter = |byte: Option<&u8>| byte.map_or(0, |&byte| usize::from(byte % 32));
    1 << ((letter(name.first()) * 5 + letter(name.last()) + name.len() * 19) % 128)
}

//! Telling a lesson's sentences, titles and closing words from its moves.

use super::{
    Score, closing, tags,
    text::{after_blanks, after_separator, after_space, before, ends_line, first, first_line},
    words::{self, Numbered, Turn},
};

/// How far a guess looks ahead.
const SIGHT: usize = 2 << 10;

/// More open brackets than this are no remark.
const MAX_REMARK_DEPTH: usize = 8;

/// A move number with a move after it.
pub(super) fn numbered_move(text: &[u8]) -> Option<Numbered<'_>> {
    words::numbered(text).filter(|numbered| words::starts_with_move(after_space(numbered.rest)))
}

/// The text from the next word, number or sign on.
fn after_word(text: &[u8]) -> &[u8] {
    let mut rest = text.get(words::word(text).len().max(1)..).unwrap_or_default();
    while let [0x80..=0xbf, next @ ..] = rest {
        rest = next;
    }
    after_blanks(rest)
}

/// The text from each word of the first line on.
fn word_starts(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::successors(Some(after_blanks(text)), |rest| Some(after_word(rest))).take_while(|rest| !ends_line(rest))
}

/// Whether the text before a game's first move is the start of its moves, and not a title.
pub(super) fn starts_moves(text: &[u8], has_tags: bool) -> bool {
    if let Some((score, rest)) = Score::split(text) {
        return has_tags || score == Score::Unknown && after_space(rest).is_empty();
    }
    match words::numbered(text) {
        Some(numbered) if words::starts_with_move(text) || has_tags && numbered.number == 1 => true,
        Some(Numbered { rest, number, .. }) => {
            let rest = after_space(rest);
            let is_first_attempt = number == 1 && words::is_attempt(words::word(rest));
            words::starts_with_move(rest) || rest.starts_with(b"{") || is_first_attempt
        }
        None if has_tags => words::is_attempt(words::word(text)) || words::after_pass(text).is_some(),
        None => {
            // `A1 contra B2` and `e4 na prática` are titles.
            let second = word_starts(first(text, SIGHT)).nth(1).map_or(&[][..], words::word);
            words::is_move(words::word(text)) && (second.is_empty() || words::is_attempt(second))
        }
    }
}

/// The length of the title at the start of a text: its line, up to a tag or a game that starts on it.
pub(super) fn title_length(text: &[u8]) -> usize {
    let starts_game = |rest: &[u8]| numbered_move(rest).is_some_and(|numbered| numbered.number == 1);
    let mut mentions_moves = false;
    for rest in word_starts(text).skip(1) {
        if !mentions_moves && starts_game(rest) {
            // In `Siciliana: 1. e4 c5` above a game, the moves only name the opening.
            let line = first_line(first(rest, SIGHT));
            let next_line = after_space(&rest[line.len()..]);
            let is_whole = line.len() == SIGHT || word_starts(line).any(|rest| Score::split(rest).is_some());
            mentions_moves = !is_whole && (tags::opens(next_line) || starts_game(next_line));
            if !mentions_moves {
                return before(text, rest).len();
            }
        } else if tags::opens(rest) {
            return before(text, rest).len();
        }
    }
    first_line(text).len().max(1)
}

/// The first numbered move that starts a line below this one, before any tag.
pub(super) fn next_numbered_line(text: &[u8]) -> Option<Turn> {
    let text = first(text, SIGHT);
    let lines = memchr::memchr2_iter(b'\n', b'\r', text).map(|end| first_line(after_blanks(&text[end + 1..])));
    lines.take_while(|line| !tags::opens(line)).find_map(numbered_move).map(|next| next.turn())
}

pub(super) fn mentions_move(line: &[u8]) -> bool {
    word_starts(line).any(words::starts_with_move)
}

/// Whether a numbered move in a sentence is only talked about: it has been played, or the lines below go back to it.
fn is_only_mentioned(mentioned: &Numbered<'_>, due: Turn) -> bool {
    let below = next_numbered_line(mentioned.rest).filter(|&below| below > Turn::FIRST);
    match mentioned.turn() {
        // It may be another game, after its title.
        Turn::FIRST => below == Some(due),
        turn => {
            turn < due && (mentioned.is_reply || mentioned.number < due.number() || below.is_some())
                || below.is_some_and(|below| below <= turn)
        }
    }
}

/// Whether the text after `--` is the reply that completes this move number, which makes `--` a typed dash.
pub(super) fn is_last_of_number(text: &[u8], number: u32) -> bool {
    let mut words = word_starts(first(text, SIGHT));
    let has_reply = words.next().is_some_and(|reply| words::is_move(words::word(reply)));
    let next = words.find(|rest| !words::word(rest).is_empty());
    has_reply
        && next.is_none_or(|next| words::digits(next).0 == number.saturating_add(1) || Score::split(next).is_some())
}

/// The length of the prose at the start of a text. Squares and moves that it only mentions are part of it.
pub(super) fn length(text: &[u8], due: Turn) -> usize {
    let is_reply = |rest: &[u8]| {
        let next = after_space(after_word(rest));
        let next = words::mark(next).map_or(next, |(_, next)| after_space(next));
        words::starts_with_move(rest) && numbered_move(next).is_some_and(|numbered| !numbered.is_reply)
    };
    // Once a sentence has left the game, as in `Se 3... d6 4. d4`, it does not come back to it.
    let mut is_aside = false;
    let mut last_word = words::word(text);
    for rest in word_starts(text).skip(1) {
        let ends_prose = match numbered_move(rest) {
            Some(numbered) => {
                is_aside = is_aside || is_only_mentioned(&numbered, due);
                !is_aside
            }
            None => {
                matches!(rest[0], b'{' | b'(' | b')' | b'[' | b'$')
                    || rest[0] != b'*' && Score::split(rest).is_some()
                    || rest[0] == b'*' && ends_line(&rest[1..])
                    || due.is_reply() && !is_aside && is_reply(rest)
            }
        };
        if ends_prose {
            return before(text, rest).len().max(1);
        }
        let ends_sentence = rest[0] == b'.' && last_word.first().is_some_and(|c| !c.is_ascii_digit());
        is_aside &= !ends_sentence;
        last_word = words::word(rest);
    }
    first_line(text).len().max(1)
}

/// Whether the text after a `;` goes on with the game, as on a scoresheet, or is a comment, as in PGN.
///
/// It goes on if it starts with the next move, and the lines below do not give that move again.
pub(super) fn goes_on_after_semicolon(text: &[u8], follows_move: bool, last_number: u32) -> bool {
    let text = after_blanks(first(text, SIGHT));
    let line = first_line(text);
    let is_movetext = |rest: &[u8]| {
        let word = words::word(rest);
        word.is_empty()
            || word[0].is_ascii_digit()
            || word == b"x"
            || words::is_move(word)
            || words::mark(rest).is_some()
    };
    let is_all_moves = || word_starts(line).all(is_movetext);
    let number = match numbered_move(text) {
        Some(next) if next.number == last_number.saturating_add(u32::from(!next.is_reply)) => next.number,
        Some(_) => return false,
        None if words::starts_with_move(line) => return follows_move && is_all_moves(),
        None => {
            let unwrapped = line.strip_prefix(b"(").unwrap_or(line);
            let is_score = Score::split(unwrapped).is_some_and(|(_, rest)| rest.len() < 3);
            return follows_move && (is_score || closing::read(line).is_some());
        }
    };
    let below = after_space(&text[line.len()..]);
    let next_number = word_starts(below).take(4).find_map(numbered_move).map(|next| next.number);
    match next_number {
        Some(next) if next > 1 || number == 1 => next > number,
        _ => follows_move || is_all_moves() && line.contains(&b';'),
    }
}

/// Whether the text after a `;` is a few words and then the game again: the move that is due, with more after it, which
/// the lines below do not give.
pub(super) fn goes_on_after_remark(text: &[u8], due: Turn) -> bool {
    let text = first(text, SIGHT);
    let is_due = |numbered: &Numbered<'_>| numbered.turn() == due;
    let Some(next) = word_starts(text).find_map(numbered_move).filter(is_due) else { return false };
    let below = after_space(&text[first_line(text).len()..]);
    let is_given_below = words::starts_with_move(below)
        || numbered_move(below).is_some_and(|below| below.turn() <= due && below.turn() > Turn::FIRST);
    !is_given_below && word_starts(next.rest).filter(|rest| words::starts_with_move(rest)).count() > 1
}

/// The length of a remark in brackets at the start of a text, brackets included.
pub(super) fn bracketed(text: &[u8], [open, close]: [u8; 2]) -> Option<usize> {
    let mut depth = 0usize;
    for (at, &byte) in first(text, SIGHT).iter().enumerate() {
        if depth > MAX_REMARK_DEPTH || at > 0 && byte == b'[' && tags::opens(&text[at..]) {
            break;
        }
        depth = (depth + usize::from(byte == open)).saturating_sub(usize::from(byte == close));
        if depth == 0 {
            return Some(at + 1);
        }
    }
    None
}

/// Whether the text after a `(` is a sentence, and not a variation.
pub(super) fn is_sentence(text: &[u8]) -> bool {
    let text = after_space(text);
    let word = words::word(text);
    let is_year = words::digits(word).0 > 1000 && after_separator(&text[word.len()..]).is_none();
    is_year || word.first().is_some_and(|c| !c.is_ascii_digit()) && !words::is_attempt(word)
}

/// Whether the text after a `(` is the time that a move took: `0:05`, `12s`.
pub(super) fn is_time(text: &[u8]) -> bool {
    let length = first(text, 20).iter().take_while(|c| c.is_ascii_digit() || b":., ms".contains(c)).count();
    // On a large Cruzes board `8. m1m2` is a move. A time that has units ends with one.
    let time = &text[..length];
    let is_move = time.iter().any(u8::is_ascii_alphabetic) && time.last().is_some_and(u8::is_ascii_digit);
    time.first().is_some_and(u8::is_ascii_digit) && text.get(length) == Some(&b')') && !is_move
}

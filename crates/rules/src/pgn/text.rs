//! Spaces, dashes and lines in UTF-8 bytes. The scanner works on bytes because nearly all of a game is ASCII.

/// The text after one space that does not end a line: no-break and zero-width spaces and byte order marks too.
#[inline]
pub(super) fn after_blank(text: &[u8]) -> Option<&[u8]> {
    match text {
        [b'\n' | b'\r', ..] => None,
        [0..=b' ', rest @ ..]
        | [0xc2, 0x85 | 0xa0 | 0xad, rest @ ..]
        | [0xe2, 0x80, 0x80..=0x8f | 0xa8..=0xaf, rest @ ..]
        | [0xe2, 0x81, 0x9f | 0xa0, rest @ ..]
        | [0xe3, 0x80, 0x80, rest @ ..]
        | [0xef, 0xbb, 0xbf, rest @ ..] => Some(rest),
        _ => None,
    }
}

#[inline]
pub(super) fn after_blanks(mut text: &[u8]) -> &[u8] {
    while let Some(rest) = after_blank(text) {
        text = rest;
    }
    text
}

/// The text after any spaces and line ends.
#[inline]
pub(super) fn after_space(mut text: &[u8]) -> &[u8] {
    loop {
        match after_blanks(text) {
            [b'\n' | b'\r', rest @ ..] => text = rest,
            rest => return rest,
        }
    }
}

/// The text after a hyphen, a long dash or a minus sign.
#[inline]
pub(super) fn after_dash(text: &[u8]) -> Option<&[u8]> {
    match text {
        [b'-', rest @ ..] | [0xe2, 0x80, 0x90..=0x95, rest @ ..] | [0xe2, 0x88, 0x92, rest @ ..] => Some(rest),
        _ => None,
    }
}

/// The text after one of the signs that people put between numbers and moves.
pub(super) fn after_separator(text: &[u8]) -> Option<&[u8]> {
    match text {
        [b'.' | b',' | b':' | b'|' | b'/' | b'"', rest @ ..] => Some(rest),
        // `°`, `º`, `•` and `…`.
        [0xc2, 0xb0 | 0xba, rest @ ..] | [0xe2, 0x80, 0xa2 | 0xa6, rest @ ..] => Some(rest),
        _ => after_dash(text),
    }
}

/// The part of a text that comes before `rest`, which is its tail.
#[inline]
pub(super) fn before<'a>(text: &'a [u8], rest: &[u8]) -> &'a [u8] {
    &text[..text.len() - rest.len()]
}

pub(super) fn first(text: &[u8], most: usize) -> &[u8] {
    &text[..text.len().min(most)]
}

/// The text up to its first line end.
pub(super) fn first_line(text: &[u8]) -> &[u8] {
    &text[..memchr::memchr2(b'\n', b'\r', text).unwrap_or(text.len())]
}

pub(super) fn ends_line(text: &[u8]) -> bool {
    matches!(after_blanks(text), [] | [b'\n' | b'\r', ..])
}

/// Counts LF, CRLF and lone CR. A CR at the very end counts only if `next` is not LF.
pub(super) fn line_ends(text: &[u8], next: Option<u8>) -> u64 {
    let is_alone = |&at: &usize| text.get(at + 1).copied().or(next) != Some(b'\n');
    (memchr::memchr_iter(b'\n', text).count() + memchr::memchr_iter(b'\r', text).filter(is_alone).count()) as u64
}

/// The words of a text with one space between them, and nothing that a terminal would obey.
pub(super) fn squeezed(text: &str) -> String {
    let mut words = text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    let mut joined = String::with_capacity(text.len());
    joined.extend(words.next());
    for word in words {
        joined.extend([" ", word]);
    }
    joined
}

/// The start of a text, short enough to quote in a fault.
pub(super) fn excerpt(text: &[u8]) -> String {
    let whole = squeezed(&String::from_utf8_lossy(first(text, 400)));
    match whole.char_indices().nth(60) {
        Some((end, _)) => format!("{}…", &whole[..end]),
        None => whole,
    }
}

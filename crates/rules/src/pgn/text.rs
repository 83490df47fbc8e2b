//! Spaces, markup, dashes and lines in UTF-8 bytes. The readers work on bytes because nearly all of a game is ASCII.

/// Longer than any HTML tag around a move.
const MAX_HTML_TAG: usize = 500;

/// The text after one space that does not end a line. No-break and zero-width spaces and byte order marks count, and so
/// does the markup of a web page or a chat.
#[inline]
pub(super) fn after_blank(text: &[u8]) -> Option<&[u8]> {
    match text {
        [b'\n' | b'\r', ..] => None,
        [0..=b' ', rest @ ..]
        | [0xc2, 0x85 | 0xa0 | 0xad, rest @ ..]
        | [0xe2, 0x80, 0x80..=0x8f | 0xa8..=0xaf, rest @ ..]
        | [0xe2, 0x81, 0x9f | 0xa0, rest @ ..]
        | [0xe3, 0x80, 0x80, rest @ ..]
        | [0xef, 0xbb, 0xbf, rest @ ..]
        | [b'_' | b'`', rest @ ..]
        | [b'*', b'*', rest @ ..] => Some(rest),
        [b'*', next, ..] if next.is_ascii_alphanumeric() => Some(&text[1..]),
        [b'&', ..] => text.strip_prefix(b"&nbsp;").or(text.strip_prefix(b"&#160;")),
        [b'<', ..] if !is_picture(text) => after_html_tag(text),
        _ => None,
    }
}

/// The text after `<b>`, `</p>`, `<br />` or `<span class="m">`.
pub(super) fn after_html_tag(text: &[u8]) -> Option<&[u8]> {
    let inside = first(text, MAX_HTML_TAG).strip_prefix(b"<")?;
    let end = memchr::memchr2(b'<', b'>', inside).filter(|&end| inside[end] == b'>')?;
    let inside = inside[..end].strip_prefix(b"/").unwrap_or(&inside[..end]);
    let (name, attributes) = inside.split_at(inside.iter().take_while(|c| c.is_ascii_alphanumeric()).count());
    let is_name =
        matches!(name, [b'h', b'1'..=b'6']) || (1..8).contains(&name.len()) && name.iter().all(u8::is_ascii_alphabetic);
    let are_attributes = matches!(attributes.trim_ascii(), [] | [b'/'])
        || attributes[0].is_ascii_whitespace() && attributes.contains(&b'=');
    (is_name && are_attributes).then(|| &text[end + 2..])
}

/// Whether a text starts with an HTML image or an empty element, which is how a page draws a piece.
pub(super) fn is_picture(text: &[u8]) -> bool {
    let is_icon = text.starts_with(b"<span ") || text.starts_with(b"<i ");
    text.starts_with(b"<img ") || is_icon && after_html_tag(text).is_some_and(|rest| rest.starts_with(b"</"))
}

/// A text with spaces in the place of its HTML.
pub(super) fn without_markup(mut text: &[u8]) -> String {
    let mut plain = Vec::with_capacity(text.len());
    while let [byte, rest @ ..] = text {
        let after_markup = after_html_tag(text).or(text.strip_prefix(b"&nbsp;"));
        plain.push(if after_markup.is_some() { b' ' } else { *byte });
        text = after_markup.unwrap_or(rest);
    }
    String::from_utf8_lossy(&plain).into_owned()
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
        [b'.' | b',' | b':' | b'|' | b'/' | b'"' | b'\'' | b'>', rest @ ..] => Some(rest),
        // `°`, `º`, `«` and `»`; curly quotes, `•` and `…`.
        [0xc2, 0xb0 | 0xba | 0xab | 0xbb, rest @ ..] | [0xe2, 0x80, 0x98..=0x9e | 0xa2 | 0xa6, rest @ ..] => Some(rest),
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

/// Splits the digits of a number from the start of a text.
#[inline]
pub(super) fn digits(mut text: &[u8]) -> (u32, &[u8]) {
    let mut number = 0u32;
    while let [digit @ b'0'..=b'9', rest @ ..] = text {
        number = number.saturating_mul(10).saturating_add(u32::from(digit - b'0'));
        text = rest;
    }
    (number, text)
}

/// Whether a new line starts after this text.
pub(super) fn is_line_start(earlier: &[u8]) -> bool {
    matches!(earlier, [] | [.., b'\n' | b'\r'] | [0xef, 0xbb, 0xbf])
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

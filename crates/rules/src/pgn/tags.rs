//! The syntax of tags, with the slips that real files make.

use std::borrow::Cow;

use super::text::{after_space, before, ends_line, first, first_line};

/// The Seven Tag Roster in its order, with the value that stands for "unknown".
pub(super) const ROSTER: [(&str, &str); 7] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
    ("Result", "*"),
];

/// The tag that a Portuguese or Spanish name stands for.
#[inline]
pub(super) fn standard_name(name: &[u8]) -> Option<&'static str> {
    match name {
        b"Evento" | b"Torneio" | b"Torneo" => Some("Event"),
        b"Local" | b"Lugar" => Some("Site"),
        b"Data" | b"Fecha" => Some("Date"),
        b"Rodada" | b"Ronda" => Some("Round"),
        b"Brancas" | b"Blancas" => Some("White"),
        b"Pretas" | b"Negras" => Some("Black"),
        b"Resultado" => Some("Result"),
        _ => None,
    }
}

/// The tag by which a file in another language's letters says so, since `Re1` alone would not.
pub(super) const LETTERS: &str = "PieceLetters";

/// The longest value that is looked through for its end.
const MAX_VALUE: usize = 8 << 10;

/// Where a tag's parts are, counted from its `[`.
pub(super) struct Found {
    pub(super) name: std::ops::Range<usize>,
    pub(super) value: std::ops::Range<usize>,
    pub(super) length: usize,
    pub(super) is_broken: bool,
}

/// Splits `[Name` into the text from the name on, and the text after the name.
#[inline]
fn name(text: &[u8]) -> Option<(&[u8], &[u8])> {
    let from_name = after_space(text.strip_prefix(b"[")?);
    let is_part =
        |c: &&u8| c.is_ascii_alphanumeric() || b"_-+#=:?.".contains(c) || (0x80..0xc2).contains(*c) || **c == 0xc3;
    let length = first(from_name, 255).iter().take_while(is_part).count();
    from_name.first().is_some_and(u8::is_ascii_alphabetic).then(|| (from_name, &from_name[length..]))
}

/// The text after a straight quote, or one that a word processor has curled.
#[inline]
fn after_quote(text: &[u8]) -> Option<&[u8]> {
    match text {
        [b'"', rest @ ..] | [0xe2, 0x80, 0x9c..=0x9e, rest @ ..] => Some(rest),
        _ => None,
    }
}

/// Whether a text starts with `[Name "`.
pub(super) fn opens(text: &[u8]) -> bool {
    name(text).is_some_and(|(_, rest)| after_quote(after_space(rest)).is_some())
}

/// The tag at the start of a text.
#[inline]
pub(super) fn find(text: &[u8]) -> Option<Found> {
    find_plain(text).or_else(|| find_any(text))
}

/// A tag in export format with nothing escaped, as nearly all are.
#[inline(always)]
fn find_plain(text: &[u8]) -> Option<Found> {
    let start = 1 + first(text, 64).iter().skip(1).position(|c| !c.is_ascii_alphabetic())?;
    let value = text[start..].strip_prefix(b" \"").filter(|_| start > 1)?;
    let end = start + 2 + memchr::memchr3(b'"', b'\n', b'\r', first(value, MAX_VALUE))?;
    let is_plain = text[end - 1] != b'\\' && text[end..].starts_with(b"\"]") && text[start..end].is_ascii();
    is_plain.then_some(Found { name: 1..start, value: start + 2..end, length: end + 2, is_broken: false })
}

fn find_any(text: &[u8]) -> Option<Found> {
    let (from_name, after_name) = name(text)?;
    let from_value = after_quote(after_space(after_name))?;
    let at = |rest: &[u8]| text.len() - rest.len();
    let name = at(from_name)..at(after_name);
    let start = at(from_value);
    Some(match value_end(first(from_value, MAX_VALUE), text[start - 1] != b'"') {
        Some((end, length)) => Found { name, value: start..start + end, length: start + length, is_broken: false },
        None => {
            let line = first_line(from_value);
            let end = line.iter().rposition(|c| !b"\"] \t".contains(c)).map_or(0, |last| last + 1);
            Found { name, value: start..start + end, length: start + line.len(), is_broken: true }
        }
    })
}

/// Where a value ends, and where its tag does. Only a quote before `]` ends it, so others need no escape.
#[inline]
fn value_end(text: &[u8], is_curly: bool) -> Option<(usize, usize)> {
    let mut is_escaped = false;
    let mut escaped_end = None;
    for (at, &byte) in text.iter().enumerate() {
        match byte {
            b'"' | 0xe2 => {
                if let Some([b']', rest @ ..]) = after_quote(&text[at..]).map(after_space) {
                    let end = Some((at, text.len() - rest.len()));
                    let is_last = || ends_line(rest) || goes_on_with_tag(rest) || is_curly && byte != b'"';
                    if byte == b'"' && !is_escaped || is_last() {
                        return end;
                    }
                    escaped_end = end;
                }
            }
            b'\n' | b'\r' => {
                let next = after_space(&text[at..]);
                if escaped_end.is_some() || next.starts_with(b"[") || next.starts_with(b"1.") {
                    break;
                }
            }
            _ => {}
        }
        is_escaped = byte == b'\\' && !is_escaped;
    }
    escaped_end
}

/// Whether a text goes on with `[Name "`, and that quote is not the end of the tag that the text is in.
fn goes_on_with_tag(text: &[u8]) -> bool {
    let value = name(after_space(text)).and_then(|(_, rest)| after_space(rest).strip_prefix(b"\""));
    value.is_some_and(|value| !value.starts_with(b"]"))
}

/// A well-known tag without its double quotes, alone on its line: `[White Ana]` or `[FEN '…']`.
pub(super) fn find_unquoted(text: &[u8]) -> Option<Found> {
    let line = first_line(first(text, MAX_VALUE)).trim_ascii_end();
    let (from_name, after_name) = name(line)?;
    let mut known = ROSTER.iter().map(|&(name, _)| name).chain(["FEN", "SetUp", "Variant"]);
    known.find(|known| known.as_bytes() == before(from_name, after_name))?;
    let from_value = after_space(after_name);
    let start = line.len() - from_value.len();
    let value = from_value.strip_suffix(b"]")?;
    let quote = usize::from(matches!(value, [b'\'', .., b'\'']));
    let name = line.len() - from_name.len()..line.len() - after_name.len();
    Some(Found { name, value: start + quote..line.len() - 1 - quote, length: line.len(), is_broken: true })
}

/// Where the first line that starts with a tag begins.
pub(super) fn next_line_with(text: &[u8]) -> Option<usize> {
    memchr::memchr_iter(b'[', text).find(|&at| at > 0 && matches!(text[at - 1], b'\n' | b'\r') && opens(&text[at..]))
}

/// The length of the comment in braces at the start of a text. Braces do not nest, but one that is never closed must
/// not swallow the games below it: the error is its length up to the next game.
#[inline]
pub(super) fn comment_length(text: &[u8]) -> Result<usize, usize> {
    if let Some(end) = memchr::memchr2(b'{', b'}', &text[1..]).filter(|&end| text[end + 1] == b'}') {
        return Ok(end + 2);
    }
    let end = memchr::memchr(b'}', text);
    match next_line_with(&text[..end.unwrap_or(text.len())]) {
        Some(next_game) => Err(next_game),
        None => end.map(|end| end + 1).ok_or(text.len()),
    }
}

/// A value without its escapes. A backslash before anything but `"` or `\` is itself.
pub(super) fn unescape(value: &[u8]) -> Cow<'_, str> {
    let text = String::from_utf8_lossy(value);
    if !text.contains(|c: char| c == '\\' || c.is_control()) {
        return text;
    }
    let text = text.replace("\r\n", " ");
    let mut plain = String::with_capacity(text.len());
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        let escaped = chars.next_if(|&next| c == '\\' && matches!(next, '"' | '\\'));
        plain.push(escaped.unwrap_or(if c.is_control() { ' ' } else { c }));
    }
    Cow::Owned(plain)
}

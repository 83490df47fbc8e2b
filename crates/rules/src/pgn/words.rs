//! What a word between the tags and the result can be.

use super::text::{after_blank, after_blanks, after_dash, after_separator, before, first};
use crate::{Letters, Move, chess};

/// Longer than any way of writing a move, or two with a dash between them.
pub(super) const MAX_WORD: usize = 32;

/// Marks and the NAGs that they stand for, longer ones first. 0 stands for none.
const MARKS: &[(&str, u8)] = &[
    ("+/-", 16),
    ("-/+", 17),
    ("+/=", 14),
    ("=/+", 15),
    ("=/∞", 44),
    ("+--", 20),
    ("--+", 21),
    ("!!", 3),
    ("??", 4),
    ("!?", 5),
    ("?!", 6),
    ("+-", 18),
    ("+−", 18),
    ("+–", 18),
    ("-+", 19),
    ("−+", 19),
    ("–+", 19),
    ("+=", 14),
    ("=+", 15),
    ("!", 1),
    ("?", 2),
    ("‼", 3),
    ("⁇", 4),
    ("⁉", 5),
    ("⁈", 6),
    ("□", 7),
    ("=", 10),
    ("∞", 13),
    ("⩲", 14),
    ("⩱", 15),
    ("±", 16),
    ("∓", 17),
    ("⨀", 22),
    ("↑", 36),
    ("→", 40),
    ("⇆", 132),
    ("+", 0),
    ("#", 0),
    ("†", 0),
    ("‡", 0),
    ("e.p.", 0),
    ("e. p.", 0),
    ("e.p", 0),
    ("a.p.", 0),
];

/// Splits a mark such as `!?`, `±` or `e.p.` from the start of a text.
pub(super) fn mark(text: &[u8]) -> Option<(u8, &[u8])> {
    let first = text.first()?;
    MARKS
        .iter()
        .filter(|(mark, _)| mark.as_bytes()[0] == *first)
        .find_map(|&(mark, nag)| Some((nag, text.strip_prefix(mark.as_bytes())?)))
}

/// The text after a null move.
pub(super) fn after_pass(text: &[u8]) -> Option<&[u8]> {
    let rest = ["--", "Z0", "0000", "@@@@", "<>"].iter().find_map(|pass| text.strip_prefix(pass.as_bytes()))?;
    (!rest.first().is_some_and(|&c| c.is_ascii_alphanumeric() || c == b'-' || c == b'+')).then_some(rest)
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

/// A move number and whose move it is, counted in plies so that turns can be compared. The default is "unknown".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Turn(u64);

impl Turn {
    pub(super) const FIRST: Turn = Turn::new(1, false);

    pub(super) const fn new(number: u32, is_reply: bool) -> Turn {
        Turn(2 * number as u64 + is_reply as u64)
    }

    pub(super) fn number(self) -> u32 {
        (self.0 / 2) as u32
    }

    pub(super) fn is_reply(self) -> bool {
        self.0 % 2 == 1
    }

    pub(super) fn next(self) -> Turn {
        if self == Turn::default() { self } else { Turn(self.0 + 1) }
    }
}

/// A move number and what follows its dots.
pub(super) struct Numbered<'a> {
    pub(super) number: u32,
    /// `12...`, before a move of the second player.
    pub(super) is_reply: bool,
    pub(super) rest: &'a [u8],
}

impl Numbered<'_> {
    pub(super) fn turn(&self) -> Turn {
        Turn::new(self.number, self.is_reply)
    }
}

/// Splits `12.`, `12...`, `12 -`, `12)` or a spreadsheet's `12;` from the start of a text.
pub(super) fn numbered(text: &[u8]) -> Option<Numbered<'_>> {
    let (number @ 1.., after) = digits(text) else { return None };
    let mut rest = after.strip_prefix(b")").or(after.strip_prefix(b";")).unwrap_or(after);
    while let Some(next) = after_blank(rest).or_else(|| after_separator(rest).filter(|_| after_pass(rest).is_none())) {
        rest = next;
    }
    let signs = before(after, rest);
    let is_reply = signs.iter().filter(|&&c| c == b'.').count() > 1 || signs.contains(&0xa6);
    Some(Numbered { number, is_reply, rest })
}

/// The length of the usual spelling of a move, such as `e4` or `Nbxd7`, if a text starts with one.
#[inline]
pub(super) fn plain_move(text: &[u8]) -> Option<usize> {
    static IS_PLAIN: [bool; 256] = {
        let mut table = [false; 256];
        let mut byte = 0;
        while byte < 128 {
            table[byte] = (byte as u8).is_ascii_alphanumeric();
            byte += 1;
        }
        table
    };
    let window: &[u8; 8] = text.first_chunk()?;
    let length = window.iter().position(|&c| !IS_PLAIN[usize::from(c)])?;
    let ends_well = matches!(window[length], b' ' | b'\n' | b'\r' | b'+' | b')' | b'#' | b'!' | b'?');
    (ends_well && matches!(window[..length], [.., b'a'..=b'h', b'1'..=b'8'])).then_some(length)
}

/// The word at the start of a text, without the marks after it. It may be empty.
pub(super) fn word(text: &[u8]) -> &[u8] {
    let mut rest = text;
    loop {
        let so_far = before(text, rest);
        let after_square = so_far.last().is_some_and(u8::is_ascii_digit);
        rest = match rest {
            [b'e', b'.', b'p', ..] if after_square => break,
            // `T(a)e1` and `e8(D)`.
            [b'(', b'a'..=b'h' | b'1'..=b'8', b')', rest @ ..] if !so_far.is_empty() && !after_square => rest,
            [b'(', b'a'..=b'h', b'1'..=b'8', b')', rest @ ..] if so_far.len() == 1 => rest,
            [b'(', b'A'..=b'Z', b')', rest @ ..] if after_square => rest,
            [c, rest @ ..] if c.is_ascii_alphanumeric() => rest,
            // Accented letters and `×`, figurines, and the selector that may follow one.
            [0xc3..=0xdf, 0x80..=0xbf, rest @ ..]
            | [0xe2, 0x99, 0x94..=0x9f, rest @ ..]
            | [0xef, 0xb8, 0x8e | 0x8f, rest @ ..] => rest,
            _ => match after_joint(so_far, rest) {
                Some(rest) => rest,
                None => break,
            },
        };
    }
    before(text, rest)
}

/// A move without the `N` that marks a novelty. After a pawn's move to the last rank that is a knight.
pub(super) fn without_novelty(word: &[u8]) -> &[u8] {
    match word {
        [.., b'a'..=b'h', b'2'..=b'7', b'N'] | [b'A'..=b'Z', .., b'a'..=b'h', b'1' | b'8', b'N'] => {
            &word[..word.len() - 1]
        }
        _ => word,
    }
}

/// The text after a sign or a space that stands inside a move: `e2-e4`, `e8 = Q`, `C x e5`, `♘ f3`, `0 - 0`.
fn after_joint<'a>(so_far: &[u8], rest: &'a [u8]) -> Option<&'a [u8]> {
    let goes_on = |next: &&[u8]| matches!(next, [b'a'..=b'z' | b'A'..=b'Z' | b'0', ..] | [0xe2, 0x99, ..] | [0xc3, ..]);
    let is_square = |next: &[u8]| matches!(next, [b'a'..=b'h', b'1'..=b'8', ..]);
    let is_one_of = |letters: &[u8], next: &[u8]| {
        next.first().is_some_and(|c| letters.contains(c)) && !next.get(1).is_some_and(u8::is_ascii_alphanumeric)
    };
    let spaced = after_blanks(rest);
    match (so_far, rest, spaced) {
        ([], ..) => None,
        (_, [b'=' | b':' | b'/', next @ ..], _) => Some(next).filter(goes_on),
        ([.., b'A'..=b'Z'], [b'-', next @ ..], _) if matches!(next, [b'1'..=b'8', b'A'..=b'Z', ..]) => Some(next),
        _ if spaced.len() == rest.len() => after_dash(rest).filter(goes_on),
        // Not `A` or `N`, which are also a word and the sign of a novelty.
        ([0xe2, 0x99, _] | [b'B' | b'C' | b'D' | b'K' | b'Q' | b'R' | b'T'], ..) if is_square(spaced) => Some(spaced),
        ([b'a'..=b'h', .., b'1' | b'8'], _, [b'=', next @ ..]) => {
            Some(after_blanks(next)).filter(|next| is_one_of(b"QRBNDTCA", next))
        }
        ([b'0' | b'O'] | [b'0' | b'O', b' ', .., b' ', b'0' | b'O'], ..) => after_dash(spaced)
            .map(after_blanks)
            .filter(|next| is_one_of(b"0O", next) && after_dash(&next[1..]).is_none()),
        ([_] | [_, _], _, [b'x', next @ ..]) => Some(after_blanks(next)).filter(|next| is_square(next)),
        _ => None,
    }
}

fn is_castling(word: &[u8]) -> bool {
    matches!(word.first(), Some(b'O' | b'o' | b'0'))
        && word.len() > 1
        && word.iter().all(|c| b"Oo0- ".contains(c) || !c.is_ascii())
        && word.last().is_some_and(|c| b"Oo0".contains(c))
}

/// Whether a word is an attempt at a move, right or wrong. Anything else is prose.
pub(super) fn is_attempt(word: &[u8]) -> bool {
    let has_square = word.windows(2).any(|pair| !pair[0].is_ascii_digit() && pair[1].is_ascii_digit());
    let is_cut_short =
        matches!(word, [b'A'..=b'Z' | b'a'..=b'h', b'x'] | [b'A'..=b'Z' | b'a'..=b'h', b'x', b'a'..=b'h']);
    word.len() <= MAX_WORD && (has_square || is_cut_short || is_castling(word) || is_descriptive(word))
}

/// Whether a word is well written as a move, in some language and letter case.
pub(super) fn is_move(word: &[u8]) -> bool {
    if !is_attempt(word) {
        return false;
    }
    let text = chess::tidy(&String::from_utf8_lossy(word), Letters::English);
    let reads = |text: &str| {
        let in_letters = |letters| cases(text).iter().any(|case| chess::Written::parse(case, letters).is_some());
        [Letters::English, Letters::Portuguese, Letters::Spanish].into_iter().any(in_letters)
    };
    reads(&text) || text.split('-').all(reads) || text.parse::<Move>().is_ok() || is_descriptive(word)
}

/// Whether a text starts with a well-written move or a null move.
pub(super) fn starts_with_move(text: &[u8]) -> bool {
    plain_move(text).is_some_and(|length| length == 2)
        || is_move(word(first(text, 2 * MAX_WORD)))
        || after_pass(text).is_some()
}

/// A move in small letters, and with a capital first.
pub(super) fn cases(text: &str) -> [Vec<u8>; 2] {
    let small = text.as_bytes().to_ascii_lowercase();
    let mut capital = small.clone();
    capital.iter_mut().take(1).for_each(u8::make_ascii_uppercase);
    [small, capital]
}

/// `P4R`, `C3BR`, `PxP`, `P-K4` or `Kt-KB3`.
pub(super) fn is_descriptive(word: &[u8]) -> bool {
    let is_pieces = |part: &[u8]| (1..=3).contains(&part.len()) && part.iter().all(|c| b"PCBTDRAKQNt".contains(c));
    let Some(at) = word.iter().position(|c| matches!(c, b'1'..=b'8' | b'x' | b'-')) else { return false };
    let is_target = match (word[at], &word[at + 1..]) {
        (b'-', [b'1'..=b'8', file @ ..] | [file @ .., b'1'..=b'8']) => is_pieces(file),
        // `B8D` is also a promotion typed in capitals, but no game starts with that.
        (_, rest) => is_pieces(rest),
    };
    is_pieces(&word[..at]) && is_target
}

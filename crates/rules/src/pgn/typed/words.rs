//! What a word between the tags and the result can be.

use crate::{
    Letters, Move, chess,
    pgn::{
        score::Score,
        text::{
            after_blank, after_blanks, after_dash, after_html_tag, after_separator, after_space, before, digits, first,
            is_picture,
        },
        tokens::Turn,
    },
};

/// Longer than any way of writing a move, or two with a dash between them.
pub(super) const MAX_WORD: usize = 32;

/// Each NAG with the marks that stand for it. 0 stands for none.
const MARKS: [(u8, &str); 23] = [
    (0, "+ # † ‡ e.p. e.p a.p."),
    (1, "!"),
    (2, "?"),
    (3, "!! ‼"),
    (4, "?? ⁇"),
    (5, "!? ⁉"),
    (6, "?! ⁈"),
    (7, "□"),
    (10, "="),
    (13, "∞"),
    (14, "+/= += ⩲"),
    (15, "=/+ =+ ⩱"),
    (16, "+/- ±"),
    (17, "-/+ ∓"),
    (18, "+- +− +–"),
    (19, "-+ −+ –+"),
    (20, "+--"),
    (21, "--+"),
    (22, "⨀"),
    (36, "↑"),
    (40, "→"),
    (44, "=/∞"),
    (132, "⇆"),
];

/// Splits the longest mark, such as `!?`, `±` or `e.p.`, from the start of a text.
pub(super) fn mark(text: &[u8]) -> Option<(u8, &[u8])> {
    if text.first()?.is_ascii_alphanumeric() && text.get(1) != Some(&b'.') {
        return None;
    }
    let marks =
        MARKS.iter().flat_map(|&(nag, marks)| marks.split(' ').map(move |mark| (nag, mark))).chain([(0, "e. p.")]);
    marks.filter_map(|(nag, mark)| Some((nag, text.strip_prefix(mark.as_bytes())?))).min_by_key(|(_, rest)| rest.len())
}

/// Splits a result from the start of a text. A lone `0.5` among moves is a time or a score.
pub(super) fn result(text: &[u8]) -> Option<(Score, &[u8])> {
    Score::split(text).filter(|(_, rest)| !matches!(before(text, rest), [b'0', _, b'5']))
}

/// The text after a line drawn with `-` or `=`.
pub(super) fn after_rule(text: &[u8]) -> Option<&[u8]> {
    let length = text.iter().take_while(|&&c| c == text[0] && b"-=".contains(&c)).count();
    (length > 2).then(|| &text[length..])
}

/// The text after a time, a score or a date: `0:05`, `1.3s`, `1m30s`, `+0,25`, `-M3`, `25/12/2024`.
pub(super) fn after_figure(text: &[u8]) -> Option<&[u8]> {
    let signed = after_dash(text).or_else(|| text.strip_prefix(b"+").or(text.strip_prefix(b"#")));
    let start = signed.map_or(text, |rest| rest.strip_prefix(b"M").or(rest.strip_prefix(b"-")).unwrap_or(rest));
    start.first().filter(|c| c.is_ascii_digit())?;
    let whole = digits(start).1;
    let mut rest = whole;
    while let [b'.' | b',' | b':' | b'/' | b'm' | b'h', b'0'..=b'9', ..] = rest {
        rest = digits(&rest[1..]).1;
    }
    let is_end = |rest: &&[u8]| !rest.first().is_some_and(u8::is_ascii_alphanumeric);
    let units = ["min", "seg", "sec", "ms", "s", "m", "%"];
    let after_unit = units.iter().find_map(|unit| after_blanks(rest).strip_prefix(unit.as_bytes()).filter(is_end));
    // Without a unit, `+3. e4` holds a move number, and `4.0-0` and `2h4` hold moves.
    let is_plain = match before(whole, rest) {
        [] => signed.is_some() && after_separator(rest).is_none() && !rest.starts_with(b")"),
        decimals => {
            let is_castling = decimals[1..] == *b"0" && after_dash(after_blanks(rest)).is_some();
            !(decimals[0].is_ascii_alphabetic() || is_castling)
        }
    };
    after_unit.or(Some(rest).filter(|rest| is_plain && is_end(rest)))
}

/// The first character of a text, or its first HTML entity.
pub(super) fn sign(text: &[u8]) -> &[u8] {
    let entity =
        first(text, 10).iter().position(|&c| c == b';').filter(|_| text[0] == b'&' && !text[1].is_ascii_whitespace());
    &text[..1 + entity.unwrap_or_else(|| text[1..].iter().take_while(|c| (0x80..0xc0).contains(*c)).count())]
}

/// The length of what looks like a pawn's move after a picture, a `?` or an unknown sign, which may stand for a piece.
pub(super) fn unknown_figurine(text: &[u8]) -> Option<usize> {
    let is_known =
        b"()".contains(&text[0]) || !word(text).is_empty() || after_separator(text).is_some() || mark(text).is_some();
    let rest = match text {
        _ if is_picture(text) => after_space(after_html_tag(text)?),
        // A font's private characters, and the one that stands for a lost character.
        [0xee, _, _, rest @ ..] | [0xef, 0x80..=0xa3, _, rest @ ..] | [0xef, 0xbf, 0xbd, rest @ ..] => {
            after_blanks(rest)
        }
        _ if is_known && text[0] != b'?' => return None,
        _ => &text[sign(text).len()..],
    };
    (rest.first()?.is_ascii_lowercase() && starts_with_move(rest)).then(|| before(text, rest).len() + word(rest).len())
}

/// The text after a null move.
pub(super) fn after_pass(text: &[u8]) -> Option<&[u8]> {
    let rest = ["--", "Z0", "0000", "@@@@", "<>"].iter().find_map(|pass| text.strip_prefix(pass.as_bytes()))?;
    (!rest.first().is_some_and(|&c| c.is_ascii_alphanumeric() || c == b'-' || c == b'+')).then_some(rest)
}

/// A move number and what follows its dots.
pub(super) struct Numbered<'a> {
    pub(super) turn: Turn,
    /// Whether a dot or a like sign follows the digits.
    pub(super) has_dot: bool,
    pub(super) rest: &'a [u8],
}

/// Splits `12.`, `12...`, `12 -`, `12)` or a spreadsheet's `12;` from the start of a text.
pub(super) fn numbered(text: &[u8]) -> Option<Numbered<'_>> {
    let (number @ 1.., after) = digits(text) else { return None };
    let mut rest = after.strip_prefix(b")").or(after.strip_prefix(b";")).unwrap_or(after);
    let mut has_dot = rest.len() < after.len();
    let mut dots = 0;
    loop {
        if let Some(next) =
            after_blank(rest).or_else(|| rest.strip_prefix(b"* ").filter(|_| before(text, rest).ends_with(b".")))
        {
            rest = next;
        } else if let Some(next) = after_separator(rest).filter(|_| after_pass(rest).is_none()) {
            has_dot = true;
            dots += usize::from(rest[0] == b'.') + 3 * usize::from(rest.starts_with("…".as_bytes()));
            rest = next;
        } else {
            return Some(Numbered { turn: Turn::new(number, dots > 1), has_dot, rest });
        }
    }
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
            // Accented letters and `×`, a chess font's figurines, Unicode's, and the selector that may follow one.
            [0xc3..=0xdf, 0x80..=0xbf, rest @ ..]
            | [0xc2, 0xa2..=0xa7, rest @ ..]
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

/// The move in the `word` at the start of a text, without a result that is joined to it or the `N` that marks a
/// novelty. After a pawn's move to the last rank, `N` is a knight.
pub(super) fn move_in<'a>(text: &[u8], word: &'a [u8]) -> &'a [u8] {
    if let Some(end) = (2..word.len()).find(|&end| result(&text[end..]).is_some() && is_move(&word[..end])) {
        return &word[..end];
    }
    match word {
        [.., b'a'..=b'h', b'2'..=b'7', b'N'] | [b'A'..=b'Z', .., b'a'..=b'h', b'1' | b'8', b'N'] => {
            &word[..word.len() - 1]
        }
        _ => word,
    }
}

/// The text after a sign or a space that stands inside a move: `e2-e4`, `e8 = Q`, `C x e5`, `♘ f3`, `0 - 0`.
fn after_joint<'a>(so_far: &[u8], rest: &'a [u8]) -> Option<&'a [u8]> {
    let goes_on = |next: &&[u8]| matches!(next, [b'a'..=b'z' | b'A'..=b'Z' | b'0', ..] | [0xe2, 0x99, ..] | [0xc3, ..] | [0xc2, 0xa2..=0xa7, ..]);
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
        ([0xe2, 0x99, _] | [0xc2, _] | [b'B' | b'C' | b'D' | b'K' | b'Q' | b'R' | b'T'], ..)
            if starts_with_square(spaced) =>
        {
            Some(spaced)
        }
        ([b'a'..=b'h', .., b'1' | b'8'], _, [b'=', next @ ..]) => {
            Some(after_blanks(next)).filter(|next| is_one_of(b"QRBNDTCA", next))
        }
        ([b'0' | b'O'] | [b'0' | b'O', b' ', .., b' ', b'0' | b'O'], ..) => after_dash(spaced)
            .map(after_blanks)
            .filter(|next| is_one_of(b"0O", next) && after_dash(&next[1..]).is_none()),
        ([_] | [_, _], _, [b'x', next @ ..]) => Some(after_blanks(next)).filter(|next| starts_with_square(next)),
        _ => None,
    }
}

pub(super) fn starts_with_square(text: &[u8]) -> bool {
    matches!(text, [b'a'..=b'h', b'1'..=b'8', ..])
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
    is_move(word(first(text, 2 * MAX_WORD))) || after_pass(text).is_some()
}

/// A move in small letters, and with a capital first.
pub(in crate::pgn) fn cases(text: &str) -> [Vec<u8>; 2] {
    let small = text.as_bytes().to_ascii_lowercase();
    let mut capital = small.clone();
    capital.iter_mut().take(1).for_each(u8::make_ascii_uppercase);
    [small, capital]
}

/// `P4R`, `C3BR`, `PxP`, `P-K4` or `Kt-KB3`.
pub(in crate::pgn) fn is_descriptive(word: &[u8]) -> bool {
    let is_pieces = |part: &[u8]| (1..=3).contains(&part.len()) && part.iter().all(|c| b"PCBTDRAKQNt".contains(c));
    let Some(at) = word.iter().position(|c| matches!(c, b'1'..=b'8' | b'x' | b'-')) else { return false };
    let is_target = match (word[at], &word[at + 1..]) {
        (b'-', [b'1'..=b'8', file @ ..] | [file @ .., b'1'..=b'8']) => is_pieces(file),
        // `B8D` is also a promotion typed in capitals, but no game starts with that.
        (_, rest) => is_pieces(rest),
    };
    is_pieces(&word[..at]) && is_target
}

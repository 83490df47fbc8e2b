//! The reader for standard PGN. It guesses nothing: at the first thing that the standard does not allow, it gives up.

use super::{
    limits::{MAX_DEPTH, MAX_PLIES, MAX_TAGS},
    score::Score,
    tags,
    text::{digits, first_line, is_line_start},
    tokens::{Kind, Span, Tag, Token, Tokens, Turn},
};

/// The marks that may follow a move, and their NAGs.
const SUFFIXES: [(&[u8], u8); 6] = [(b"!!", 3), (b"??", 4), (b"!?", 5), (b"?!", 6), (b"!", 1), (b"?", 2)];

/// Fills `tokens` with the first game of a text and returns its length, if the game is in PGN's import format.
pub(super) fn scan(text: &[u8], tokens: &mut Tokens) -> Option<usize> {
    tokens.clear();
    let mut at = scan_tags(text, tokens)?;
    let (mut plies, mut depth) = (0, 0);
    let (mut turn, mut last_number) = (Turn::NONE, 0);
    loop {
        let rest = &text[at..];
        let (kind, length) = match *rest {
            [b' ' | b'\n' | b'\r' | b'\t', ..] => (None, 1),
            [b'A'..=b'Z' | b'a'..=b'z', ..] if plies < MAX_PLIES => {
                let length = move_length(rest)?;
                tokens
                    .list
                    .push(Token { kind: Kind::Move(std::mem::take(&mut turn)), span: Span::new(at..at + length) });
                plies += 1;
                (None, length + usize::from(matches!(rest[length], b'+' | b'#' | b' ')))
            }
            [b'*', ..] | [b'0' | b'1', b'-' | b'/', ..] if depth == 0 => return scan_result(text, at, tokens),
            [b'1'..=b'9', ..] => {
                let (number, after) = digits(rest);
                let dots = after.iter().take_while(|&&c| c == b'.').count();
                // A number that goes back belongs to another game, or to another column of a scoresheet.
                if dots == 0 || depth == 0 && (number < last_number || number == 1 && plies > 1 && dots == 1) {
                    return None;
                }
                last_number = if depth == 0 { number } else { last_number };
                turn = Turn::new(number, dots > 1);
                tokens.start.get_or_insert(at);
                (None, rest.len() - after.len() + dots + usize::from(after.get(dots) == Some(&b' ')))
            }
            [b'{', ..] => {
                let length = tags::comment_length(rest).ok()?;
                tokens.list.push(Token { kind: Kind::Comment, span: Span::new(at + 1..at + length - 1) });
                (None, length)
            }
            [b';', ..] => {
                at += 1;
                tokens.has_line_comments = true;
                (Some(Kind::Comment), first_line(&rest[1..]).len())
            }
            [b'$', b'0'..=b'9', ..] => {
                let (nag, after) = digits(&rest[1..]);
                (Some(Kind::Nag(nag.try_into().ok()?)), rest.len() - after.len())
            }
            [b'!' | b'?', ..] => {
                let &(mark, nag) = SUFFIXES.iter().find(|(mark, _)| rest.starts_with(mark))?;
                rest.get(mark.len()).filter(|next| !next.is_ascii_alphabetic())?;
                (Some(Kind::Nag(nag)), mark.len())
            }
            [b'(', ..] if depth < MAX_DEPTH && !matches!(rest[1..].trim_ascii_start(), [b'!' | b'?', ..]) => {
                depth += 1;
                tokens.has_variations = true;
                (Some(Kind::Open), 1)
            }
            [b')', ..] if depth > 0 => {
                depth -= 1;
                (Some(Kind::Close), 1)
            }
            [b'%', ..] if is_line_start(&text[..at]) => (None, first_line(rest).len()),
            _ => return None,
        };
        if let Some(kind) = kind {
            tokens.list.push(Token { kind, span: Span::new(at..at + length) });
        }
        at += length;
    }
}

/// Returns where the moves start.
fn scan_tags(text: &[u8], tokens: &mut Tokens) -> Option<usize> {
    let mut rest = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text).trim_ascii_start();
    while rest.starts_with(b"[") {
        let at = text.len() - rest.len();
        let found = tags::find(rest).filter(|found| !found.is_broken)?;
        let name = &rest[found.name.clone()];
        if tokens.tags.len() == MAX_TAGS || tokens.tag(text, name).is_some() || tags::standard_name(name).is_some() {
            return None;
        }
        tokens.add_tag(text, Tag::new(at, &found, None));
        tokens.start.get_or_insert(at);
        rest = rest[found.length..].trim_ascii_start();
    }
    Some(text.len() - rest.len())
}

/// The length of a move such as `e4`, `Nbxd7`, `e8=Q` or `O-O`. At least one byte follows it.
#[inline(always)]
fn move_length(text: &[u8]) -> Option<usize> {
    static IS_IN_MOVE: [bool; 256] = {
        let mut table = [false; 256];
        let mut byte = 0;
        while byte < 128 {
            table[byte] = matches!(byte as u8, b'a'..=b'h' | b'x' | b'1'..=b'8' | b'A'..=b'Z' | b'-' | b'=');
            byte += 1;
        }
        table
    };
    let length = text.iter().position(|&c| !IS_IN_MOVE[usize::from(c)])?;
    let is_move = match text[..length] {
        [.., b'a'..=b'h', b'1'..=b'8'] | [.., b'1' | b'8', b'=', b'A'..=b'Z'] => length < 8,
        ref word => word == b"O-O" || word == b"O-O-O",
    };
    (is_move && text[length].is_ascii() && !text[length].is_ascii_alphanumeric()).then_some(length)
}

/// Returns where the game ends. Only the next game's tags may share the result's line.
fn scan_result(text: &[u8], at: usize, tokens: &mut Tokens) -> Option<usize> {
    let scores = [Score::FirstWins, Score::SecondWins, Score::Draw, Score::Unknown];
    let (score, after) =
        scores.into_iter().find_map(|it| Some((it, text[at..].strip_prefix(it.code().as_bytes())?)))?;
    let end = text.len() - after.len();
    let next = after.trim_ascii_start();
    let is_last =
        next.is_empty() || tags::opens(next) || after[..after.len() - next.len()].iter().any(|c| b"\r\n".contains(c));
    // In a chat, `*` also marks bold text, after which the game goes on.
    let may_be_bold =
        score == Score::Unknown && !matches!(next, [] | [b'[', ..] | [b'1', b'.', ..]) && tokens.tags.is_empty();
    tokens.score = Some((score, Span::new(at..end)));
    let first_move = tokens.list.iter().find(|token| matches!(token.kind, Kind::Move(_)));
    tokens.start.get_or_insert(first_move.map_or(at, |token| token.span.start()));
    (is_last && !may_be_bold).then_some(end)
}

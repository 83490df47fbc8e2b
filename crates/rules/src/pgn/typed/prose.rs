//! Telling a lesson's sentences, titles and closing words from its moves.

use super::{
    closing,
    words::{self, Numbered},
};
use crate::{
    Letters, Position,
    pgn::{
        tags,
        text::{after_blanks, after_separator, after_space, before, digits, ends_line, first, first_line},
        tokens::Turn,
    },
};

/// The words in which people spell a move out.
const MOVE_WORDS: &str = "roque enroque castles castle castling pequeno grande curto longo corto largo short long kingside \
    queenside rei dama rainha torre bispo cavalo peão rey reina alfil caballo peón king queen rook bishop knight pawn \
    para em toma come captura por x to takes";

/// How far a guess looks ahead.
pub(super) const LOOKAHEAD: usize = 2 << 10;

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

fn words_of(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    word_starts(text).map(words::word).filter(|word| !word.is_empty())
}

/// Whether a word is a move, the start of one such as `Cf`, or part of one that is spelled out.
fn is_part_of_move(word: &[u8]) -> bool {
    words::is_attempt(word)
        || matches!(word, [b'a'..=b'h' | b'A'..=b'D' | b'K' | b'N' | b'O' | b'Q' | b'R' | b'T'] | [b'A'..=b'D' | b'K' | b'N' | b'Q' | b'R' | b'T', b'a'..=b'h'])
        || MOVE_WORDS.split(' ').any(|known| word.eq_ignore_ascii_case(known.as_bytes()))
}

/// Whether prose may hold the move that is due in a position: it spells one out, has three legal moves in a row, or
/// ends with two. One is enough if the game `goes_on` after it.
pub(in crate::pgn) fn may_hold_move(text: &[u8], position: &Position, letters: Letters, goes_on: bool) -> bool {
    let mut all: Vec<_> = words_of(first(text, LOOKAHEAD)).collect();
    all.pop_if(|last| closing::read(last).is_some());
    if all.iter().all(|word| is_part_of_move(word)) {
        return !all.is_empty();
    }
    let play = |position: Position, word: &&[u8]| {
        let next = position.read_move(str::from_utf8(word).ok()?, letters).ok()?;
        Some(position.play(next).ok()?.0)
    };
    let are_legal = |moves: &[&[u8]]| moves.iter().try_fold(position.clone(), play).is_some();
    // A last square is more often part of a remark, as in `controla d5`, than a reply, as in `Bia: d5`.
    let is_reply =
        position.turn().index() == 1 && matches!(all[..], [_, last] if last.len() > 2 || text.contains(&b':'));
    let needs_one = (goes_on || is_reply) && !text.trim_ascii_end().ends_with(b".");
    // Numbered moves in a sentence are only mentioned.
    let mut starts = (1..all.len()).take_while(|&at| !all[at - 1][0].is_ascii_digit() || !words::is_move(all[at]));
    starts.any(|at| (needs_one || at + 1 < all.len()) && are_legal(&all[at..all.len().min(at + 3)]))
}

/// Whether the text before a game's first move is the start of its moves, and not a title.
pub(super) fn starts_moves(text: &[u8], has_tags: bool) -> bool {
    if let Some((_, rest)) = words::result(text) {
        return has_tags || text[0] == b'*' && after_space(rest).is_empty();
    }
    match words::numbered(text) {
        Some(numbered) if words::starts_with_move(text) || has_tags && numbered.turn.number() == 1 => true,
        Some(Numbered { rest, turn, .. }) => {
            let rest = after_space(rest);
            let is_first_attempt = turn.number() == 1 && words::is_attempt(words::word(rest));
            words::starts_with_move(rest) || rest.starts_with(b"{") || is_first_attempt
        }
        None if has_tags => words::is_attempt(words::word(text)) || words::after_pass(text).is_some(),
        None => {
            // `A1 contra B2` and `e4 na prática` are titles.
            let second = word_starts(first(text, LOOKAHEAD)).nth(1).map_or(&[][..], words::word);
            words::is_move(words::word(text)) && (second.is_empty() || words::is_attempt(second))
        }
    }
}

/// The length of the title at the start of a text: its line, up to a tag or a game that starts on it.
pub(super) fn title_length(text: &[u8]) -> usize {
    let starts_game = |rest: &[u8]| numbered_move(rest).is_some_and(|numbered| numbered.turn.number() == 1);
    let mut mentions_moves = false;
    for rest in word_starts(text).skip(1) {
        if !mentions_moves && starts_game(rest) {
            // In `Siciliana: 1. e4 c5` above a game, the moves only name the opening.
            let line = first_line(first(rest, LOOKAHEAD));
            let next_line = after_space(&rest[line.len()..]);
            let is_whole = line.len() == LOOKAHEAD || word_starts(line).any(|rest| words::result(rest).is_some());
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
    let text = first(text, LOOKAHEAD);
    let lines = memchr::memchr2_iter(b'\n', b'\r', text).map(|end| first_line(after_blanks(&text[end + 1..])));
    lines.take_while(|line| !tags::opens(line)).find_map(numbered_move).map(|next| next.turn)
}

pub(super) fn mentions_move(line: &[u8]) -> bool {
    word_starts(line).any(words::starts_with_move)
}

/// Whether a numbered move in a sentence is only talked about: it has been played, or the lines below go back to it.
fn is_only_mentioned(mentioned: &Numbered<'_>, due: Turn) -> bool {
    let below = next_numbered_line(mentioned.rest).filter(|&below| below > Turn::FIRST);
    match mentioned.turn {
        // It may be another game, after its title.
        Turn::FIRST => below == Some(due),
        turn => {
            turn < due && (turn.is_reply() || turn.number() < due.number() || below.is_some())
                || below.is_some_and(|below| below <= turn)
        }
    }
}

/// Whether the text after `--` is the reply that completes this move number, which makes `--` a typed dash.
pub(super) fn is_last_of_number(text: &[u8], number: u32) -> bool {
    let mut words = word_starts(first(text, LOOKAHEAD));
    let has_reply = words.next().is_some_and(|reply| words::is_move(words::word(reply)));
    let next = words.find(|rest| !words::word(rest).is_empty());
    has_reply && next.is_none_or(|next| digits(next).0 == number.saturating_add(1) || words::result(next).is_some())
}

/// The length of the prose at the start of a text. Squares and moves that it only mentions are part of it.
pub(super) fn length(text: &[u8], due: Turn) -> usize {
    let is_reply = |rest: &[u8]| {
        let next = after_space(after_word(rest));
        let next = words::mark(next).map_or(next, |(_, next)| after_space(next));
        words::starts_with_move(rest) && numbered_move(next).is_some_and(|numbered| !numbered.turn.is_reply())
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
                    || rest[0] != b'*' && words::result(rest).is_some()
                    || rest[0] == b'*' && ends_line(&rest[1..]) && before(text, rest).ends_with(b" ")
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
/// It goes on if it gives the next move and the numbers below count on from there, or if it is nothing but moves. In a
/// text that is not standard PGN, two moves among words are enough.
pub(super) fn goes_on_after_semicolon(text: &[u8], follows_move: bool, last_number: u32, is_standard: bool) -> bool {
    let text = first(text, LOOKAHEAD);
    let line = first_line(after_blanks(text));
    let below = after_space(&text[first_line(text).len()..]);
    let cell = line.split(|&c| c == b';').next().unwrap_or(line);
    let is_movetext = |rest: &[u8]| {
        let word = words::word(rest);
        word.first().is_none_or(u8::is_ascii_digit) || is_part_of_move(word) || words::mark(rest).is_some()
    };
    let is_only_moves =
        word_starts(cell).find(|rest| !is_movetext(rest)).is_none_or(|rest| closing::read(rest).is_some());
    let may_guess = !is_standard && follows_move && words::result(below).is_none() && !words::starts_with_move(below);
    let next = words::numbered(line).filter(|next| next.has_dot).or_else(|| word_starts(line).find_map(numbered_move));
    let next = next.filter(|next| next.turn.number() == last_number.saturating_add(u32::from(!next.turn.is_reply())));
    if words::starts_with_move(line) {
        return follows_move && is_only_moves
            || may_guess && next.is_some()
            || !is_standard && follows_move && words::starts_with_move(text);
    }
    let Some(next) = next else {
        let is_result = words::result(line.strip_prefix(b"(").unwrap_or(line)).is_some_and(|(_, rest)| rest.len() < 3);
        return follows_move && !is_standard && (is_result || closing::read(line).is_some());
    };
    let further = || next_numbered_line(text).filter(|_| may_guess);
    if let Some(below) =
        numbered_move(below).map(|below| below.turn).or_else(further).filter(|&turn| turn > Turn::FIRST)
    {
        return below > next.turn;
    }
    let has_more = cell.len() < line.len();
    let has_reply = words_of(next.rest).nth(1).is_some_and(|word| words::is_move(word) || word[0].is_ascii_digit());
    is_only_moves && (follows_move || has_more) || may_guess && (has_reply || has_more)
}

/// The length of a remark in brackets at the start of a text, brackets included.
pub(super) fn bracketed(text: &[u8], [open, close]: [u8; 2]) -> Option<usize> {
    let mut depth = 0usize;
    for (at, &byte) in first(text, LOOKAHEAD).iter().enumerate() {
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

/// Whether the text after a `(` is a sentence, a time or a score, and not a variation.
pub(super) fn is_remark(text: &[u8]) -> bool {
    let text = after_space(text);
    let word = words::word(text);
    let is_year = digits(word).0 > 1000 && after_separator(&text[word.len()..]).is_none();
    let is_figure = words::after_figure(text).is_some() && numbered_move(text).is_none()
        || digits(text).1.starts_with(b")") && !word.is_empty();
    is_year || is_figure || word.first().is_some_and(|c| !c.is_ascii_digit()) && !words::is_attempt(word)
}

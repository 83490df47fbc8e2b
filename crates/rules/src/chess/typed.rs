//! Chess moves as people type them, with spaces, marks, figurines and the wrong letter case.

use super::{Move, Position, san::Written};
use crate::{Letters, MoveError, Role};

/// Longer than any way of writing a move.
pub(crate) const MAX_TEXT: usize = 40;

impl Position {
    pub(super) fn read_typed(&self, text: &str, letters: Letters) -> Result<Move, MoveError> {
        if text.len() > MAX_TEXT {
            return Err(MoveError::Unreadable);
        }
        let text = tidy(text, letters);
        let read = |text: &str, letters| Written::parse(text.as_bytes(), letters).map(|written| self.resolve(written));
        let exact = read(&text, letters);
        if let Some(settled) = exact.clone().filter(names_a_move) {
            return settled;
        }

        let small = text.to_ascii_lowercase();
        let mut capital = small.clone();
        if let Some(first) = capital.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        let as_piece = |letters| read(&capital, letters).filter(|reading| self.may_name_a_piece(&small, reading));
        let mut readings: Vec<_> = [read(&small, letters), as_piece(letters)].into_iter().flatten().collect();
        if !readings.iter().any(names_a_move) && !text.contains(['R', 'r']) {
            // But for R, a letter means the same piece in every language that has it.
            let foreign = if letters == Letters::English { Letters::Portuguese } else { Letters::English };
            readings.extend(read(&text, foreign).or_else(|| as_piece(foreign).filter(|_| readings.is_empty())));
        }

        let mut legal: Vec<Move> = readings.iter().flatten().copied().collect();
        legal.dedup();
        match legal[..] {
            [only] => Ok(only),
            [] => {
                let nearly = readings.iter().find(|reading| names_a_move(reading)).cloned();
                nearly.or(exact).or(readings.pop()).unwrap_or_else(|| Err(off_board(&small, letters)))
            }
            _ => Err(MoveError::Ambiguous(legal.into_iter().map(|next| self.coordinates(next)).collect())),
        }
    }

    /// An illegal `b1c4` is a slip with the piece on b1. It passes for `B1c4` only if no piece of ours is there, and a
    /// scoresheet would really need that rank.
    fn may_name_a_piece(&self, small: &str, reading: &Result<Move, MoveError>) -> bool {
        let Some(Written::Piece(pattern)) = Written::parse(small.as_bytes(), Letters::English) else { return true };
        let needs_rank = |next: &Move| self.san(*next).as_bytes().get(1) == small.as_bytes().get(1);
        pattern
            .origin()
            .is_none_or(|from| !self.with_color(self.turn()).has(from) && reading.as_ref().is_ok_and(needs_rank))
    }
}

/// Whether a reading names a real move, even if the player still has something to add.
fn names_a_move(reading: &Result<Move, MoveError>) -> bool {
    matches!(reading, Ok(_) | Err(MoveError::Ambiguous(_) | MoveError::PromotionNeeded(_) | MoveError::BadPromotion))
}

/// Leaves only what [`Written::parse`] reads.
pub(crate) fn tidy(text: &str, letters: Letters) -> String {
    let plain = text.chars().filter_map(|c| match c {
        '♔'..='♟' => {
            let role = [Role::King, Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::Pawn];
            Some(letters.letter(role[(c as usize - '♔' as usize) % 6]))
        }
        // What the figurines of a chess font become when they are copied as text.
        '¢'..='§' => {
            let role = [Role::King, Role::Queen, Role::Knight, Role::Bishop, Role::Rook, Role::Pawn];
            Some(letters.letter(role[c as usize - '¢' as usize]))
        }
        '‐'..='―' | '−' => Some('-'),
        '×' | 'X' => Some('x'),
        'ç' => Some('c'),
        '+' | '#' | '!' | '?' | '(' | ')' | ',' | '\u{fe0e}' | '\u{fe0f}' => None,
        _ => (!c.is_whitespace()).then_some(c),
    });
    let plain: String = plain.collect();
    ["e.p.", "e.p", "ep"].iter().find_map(|mark| plain.strip_suffix(mark)).unwrap_or(&plain).to_owned()
}

/// Tells `e2e9` and `Ni3`, which are moves but for a square, from nonsense.
pub(crate) fn off_board(small: &str, letters: Letters) -> MoveError {
    let names_piece = matches!(small.as_bytes(), [first, b'a'..=b'z', ..] if letters.role(first.to_ascii_uppercase().into()).is_some());
    let mut rest = if names_piece { &small[1..] } else { small };
    let mut found = MoveError::Unreadable;
    while !rest.is_empty() {
        let digits = rest.bytes().skip(1).take_while(u8::is_ascii_digit).count();
        if !rest.starts_with(|c: char| c.is_ascii_lowercase()) || !(1..=2).contains(&digits) {
            return MoveError::Unreadable;
        }
        let (name, after) = rest.split_at(1 + digits);
        if !matches!(name.as_bytes(), [b'a'..=b'h', b'1'..=b'8']) && found == MoveError::Unreadable {
            found = MoveError::OffBoard(name.to_owned());
        }
        rest = after.trim_start_matches(['-', 'x']);
    }
    found
}

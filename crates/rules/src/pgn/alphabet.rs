//! Deciding which language's piece letters a game uses. It is done once, because `Re1` can be legal in two.

use super::{
    tokens::{Kind, Token},
    typed::words,
};
use crate::{
    Letters, MoveError,
    chess::{self, Written},
};

/// How the moves of one game are spelled.
#[derive(Clone, Copy, Debug)]
pub(super) struct Alphabet {
    pub(super) letters: Letters,
    /// Whether anything showed the language. If not, it is English.
    pub(super) is_shown: bool,
    /// Whether some move tells a piece from a file by letter case, as `Nf3` does and `nf3` and `NF3` do not.
    is_case_sensitive: bool,
    /// The language that the letters show, if it is one that is not read.
    pub(super) other: Option<&'static str>,
}

impl Alphabet {
    /// The language that most of the main line's moves show; failing that, most of the variations'.
    pub(super) fn of(text: &[u8], tokens: &[Token], given: Option<Letters>) -> Alphabet {
        // For the main line and for variations, how often each capital stands for a piece.
        let mut seen = [[0u32; 32]; 2];
        let mut depth = 0usize;
        let mut is_case_sensitive = false;
        for token in tokens {
            match token.kind {
                Kind::Open => depth += 1,
                Kind::Close => depth -= 1,
                Kind::Move(_) => {
                    let mut note = |letter: u8| seen[depth.min(1)][usize::from(letter % 32)] += 1;
                    match *token.span.of(text) {
                        [_, _] | [b'a'..=b'h', b'x', _, _] => {}
                        [piece @ b'A'..=b'Z', b'a'..=b'x', b'1'..=b'8'] | [piece @ b'A'..=b'Z', _, b'a'..=b'h', _] => {
                            is_case_sensitive = true;
                            note(piece);
                        }
                        ref word => word.split(|&c| c == b'-' || c == 0xe2).flat_map(signs).flatten().for_each(note),
                    }
                }
                _ => {}
            }
        }
        let count = |line: usize, letters: &[u8]| letters.iter().map(|c| seen[line][usize::from(c % 32)]).sum::<u32>();
        let iberian = if count(0, b"A") + count(1, b"A") > count(0, b"B") + count(1, b"B") {
            Letters::Spanish
        } else {
            Letters::Portuguese
        };
        let shown = [0, 1].into_iter().find_map(|line| match (count(line, b"NQK"), count(line, b"CDTA")) {
            (0, 0) => None,
            (english, other) => Some(if other > english { iberian } else { Letters::English }),
        });
        let shows = |own: &[u8], foreign: &[u8]| count(0, own) > 0 && count(0, foreign) == 0;
        let other = shows(b"SL", b"NQBCRA").then_some("de").or_else(|| shows(b"F", b"NQKBA").then_some("fr"));
        let letters = given.or(shown);
        Alphabet { letters: letters.unwrap_or_default(), is_shown: letters.is_some(), is_case_sensitive, other }
    }

    pub(super) fn with(self, letters: Letters) -> Alphabet {
        Alphabet { letters, ..self }
    }

    /// The legal move that a word means.
    #[inline(always)]
    pub(super) fn read(self, position: &chess::Position, word: &[u8]) -> Result<chess::Move, MoveError> {
        let exact = |written| position.resolve_obvious(written).or_else(|| position.resolve(written).ok());
        match self.parse(word).and_then(exact) {
            Some(next) => Ok(next),
            None => self.read_untidy(position, word),
        }
    }

    /// `cc6` is a knight's move in small letters: a pawn that stays on its file does not name it twice.
    #[inline(always)]
    fn parse(self, word: &[u8]) -> Option<Written> {
        let names_file_twice = matches!(word, [from, to, _] | [from, b'x', to, _] if from == to && *to >= b'a');
        if names_file_twice { None } else { Written::parse(word, self.letters) }
    }

    #[cold]
    fn read_untidy(self, position: &chess::Position, word: &[u8]) -> Result<chess::Move, MoveError> {
        // `?c3` has lost its figurine, and tidying would make it a pawn's move.
        if word.starts_with(b"?") {
            return Err(MoveError::Unreadable);
        }
        let text = chess::tidy(&String::from_utf8_lossy(word), self.letters).replace('/', "=");
        let read = |text: &[u8]| self.parse(text).map(|written| position.resolve(written));
        let exact = read(text.as_bytes());
        // Where case matters, an illegal `Bxc3` is a fault, and never the pawn's `bxc3`.
        let has_capital_piece =
            matches!(text.as_bytes(), [b'A'..=b'Z', _, .., b'a'..=b'h', _] | [b'A'..=b'Z', b'a'..=b'h', _]);
        if words::is_descriptive(word)
            || has_capital_piece
            || exact.as_ref().is_some_and(|it| it.is_ok() || self.is_case_sensitive)
        {
            return exact.unwrap_or(Err(MoveError::Unreadable));
        }
        match words::cases(&text).map(|case| read(&case)) {
            [Some(Ok(pawn)), Some(Ok(piece))] if pawn != piece => {
                Err(MoveError::Ambiguous(vec![position.coordinates(pawn), position.coordinates(piece)]))
            }
            [Some(Ok(only)), _] | [_, Some(Ok(only))] => Ok(only),
            [small, capital] => exact.or(capital).or(small).unwrap_or(Err(MoveError::Unreadable)),
        }
    }
}

/// The capitals that stand for pieces in a move of unusual spelling: the mover and the promotion.
fn signs(word: &[u8]) -> [Option<u8>; 2] {
    // A long dash leaves two bytes behind, `T(a)e1` has brackets, and `e8 = D` spaces.
    let word: Vec<u8> =
        word.iter().copied().skip_while(|c| (0x80..0xc0).contains(c)).filter(|c| !b"() ".contains(c)).collect();
    let promotion = match word[..] {
        // No pawn becomes a king, so this `R` is English.
        [.., b'1' | b'8' | b'=', b'R'] => Some(b'N'),
        [.., b'1' | b'8' | b'=', letter @ (b'A'..=b'Z' | b'c' | b'd' | b't')] => Some(letter.to_ascii_uppercase()),
        _ => None,
    };
    let mover = match (&word[..], &word.to_ascii_lowercase()[..]) {
        (_, [] | [_] | [_, _]) | (_, [b'a'..=b'h', b'1'..=b'8', b'a'..=b'h' | b'x' | b'=', ..])
            if !is_piece_first(&word) =>
        {
            None
        }
        ([piece, ..], _) if is_piece_first(&word) => Some(*piece),
        // In `cf3` or `DH4` the first letter is too far from the file to be a pawn's.
        (_, [piece @ b'a'..=b'z', .., file @ b'a'..=b'h', b'1'..=b'8'])
            if piece.abs_diff(*file) != 1 || *piece > b'h' =>
        {
            Some(piece.to_ascii_uppercase())
        }
        _ => None,
    };
    [mover, promotion]
}

/// Whether a capital comes before a square in small letters.
fn is_piece_first(word: &[u8]) -> bool {
    matches!(word, [b'A'..=b'Z', .., b'a'..=b'h', b'1'..=b'8'] | [b'A'..=b'Z', .., 0xc3, 0xa7, b'1'..=b'8'])
}

//! A square on a board of any size.

use std::{fmt, str::FromStr};

use crate::UnknownCode;

/// A square, such as `e4`. Files after `z` go on as `aa`, `ab`, ….
///
/// ```
/// use tabuleiro_rules::Square;
///
/// assert_eq!("e4".parse(), Ok(Square::new(4, 3)));
/// assert_eq!(Square::new(26, 98).to_string(), "aa99");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square {
    rank: u8,
    file: u8,
}

/// Why a text does not start with a square.
pub(crate) enum BadSquare {
    Unreadable,
    OffAnyBoard(String),
}

impl Square {
    /// The square on this file and rank, both counted from 0.
    pub const fn new(file: u8, rank: u8) -> Square {
        Square { file, rank }
    }

    /// The file, counted from 0.
    pub const fn file(self) -> u8 {
        self.file
    }

    /// The rank, counted from 0.
    pub const fn rank(self) -> u8 {
        self.rank
    }

    /// The letters of the file.
    pub fn file_name(self) -> String {
        let letter = |n: u8| char::from(b'a' + n);
        (self.file / 26).checked_sub(1).map(letter).into_iter().chain([letter(self.file % 26)]).collect()
    }

    /// Whether the square is dark. `a1` is, in both games.
    pub const fn is_dark(self) -> bool {
        self.file % 2 == self.rank % 2
    }

    /// The square so many files and ranks away, if a board of this size has it.
    pub(crate) fn step(self, (files, ranks): (i8, i8), size: u8) -> Option<Square> {
        let square = Square::new(self.file.checked_add_signed(files)?, self.rank.checked_add_signed(ranks)?);
        (square.file < size && square.rank < size).then_some(square)
    }

    /// Splits a square, in either letter case, from the start of a text.
    pub(crate) fn split(text: &str) -> Result<(Square, &str), BadSquare> {
        let letters = text.bytes().take_while(u8::is_ascii_alphabetic).count();
        let digits = text[letters..].bytes().take_while(u8::is_ascii_digit).count();
        if !(1..=2).contains(&letters) || !(1..=3).contains(&digits) {
            return Err(BadSquare::Unreadable);
        }
        let (name, rest) = text.split_at(letters + digits);
        let file = name[..letters].bytes().fold(0, |n, c| n * 26 + i32::from(c.to_ascii_lowercase() - b'a') + 1);
        let rank = name[letters..].bytes().fold(0, |n, c| n * 10 + i32::from(c - b'0'));
        match (u8::try_from(file - 1), u8::try_from(rank - 1)) {
            (Ok(file), Ok(rank)) => Ok((Square::new(file, rank), rest)),
            _ => Err(BadSquare::OffAnyBoard(name.to_ascii_lowercase())),
        }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A state names hundreds of squares, and nearly all are one letter and one digit.
        if self.file < 26 && self.rank < 9 {
            return f.write_str(str::from_utf8(&[b'a' + self.file, b'1' + self.rank]).map_err(|_| fmt::Error)?);
        }
        write!(f, "{}{}", self.file_name(), u16::from(self.rank) + 1)
    }
}

impl FromStr for Square {
    type Err = UnknownCode;

    fn from_str(text: &str) -> Result<Square, UnknownCode> {
        match Square::split(text) {
            Ok((square, "")) => Ok(square),
            _ => Err(UnknownCode),
        }
    }
}

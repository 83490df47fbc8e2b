//! The way every game writes a board: ranks from the top, split by `/`, with numbers for runs of empty squares.

use std::fmt;

use crate::{SetupError, Square};

/// Reads `size` ranks, using `piece` to tell what each letter stands for.
pub(crate) fn read<P>(text: &str, size: u8, piece: impl Fn(char) -> Option<P>) -> Result<Vec<(Square, P)>, SetupError> {
    let mut pieces = Vec::new();
    for (rank, row) in (0..size).rev().zip(text.split('/')) {
        let mut file = 0_usize;
        let mut run = 0_usize;
        for letter in row.chars() {
            if let Some(digit) = letter.to_digit(10) {
                run = (run * 10 + digit as usize).min(9999);
                continue;
            }
            let piece = piece(letter).ok_or_else(|| SetupError::UnknownPiece(letter.to_string()))?;
            file += std::mem::take(&mut run);
            if file < usize::from(size) {
                pieces.push((Square::new(file as u8, rank), piece));
            }
            file += 1;
        }
        if file + run != usize::from(size) {
            return Err(SetupError::RankLength { rank: usize::from(rank) + 1, found: file + run, wanted: size.into() });
        }
    }
    Ok(pieces)
}

/// Writes a board from its pieces' letters, which come rank by rank from `a1`.
pub(crate) fn write(f: &mut impl fmt::Write, size: u8, mut pieces: &[(Square, char)]) -> fmt::Result {
    for rank in (0..size).rev() {
        let row;
        (pieces, row) = pieces.split_at(pieces.partition_point(|(square, _)| square.rank() < rank));
        let mut file = 0;
        for &(square, letter) in row {
            write_run(f, square.file() - file)?;
            f.write_char(letter)?;
            file = square.file() + 1;
        }
        write_run(f, size - file)?;
        if rank > 0 {
            f.write_char('/')?;
        }
    }
    Ok(())
}

fn write_run(f: &mut impl fmt::Write, empty: u8) -> fmt::Result {
    match empty {
        0 => Ok(()),
        1..=9 => f.write_char(char::from(b'0' + empty)),
        _ => write!(f, "{empty}"),
    }
}

//! The rows of a table of puzzles.

use std::{
    io::{self, BufRead},
    ops::ControlFlow::{self, Continue},
};

use tabuleiro_rules::{Game, Letters, Move, Position, Setup};
use tabuleiro_words::{Language, quoted, say};

use super::{
    columns::{Cells, Columns},
    intake::Intake,
};
use crate::{
    puzzle::{Puzzle, unspaced},
    theme::codes_in,
};

/// The rest of a longer line is dropped. lichess's longest is under 1,000 bytes.
const MOST_LINE: usize = 16 << 10;

pub(super) fn read(
    mut text: impl BufRead,
    columns: &Columns,
    name: &str,
    intake: &mut Intake<'_>,
) -> io::Result<ControlFlow<()>> {
    let (mut line, mut number, language) = (Vec::new(), 0, intake.language);
    while next_line(&mut text, &mut line)? {
        number += 1;
        let line = String::from_utf8_lossy(&line);
        let Some(cells) = columns.cells(&line).filter(|_| number > columns.lines_above) else { continue };
        let (rating, themes) = (rating_of(cells.rating), codes_in(cells.themes));
        // Most rows of a large file are left out, and need not be replayed.
        let is_unwanted = rating.is_some_and(|rating| !intake.filter.ratings.contains(&rating))
            || !(themes.is_empty() || intake.filter.passes_themes(&themes));
        let flow = match (!is_unwanted).then(|| puzzle_of(&cells, language)) {
            None => intake.leave_out(),
            Some(Ok(puzzle)) => intake.take(Puzzle { rating: rating.unwrap_or_default(), themes, ..puzzle }),
            Some(Err(why)) => {
                intake.complain(|| say!(language, "puzzle-bad-row", file = name, line = number, why = why))
            }
        };
        if flow.is_break() {
            return Ok(flow);
        }
    }
    Ok(Continue(()))
}

/// Reads up to any kind of line ending. False at the end of the text.
fn next_line(text: &mut impl BufRead, line: &mut Vec<u8>) -> io::Result<bool> {
    line.clear();
    loop {
        let ready = text.fill_buf()?;
        if ready.is_empty() {
            return Ok(!line.is_empty());
        }
        let length = ready.iter().position(|byte| b"\r\n".contains(byte)).unwrap_or(ready.len());
        line.extend(&ready[..length.min(MOST_LINE - line.len())]);
        let ending = ready.get(length).copied();
        text.consume(length + usize::from(ending.is_some()));
        if ending == Some(b'\r') && text.fill_buf()?.starts_with(b"\n") {
            text.consume(1);
        }
        if ending.is_some() {
            return Ok(true);
        }
    }
}

fn puzzle_of(cells: &Cells<'_>, language: Language) -> Result<Puzzle, String> {
    if cells.position.is_empty() {
        return Err(say!(language, "puzzle-no-position"));
    }
    let start =
        Setup::new(Game::Chess).position(cells.position).start().map_err(|error| language.setup_error(&error))?;
    let moves = unspaced(cells.moves).map_or_else(|| written_moves(&start, cells.moves, language), Ok)?;
    let puzzle = Puzzle::of_moves(start, &moves).map_err(|error| error.explain(language))?;
    Ok(match lichess_id(cells.id) {
        Some(id) => Puzzle { id, ..puzzle },
        None => puzzle,
    })
}

/// Moves as a scoresheet has them, in the user's letters or else in English ones.
fn written_moves(start: &Position, text: &str, language: Language) -> Result<Vec<Move>, String> {
    let read = |letters: Letters| {
        let mut position = start.clone();
        let words = text.split([' ', ',']).filter(|word| word.contains(char::is_alphabetic) || word.contains("0-0"));
        let moves = words.map(|word| {
            let played = position.read_move(word, letters).and_then(|next| position.play(next));
            let (after, change) = played.map_err(|error| {
                say!(language, "puzzle-bad-move", written = quoted(word), why = language.move_error(&error))
            })?;
            position = after;
            Ok(change.played())
        });
        moves.collect::<Result<Vec<_>, String>>()
    };
    read(language.letters()).or_else(|why| read(Letters::English).or(Err(why)))
}

/// Five letters and digits. A spreadsheet takes `00008` for a number, and drops its zeros.
fn lichess_id(cell: &str) -> Option<String> {
    let is_number = (1..5).contains(&cell.len()) && cell.bytes().all(|byte| byte.is_ascii_digit());
    let is_whole = cell.len() == 5 && cell.bytes().all(|byte| byte.is_ascii_alphanumeric());
    (is_number || is_whole).then(|| format!("{cell:0>5}"))
}

/// `1553`, or as a spreadsheet may write it: `1.553`, `1,553` or `1553.0`.
pub(super) fn rating_of(cell: &str) -> Option<u16> {
    let parts = cell.split(['.', ',', ' ', '\u{a0}']).enumerate();
    let digits: String = parts.take_while(|(at, part)| *at == 0 || part.len() == 3).map(|(_, part)| part).collect();
    digits.parse().ok().filter(|rating| (100..=4000).contains(rating))
}

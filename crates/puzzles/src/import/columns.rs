//! How a table of puzzles is laid out: lichess's CSV, or what a spreadsheet has made of it.

use tabuleiro_words::fold;

const SEPARATORS: [char; 4] = [';', '\t', '|', ','];
/// The headings of the id, the position, the moves, the rating and the themes.
const HEADINGS: [&[&str]; 5] = [
    &["puzzleid", "id", "codigo"],
    &["fen", "position", "posicao"],
    &["moves", "solution", "lances", "solucao"],
    &["rating", "elo"],
    &["themes", "theme", "temas", "tema"],
];

pub(super) struct Columns {
    separator: char,
    /// The lines before the first puzzle: a title, or the headings.
    pub(super) lines_above: usize,
    places: [Option<usize>; 5],
}

/// The cells of a row that matter. One that the table lacks is empty.
pub(super) struct Cells<'a> {
    pub(super) id: &'a str,
    pub(super) position: &'a str,
    pub(super) moves: &'a str,
    pub(super) rating: &'a str,
    pub(super) themes: &'a str,
}

impl Columns {
    /// From the start of a file. `None` if it is no table, because it has PGN's tags or no cell with a FEN.
    pub(super) fn of(head: &str) -> Option<Columns> {
        let head = head.replace("\r\n", "\n");
        let lines: Vec<_> = head.split(['\r', '\n']).take_while(|line| !is_tag(line)).collect();
        let (first, separator) = lines.iter().enumerate().find_map(|(at, line)| Some((at, separator_of(line)?)))?;
        let headed = (0..first).find_map(|at| Some((at + 1, by_headings(&split(lines[at], separator))?)));
        let (lines_above, places) = headed.unwrap_or_else(|| (first, by_order(&split(lines[first], separator))));
        Some(Columns { separator, lines_above, places })
    }

    /// `None` for an empty row, and for the headings again where two files were joined.
    pub(super) fn cells<'a>(&self, line: &'a str) -> Option<Cells<'a>> {
        let cells = split(line, self.separator);
        let cell = |place: Option<usize>| place.and_then(|at| cells.get(at)).copied().unwrap_or_default();
        let [id, position, moves, rating, themes] = self.places.map(cell);
        let is_blank = cells.iter().all(|cell| cell.is_empty());
        let is_heading = HEADINGS[1].iter().any(|heading| heading.eq_ignore_ascii_case(position));
        (!is_blank && !is_heading).then_some(Cells { id, position, moves, rating, themes })
    }
}

fn is_tag(line: &str) -> bool {
    line.trim_start().starts_with('[') && line.contains('"')
}

fn is_fen(cell: &str) -> bool {
    let board = cell.split(' ').next().unwrap_or_default();
    board.split('/').count() == 8
        && board.bytes().all(|byte| b"12345678/pnbrqkPNBRQK".contains(&byte))
        && !cell.contains(SEPARATORS)
}

fn separator_of(line: &str) -> Option<char> {
    let gives_fen = |&separator: &char| split(line, separator).into_iter().any(is_fen);
    SEPARATORS.into_iter().filter(|&separator| line.contains(separator)).find(gives_fen)
}

/// Rows are split one by one, so that a stray quote spoils one row and not the millions after it.
fn split(line: &str, separator: char) -> Vec<&str> {
    let mut is_quoted = false;
    let ends_cell = |c: char| {
        is_quoted ^= c == '"';
        c == separator && !is_quoted
    };
    let cells: Vec<_> = line.split(ends_cell).map(trimmed).collect();
    // A spreadsheet that expects semicolons puts a whole row of commas in its first cell, and saves it so.
    match cells.split_first() {
        Some((first, others)) if others.iter().all(|cell| cell.is_empty()) => first.split(',').map(trimmed).collect(),
        _ => cells,
    }
}

fn trimmed(cell: &str) -> &str {
    cell.trim_matches(|c: char| c.is_whitespace() || c == '"' || c == '\u{feff}')
}

fn by_headings(cells: &[&str]) -> Option<[Option<usize>; 5]> {
    let names: Vec<_> = cells.iter().map(|cell| fold(cell).replace([' ', '_'], "")).collect();
    let places =
        HEADINGS.map(|headings| headings.iter().find_map(|&known| names.iter().position(|name| name == known)));
    (places[1].is_some() && places[2].is_some()).then_some(places)
}

/// In lichess's order. Its three other numbers, between the rating and the themes, may have been deleted.
fn by_order(cells: &[&str]) -> [Option<usize>; 5] {
    let position = cells.iter().position(|cell| is_fen(cell)).unwrap_or_default();
    let has_words = |&at: &usize| cells[at].starts_with(char::is_alphabetic) && !cells[at].contains("://");
    let rating = Some(position + 2).filter(|at| *at < cells.len() && !has_words(at));
    [position.checked_sub(1), Some(position), Some(position + 1), rating, (position + 2..cells.len()).find(has_words)]
}

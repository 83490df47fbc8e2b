//! Lists that were typed by hand, or copied out of a message or a PDF.

use super::{dates, vocabulary};
use crate::member::tidy;

/// The cells of a line with no separator, such as `3. Ana Sá - 5º A - 12/03/2014` or `Ana Sá (5A) 12/03/2014`.
pub(super) fn cells(line: &str) -> Vec<String> {
    let line = unquoted(&line.trim().replace("   ", " - "));
    // `1A` and `5º ano` would lose their number.
    if vocabulary::group_in_title(std::slice::from_ref(&line)).is_some() {
        return vec![line];
    }
    let mut cells = vec![String::new()];
    for word in unnumbered(&line).replace(['(', ')'], " - ").split_whitespace() {
        let is_dash = ["-", "–", "—"].contains(&word);
        let is_date = word.contains(['/', '-', '.']) && dates::read(word).is_some();
        let starts_group = cells.len() == 1 && word.starts_with(char::is_numeric) && vocabulary::is_group(word);
        if is_dash || is_date || starts_group {
            cells.push(String::new());
        }
        if let Some(cell) = cells.last_mut().filter(|_| !is_dash) {
            *cell += if cell.is_empty() { "" } else { " " };
            *cell += word;
        }
        cells.extend(is_date.then(String::new));
    }
    cells.retain(|cell| !cell.is_empty());
    cells
}

/// Without the number or the bullet of a list.
pub(super) fn unnumbered(text: &str) -> &str {
    let rest = text.trim_start_matches(|c: char| !(c.is_alphabetic() || "<=@".contains(c)) || "ºª".contains(c));
    let digits = text[..text.len() - rest.len()].split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty());
    // More than two numbers are a date.
    if digits.count() > 2 { text } else { rest }
}

/// A tidy cell, without the quotes that a space after the separator hides from a CSV reader.
pub(super) fn unquoted(cell: &str) -> String {
    let cell = cell.trim();
    let inside = cell.strip_prefix('=').unwrap_or(cell).strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    tidy(inside.unwrap_or(cell))
}

/// `Ana, Bia, Caio e Davi` on one line is four pupils, and not one with four columns.
pub(super) fn one_name_a_row(rows: Vec<Vec<String>>) -> Vec<Vec<String>> {
    let is_name = |cell: &String| vocabulary::is_name(cell) && vocabulary::heading(cell).is_none();
    match &rows[..] {
        [row] if row.len() > 2 && row.iter().all(is_name) => {
            let last = row[row.len() - 1].replacen(" and ", " e ", 1);
            // In a full name, `e` may join two surnames.
            let parts = if row[0].contains(' ') && last.split(' ').count() < 5 { 1 } else { 2 };
            let names = row[..row.len() - 1].iter().map(String::as_str).chain(last.splitn(parts, " e "));
            names.map(|name| vec![name.trim_end_matches('.').to_owned()]).collect()
        }
        _ => rows,
    }
}

//! Finds the headers and titles in sheets, and the rows that belong under each.

use super::{
    dates,
    sheets::{Row, Sheet},
    vocabulary::{self, Meaning},
};

/// The rows under one header, however many times and on however many sheets it is repeated.
#[derive(Default)]
pub(super) struct Table {
    /// Empty if there is none.
    pub(super) header: Row,
    pub(super) rows: Vec<(Row, Titled)>,
}

/// What the titles above a row, or its sheet's name, say of it.
#[derive(Clone)]
pub(super) struct Titled {
    pub(super) group: Option<String>,
    pub(super) has_left: bool,
}

/// Also gives the rows that are in no table.
pub(super) fn tables(sheets: Vec<Sheet>) -> (Vec<Table>, Vec<Row>) {
    let (mut tables, mut others) = (Vec::<Table>::new(), Vec::new());
    let is_one_of_many = sheets.iter().filter(|sheet| !sheet.rows.is_empty()).count() > 1;
    let firsts: Vec<_> = sheets.iter().map(|sheet| first_header(&sheet.rows)).collect();
    let has_headers = firsts.iter().any(Option::is_some);
    for (Sheet { name, rows }, first) in sheets.into_iter().zip(firsts) {
        let named = vocabulary::group_in_title(std::slice::from_ref(&name));
        // Beside sheets with headers, one without is a page of instructions or sums, unless it is named for a group.
        let start = first.unwrap_or(if has_headers && named.is_none() { rows.len() } else { titles(&rows) });
        let lists = is_one_of_many && first.is_some() == has_headers && !vocabulary::is_plain_sheet(&name);
        let has_left = vocabulary::says_left(&name);
        let mut titled = Titled { group: named.or((lists && !has_left).then_some(name)), has_left };
        let mut header = Row::new();
        for (at, row) in rows.into_iter().enumerate() {
            if Some(at) == first || (at > start && (row == header || (is_header(&row, 2) && !has_data(&row)))) {
                header = row;
            } else if let Some(named) = vocabulary::group_in_title(&row).filter(|_| at < start || is_title(&row)) {
                titled = Titled { group: Some(named), has_left };
            } else if filled(&row).count() == 1 && filled(&row).any(|cell| heads_leavers(cell)) {
                titled.has_left = true;
            } else if at < start {
                others.push(row);
            } else {
                let known = tables.iter().rposition(|table| table.header == header).unwrap_or_else(|| {
                    tables.push(Table { header: header.clone(), rows: Vec::new() });
                    tables.len() - 1
                });
                tables[known].rows.push((row, titled.clone()));
            }
        }
    }
    (tables, others)
}

fn filled(row: &Row) -> impl Iterator<Item = &String> {
    row.iter().filter(|cell| !cell.is_empty())
}

/// A header knows this many of its columns. One alone must be the names.
fn is_header(row: &Row, least: usize) -> bool {
    let known: Vec<_> = filled(row)
        .filter(|cell| !cell.ends_with(':') || least == 1)
        .filter_map(|cell| vocabulary::heading(cell))
        // "Ativo" and "Transferência" stand in pupils' rows too.
        .filter(|meaning| !matches!(meaning, Meaning::Active | Meaning::Left))
        .collect();
    let has_names = known.iter().any(|known| matches!(known, Meaning::Name | Meaning::Surname));
    // An attendance sheet has dates among its headings.
    known.len() >= least && ((has_names && known.len() > 1) || ((has_names || known.len() > 1) && !has_data(row)))
}

fn has_data(row: &Row) -> bool {
    filled(row).any(|cell| vocabulary::is_group(cell) || dates::read(cell).is_some())
}

/// Such as "Alunos transferidos:", and not a count of them.
fn heads_leavers(cell: &str) -> bool {
    vocabulary::says_left(cell) && !cell.contains(char::is_numeric) && cell.split(' ').count() <= 2
}

fn first_header(rows: &[Row]) -> Option<usize> {
    let top = &rows[..rows.len().min(50)];
    // A column in which every row says "Aluno" is not a run of headers.
    let is_repeated = |at: usize| {
        let is_in = |other: &Row| {
            rows[at].iter().zip(other).any(|(ours, theirs)| ours == theirs && vocabulary::heading(ours).is_some())
        };
        rows.get(at + 1).is_some_and(is_in) || at.checked_sub(1).is_some_and(|above| is_in(&rows[above]))
    };
    let full = top.iter().position(|row| is_header(row, 2));
    let leads = |row: &Row| row.iter().take(3).any(|cell| vocabulary::heading(cell) == Some(Meaning::Name));
    // Pupils above the first full header mean that it starts a second list.
    let lone = (0..top.len()).find(|&at| (is_header(&top[at], 1) || leads(&top[at])) && !is_repeated(at));
    match (full, lone) {
        (Some(full), Some(lone)) if lone + 5 < full => Some(lone),
        _ => full.or(lone).or_else(|| unknown_header(rows)),
    }
}

/// A first row with words where all the others have dates.
fn unknown_header(rows: &[Row]) -> Option<usize> {
    let at = titles(rows);
    let (first, rest) = rows[at..].split_first()?;
    let has_no_digits = !first.iter().any(|cell| cell.contains(char::is_numeric));
    let is_above_dates = |(column, cell): (usize, &String)| {
        cell.contains(char::is_alphabetic)
            && rest.iter().take(20).all(|row| row.get(column).is_some_and(|cell| dates::read(cell).is_some()))
    };
    (has_no_digits && !rest.is_empty() && first.iter().enumerate().any(is_above_dates)).then_some(at)
}

/// How many lone cells stand above a list of several columns that has no header.
fn titles(rows: &[Row]) -> usize {
    let is_wide = |row: &Row| filled(row).count() > 1;
    let first = rows.iter().position(is_wide).unwrap_or(0);
    // Where other rows have only a name too, the first may be a pupil.
    let is_table = rows[first..].iter().all(|row| is_wide(row) || !filled(row).any(|cell| vocabulary::is_name(cell)));
    if is_table && first < 8 && rows.len() > 3 * first { first } else { 0 }
}

/// Among pupils, a row is a title only if it starts as one.
fn is_title(row: &Row) -> bool {
    let is_label = |cell: &String| cell.contains(':') || vocabulary::heading(cell).is_some();
    filled(row).count() == 1
        || filled(row).next().is_some_and(is_label)
        || !filled(row).any(|cell| vocabulary::is_name(cell))
}

//! What each column holds, by its heading or else by its cells.

use std::collections::HashSet;

use chrono::{Datelike, Local};
use serde::Serialize;
use ts_rs::TS;

use super::{
    dates,
    sections::Table,
    typed,
    vocabulary::{self, Meaning},
};

/// Rows that are looked at to tell what a column holds.
const SAMPLE: usize = 200;
/// Dates more recent than this many years are of something else than births.
const YOUNGEST: i32 = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "ListColumn")]
pub struct Column {
    pub heading: String,
    /// Its first few cells.
    pub samples: Vec<String>,
    pub meaning: Meaning,
    /// The meaning is only a guess, which someone must confirm.
    pub unsure: bool,
}

pub(super) fn understand(table: &Table) -> Vec<Column> {
    let width = table.rows.iter().map(|(row, _)| row.len()).max().unwrap_or(0);
    let cells: Vec<Vec<&str>> = (0..width)
        .map(|at| {
            table
                .rows
                .iter()
                .filter_map(|(row, _)| row.get(at))
                .filter(|cell| !cell.is_empty())
                .take(SAMPLE)
                .map(String::as_str)
                .collect()
        })
        .collect();
    let mut columns = Vec::new();
    let mut open = Vec::new();
    for (at, cells) in cells.iter().enumerate() {
        let heading = table.header.get(at).cloned().unwrap_or_default();
        let meaning = vocabulary::heading(&heading).filter(|&meaning| fits(meaning, cells));
        open.extend((meaning.is_none() && !cells.is_empty()).then_some(at));
        let samples = cells.iter().take(3).map(|&cell| cell.to_owned()).collect();
        columns.push(Column { heading, samples, meaning: meaning.unwrap_or(Meaning::Ignored), unsure: false });
    }
    doubt_rivals(&mut columns);
    guess_facts(&mut columns, &cells, &open);
    open.retain(|&at| columns[at].meaning == Meaning::Ignored);
    guess_names(&mut columns, &cells, &open, table.rows.len().min(SAMPLE));
    columns
}

fn mostly(cells: &[&str], test: impl Fn(&str) -> bool) -> bool {
    cells.iter().filter(|cell| test(cell)).count() * 2 > cells.len()
}

fn are_names(cells: &[&str]) -> bool {
    let is_code = |cell: &str| cell.matches(char::is_numeric).count() > cell.matches(char::is_alphabetic).count();
    cells.iter().filter(|cell| vocabulary::is_name(typed::unnumbered(cell))).count() * 2 >= cells.len().max(1)
        && !mostly(cells, |cell| is_code(cell) || vocabulary::is_group(cell) || vocabulary::says_left(cell))
}

/// "Aluno" may stand over roll numbers, and "Ano" over 2025.
fn fits(meaning: Meaning, cells: &[&str]) -> bool {
    match meaning {
        Meaning::Name => cells.iter().any(|cell| vocabulary::is_name(typed::unnumbered(cell))),
        Meaning::Year => !mostly(cells, |cell| cell.len() == 4 && cell.parse::<u32>().is_ok()),
        _ => !cells.is_empty(),
    }
}

fn having(columns: &[Column], meaning: Meaning) -> Vec<usize> {
    (0..columns.len()).filter(|&at| columns[at].meaning == meaning).collect()
}

/// Two columns with one heading are lists side by side. With different headings, only one can be meant.
fn doubt_rivals(columns: &mut [Column]) {
    for meaning in [Meaning::Name, Meaning::Group, Meaning::Born] {
        let mut rivals = having(columns, meaning);
        let spare =
            |at: &usize| ["sala", "equipe", "team", "classroom"].contains(&&*columns[*at].heading.to_lowercase());
        let is_whole =
            |at: &usize| ["full", "completo"].iter().any(|word| columns[*at].heading.to_lowercase().contains(word));
        rivals.sort_by_key(|at| (spare(at), !is_whole(at)));
        let Some((&best, others)) = rivals.split_first() else { continue };
        let unsure = others.iter().any(|at| spare(at) == spare(&best) && is_whole(at) == is_whole(&best));
        for &other in others {
            if columns[other].heading != columns[best].heading {
                columns[other].meaning = Meaning::Ignored;
                columns[best].unsure = unsure;
            }
        }
    }
}

fn guess_facts(columns: &mut [Column], cells: &[Vec<&str>], open: &[usize]) {
    let year = |cell: &str| dates::read(cell)?.into_iter().flatten().next().map(|date| date.year());
    let is_birth = |cell: &str| year(cell).is_some_and(|year| year + YOUNGEST <= Local::now().year());
    let is_bare = |at: &usize| columns[*at].heading.is_empty();
    // A bare number may be a date to a spreadsheet, and is more often a roll number.
    let is_number = |cell: &str| cell.parse::<f64>().is_ok();
    let has_no_name = having(columns, Meaning::Name).is_empty();
    let dated = open.iter().filter(|&at| has_no_name || is_bare(at) || vocabulary::is_any_date(&columns[*at].heading));
    let born = dated
        .filter(|&&at| mostly(&cells[at], is_birth))
        .min_by_key(|&&at| (mostly(&cells[at], is_number), year(cells[at][0])));
    let born = born.map(|&at| (at, !is_bare(&at) || mostly(&cells[at], is_number)));
    let group = open.iter().find(|&&at| mostly(&cells[at], vocabulary::is_group)).map(|&at| (at, false));
    let is_sex = |at: &&usize| cells[**at].iter().all(|cell| vocabulary::sex(cell, false).is_some());
    // A column of nothing but M may be the morning shift, and one of F may be absences.
    let varies = |at: usize| cells[at].iter().any(|&cell| cell != cells[at][0] || cell.len() > 1);
    let sex = open.iter().filter(|at| is_bare(at)).find(is_sex).filter(|&&at| varies(at)).map(|&at| (at, false));
    for (meaning, guess) in [(Meaning::Born, born), (Meaning::Group, group), (Meaning::Sex, sex)] {
        if let Some((at, unsure)) = guess.filter(|_| having(columns, meaning).is_empty()) {
            (columns[at].meaning, columns[at].unsure) = (meaning, unsure);
        }
    }
}

fn guess_names(columns: &mut [Column], cells: &[Vec<&str>], open: &[usize], rows: usize) {
    let named = having(columns, Meaning::Name);
    let distinct = |at: usize| cells[at].iter().collect::<HashSet<_>>().len();
    // A column that repeats itself, or is mostly empty, holds a status, a town or a remark.
    let is_candidate = |&at: &usize| are_names(&cells[at]) && (named.is_empty() || columns[at].heading.is_empty());
    let mut found: Vec<_> = open.iter().copied().filter(is_candidate).collect();
    let most = named.iter().chain(&found).map(|&at| distinct(at)).max().unwrap_or(0);
    let are_single = |at: usize| mostly(&cells[at], |cell| !cell.contains(' '));
    let is_whole = named.iter().chain(&found).any(|&at| distinct(at) == most && !are_single(at));
    found.retain(|&at| distinct(at) == most || (cells[at].len() * 2 > rows && (!is_whole || distinct(at) * 3 > most)));
    let all: Vec<_> = named.iter().chain(&found).copied().collect();
    match all[..] {
        _ if found.is_empty() => {}
        [only] => columns[only].meaning = Meaning::Name,
        [first, second, ..] => {
            (columns[first].meaning, columns[first].unsure) = (Meaning::Name, true);
            let is_split = are_single(first) || are_single(second);
            (columns[second].meaning, columns[second].unsure) =
                (if is_split { Meaning::Surname } else { Meaning::Ignored }, true);
        }
        [] => {}
    }
}

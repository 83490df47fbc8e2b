//! The pupils in a class list, and what must be asked before they are believed.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use tabuleiro_words::{Language, fold};
use ts_rs::TS;

use super::{
    columns::{self, Column},
    dates::{self, DateOrder, Readings},
    error::ListError,
    sections::{self, Table},
    sheets::{self, Row},
    typed,
    vocabulary::{self, Meaning},
};
use crate::member::{Details, MAX_TEXT, tidy};

/// Different headers in one file.
const MAX_TABLES: usize = 200;

/// What to do with one pupil.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "ListChoice")]
pub enum Choice {
    Add,
    /// Give the member who is this pupil the list's group, birth date and sex.
    Update,
    Archive,
    Skip,
}

/// What someone has said about a list after seeing how it was read.
#[derive(Clone, Debug, Default, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "ListAnswers")]
pub struct Answers {
    /// The meaning of each column, by the number of its table.
    pub columns: HashMap<usize, Vec<Meaning>>,
    /// The same for every other table, unless it is empty.
    #[serde(skip)]
    pub all_columns: Vec<Meaning>,
    pub dates: Option<DateOrder>,
    /// For the pupils who have none.
    pub group: String,
    /// For every pupil who may be a member with the same name.
    pub namesakes: Option<Choice>,
    /// By the pupil's place in the list.
    pub pupils: HashMap<usize, Choice>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pupil {
    pub details: Details,
    pub has_left: bool,
    /// What stood where the birth date should be, if that was no date.
    pub bad_date: Option<String>,
}

/// The list has dates such as 03/04/2014, and nothing in it proves their order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct DateQuestion {
    pub example: String,
    /// `None` if someone must say. Until then the dates are read day first.
    pub order: Option<DateOrder>,
}

#[derive(Clone, Debug, Default)]
pub struct ClassList {
    /// The columns under each different header.
    pub tables: Vec<Vec<Column>>,
    pub pupils: Vec<Pupil>,
    /// The lines that were not taken for pupils: titles, totals and the like.
    pub skipped: Vec<String>,
    pub dates: Option<DateQuestion>,
}

impl ClassList {
    /// `language` is the reader's: in Portuguese, a list with no English headings has its days first.
    pub fn read(bytes: &[u8], answers: &Answers, language: Language) -> Result<ClassList, ListError> {
        let (tables, others) = sections::tables(sheets::read(bytes)?);
        match tables.len() {
            0 => return Err(ListError::Empty),
            1..=MAX_TABLES => {}
            _ => return Err(ListError::TooLarge),
        }
        let mut list = ClassList { skipped: others.iter().map(line).collect(), ..ClassList::default() };
        let mut births = Vec::new();
        for (number, table) in tables.iter().enumerate() {
            let mut columns = columns::understand(table);
            let told = answers.columns.get(&number).unwrap_or(&answers.all_columns);
            for (at, column) in columns.iter_mut().enumerate().filter(|_| !told.is_empty()) {
                (column.meaning, column.unsure) = (told.get(at).copied().unwrap_or(Meaning::Ignored), false);
            }
            list.add(table, &columns, &answers.group, &mut births);
            list.tables.push(columns);
        }
        let mut headings = tables.iter().flat_map(|table| &table.header).peekable();
        let is_portuguese = if headings.peek().is_some() {
            headings.any(|heading| vocabulary::is_portuguese(heading))
        } else {
            language == Language::Portuguese
        };
        list.read_births(&births, answers.dates, is_portuguese);
        Ok(list)
    }

    pub fn has_questions(&self) -> bool {
        self.tables.iter().flatten().any(|column| column.unsure)
            || self.dates.as_ref().is_some_and(|it| it.order.is_none())
    }

    /// `births` gains the text of each pupil's birth date, since the whole list decides how they are read.
    fn add<'a>(&mut self, table: &'a Table, columns: &[Column], usual_group: &str, births: &mut Vec<&'a str>) {
        // Lists side by side each start at a column of names.
        let mut starts: Vec<_> =
            (0..columns.len()).filter(|&at| columns[at].meaning == Meaning::Name).skip(1).collect();
        starts.insert(0, 0);
        let is_h =
            |(cell, column): (&String, &Column)| column.meaning == Meaning::Sex && cell.eq_ignore_ascii_case("h");
        let m_is_female = table.rows.iter().any(|(row, _)| row.iter().zip(columns).any(is_h));
        for (row, titled) in &table.rows {
            let before = self.pupils.len();
            for (block, &start) in starts.iter().enumerate() {
                let end = starts.get(block + 1).copied().unwrap_or(columns.len());
                let cells =
                    || row.iter().zip(columns).take(end).skip(start).map(|(cell, it)| (cell.as_str(), it.meaning));
                let cell = |wanted| cells().find(|&(_, meaning)| meaning == wanted).map_or("", |(cell, _)| cell);
                let (name, remark) = name_of(cell(Meaning::Name), cell(Meaning::Surname), cell(Meaning::ChosenName));
                let is_total = cells().any(|(cell, _)| fold(cell).split([' ', ':']).next() == Some("total"));
                if !vocabulary::is_name(&name) || is_total || name.chars().count() > MAX_TEXT {
                    continue;
                }
                let says_left = |(cell, column): (&String, &Column)| match column.meaning {
                    Meaning::Active => vocabulary::says_no(cell) || vocabulary::says_left(cell),
                    Meaning::Left => {
                        cell.contains(char::is_alphanumeric) && !vocabulary::says_no(cell) && fold(cell) != "n/a"
                    }
                    Meaning::Name | Meaning::Surname | Meaning::ChosenName => false,
                    Meaning::Ignored => vocabulary::says_left(cell) && vocabulary::is_remarks(&column.heading),
                    _ => vocabulary::says_left(cell),
                };
                let is_said = row.iter().zip(columns).take(end).skip(start).any(says_left);
                let has_left = titled.has_left || is_said || vocabulary::says_left(&remark);
                let titled = titled.group.as_deref().filter(|_| starts.len() == 1).unwrap_or_default();
                let own = group_of(cell(Meaning::Year), cell(Meaning::Group));
                let group =
                    [&own, titled, usual_group].map(tidy).into_iter().find(|it| it.contains(char::is_alphanumeric));
                let group = group.map(|group| group.chars().take(MAX_TEXT).collect());
                let details =
                    Details { name, group, born: None, sex: vocabulary::sex(cell(Meaning::Sex), m_is_female) };
                self.pupils.push(Pupil { details, has_left, bad_date: None });
                births.push(cell(Meaning::Born));
            }
            // A roll number with nothing beside it is not worth telling.
            if self.pupils.len() == before && row.iter().any(|cell| cell.contains(char::is_alphabetic)) {
                self.skipped.push(line(row));
            }
        }
    }

    fn read_births(&mut self, texts: &[&str], told: Option<DateOrder>, is_portuguese: bool) {
        let readings: Vec<Option<Readings>> = texts.iter().map(|text| dates::read(text)).collect();
        let proven = dates::proven_order(&readings.iter().flatten().copied().collect::<Vec<_>>());
        let is_open =
            |readings: &Option<Readings>| matches!(readings, Some([Some(first), Some(second)]) if first != second);
        let order = proven.or(told).or(is_portuguese.then_some(DateOrder::DayFirst));
        let open = readings.iter().position(is_open).filter(|_| proven.is_none());
        self.dates = open.map(|at| DateQuestion { example: texts[at].to_owned(), order });
        for ((pupil, readings), text) in self.pupils.iter_mut().zip(readings).zip(texts) {
            let [day_first, month_first] = readings.unwrap_or_default();
            let is_month_first = order == Some(DateOrder::MonthFirst);
            pupil.details.born = if is_month_first { month_first.or(day_first) } else { day_first.or(month_first) };
            pupil.bad_date = (readings.is_none() && text.contains(char::is_numeric)).then(|| (*text).to_owned());
        }
    }
}

fn line(row: &Row) -> String {
    row.iter().filter(|cell| !cell.is_empty()).cloned().collect::<Vec<_>>().join(" · ")
}

/// The name in its spoken order, and any remark that followed it, as in `Sá, Ana (transferida)`.
fn name_of(name: &str, surname: &str, chosen: &str) -> (String, String) {
    let name = if vocabulary::is_name(chosen) { chosen } else { name };
    let name = if vocabulary::is_group(name) { name } else { typed::unnumbered(name) };
    let (name, remark) = name.split_once('(').or(name.split_once(" - ")).unwrap_or((name, ""));
    let name = name.trim_end_matches([' ', '*', ',', ';']);
    let is_suffix = |text: &str| ["jr", "jr.", "junior", "filho", "neto", "ii", "iii"].contains(&&*fold(text));
    let whole = match name.split_once(',') {
        Some((last, first)) if !is_suffix(first) => format!("{first} {last}"),
        _ if name == chosen || (name.contains(' ') && name.ends_with(surname)) => name.to_owned(),
        _ => format!("{name} {surname}"),
    };
    (tidy(&whole), remark.to_owned())
}

/// `5º ano` and `A` make `5º ano A`. A group that has a number needs no year.
fn group_of(year: &str, group: &str) -> String {
    if group.contains(char::is_numeric) { group.to_owned() } else { format!("{year} {group}") }
}

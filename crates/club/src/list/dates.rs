//! Birth dates in their usual spellings.

use chrono::{Datelike, Days, Local, NaiveDate};
use serde::{Deserialize, Serialize};
use tabuleiro_words::fold;
use ts_rs::TS;

const MONTHS: [&str; 12] = [
    "janeiro january",
    "fevereiro february",
    "marco march",
    "abril april",
    "maio may",
    "junho june",
    "julho july",
    "agosto august",
    "setembro september",
    "outubro october",
    "novembro november",
    "dezembro december",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum DateOrder {
    DayFirst,
    MonthFirst,
}

/// What a text means in each [`DateOrder`]. At least one is a real day, and they are equal if order does not matter.
pub(super) type Readings = [Option<NaiveDate>; 2];

pub(super) fn read(text: &str) -> Option<Readings> {
    if text.len() > 60 || !text.contains(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let text = fold(text);
    // A time of day starts with the number before the first colon.
    let text = text.split_once(':').map_or(&*text, |(before, _)| before.trim_end_matches(|c: char| c.is_ascii_digit()));
    let numbers: Vec<_> = text.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty()).collect();
    let month = text.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| word.len() >= 3).find_map(|word| {
        MONTHS
            .iter()
            .position(|names| names.split(' ').any(|name| name.starts_with(word)))
            .map(|at| (at + 1).to_string())
    });
    let either = |first, second, year| [day(year, second, first), day(year, first, second)];
    let readings = match (&numbers[..], month) {
        (&[year, date], Some(month)) if year.len() == 4 => [day(year, &month, date); 2],
        (&[date, year], Some(month)) => [day(year, &month, date); 2],
        (_, Some(_)) => return None,
        (&[year, month, date], _) if year.len() == 4 => [day(year, month, date); 2],
        (&[first, second, year], _) => either(first, second, year),
        (&[all], _) if all == text && all.len() == 8 => {
            day(&all[..4], &all[4..6], &all[6..]).map_or(either(&all[..2], &all[2..4], &all[4..]), |day| [Some(day); 2])
        }
        (&[days] | &[days, _], _) if days.len() == 5 && text.split(['.', ',']).next() == Some(days) => {
            [serial(days); 2]
        }
        _ => return None,
    };
    readings.iter().any(Option::is_some).then_some(readings)
}

/// A spreadsheet's count of days.
fn serial(days: &str) -> Option<NaiveDate> {
    NaiveDate::from_ymd_opt(1899, 12, 30)?.checked_add_days(Days::new(days.parse().ok()?)).filter(is_past)
}

fn day(year: &str, month: &str, day: &str) -> Option<NaiveDate> {
    let year = match (year.len(), year.parse().ok()?) {
        (2, year) if 2000 + year <= Local::now().year() => 2000 + year,
        (2, year) => 1900 + year,
        (_, year) => year,
    };
    NaiveDate::from_ymd_opt(year, month.parse().ok()?, day.parse().ok()?).filter(is_past)
}

fn is_past(day: &NaiveDate) -> bool {
    day.year() > 1900 && *day <= Local::now().date_naive()
}

/// The order that these dates prove, unless they prove none or both.
pub(super) fn proven_order(dates: &[Readings]) -> Option<DateOrder> {
    match [1, 0].map(|other| dates.iter().any(|readings| readings[other].is_none())) {
        [true, false] => Some(DateOrder::DayFirst),
        [false, true] => Some(DateOrder::MonthFirst),
        _ => None,
    }
}

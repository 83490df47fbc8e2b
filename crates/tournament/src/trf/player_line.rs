//! Record 001: a player and their rounds.
//!
//! Programs that count bytes, long names and e-mail all move the columns. So the points are found first, the rest is
//! read from there, and a line whose spacing is lost altogether is read word by word.

use super::file::{Player, Problem};
use crate::model::{Colour, MAX_ROUNDS};

/// Where the points end, counted from 0.
const POINTS_END: usize = 84;
const TITLES: [&str; 14] = ["GM", "IM", "WGM", "FM", "WIM", "CM", "WFM", "WCM", "g", "m", "f", "wg", "wm", "wf"];

#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    pub(super) opponent: Option<usize>,
    pub(super) colour: Option<Colour>,
    /// In capitals.
    pub(super) result: Option<char>,
    /// Whether the cell has anything in it.
    pub(super) is_filled: bool,
}

pub(super) struct PlayerLine {
    pub(super) line: usize,
    pub(super) player: Player,
    pub(super) points: Option<f64>,
    pub(super) entries: Vec<Entry>,
}

pub(super) fn decimal(text: &str) -> Option<f64> {
    text.trim().replace(',', ".").parse().ok().filter(|number: &f64| (0.0..10_000.0).contains(number))
}

/// Some columns of a line, trimmed.
pub(super) fn columns(line: &[char], start: usize, end: usize) -> String {
    line.iter().take(end).skip(start).collect::<String>().trim().to_owned()
}

fn are_blank(line: &[char], columns: impl IntoIterator<Item = usize>) -> bool {
    columns.into_iter().all(|at| line.get(at).is_none_or(|&c| c == ' '))
}

pub(super) fn read(number: usize, text: &str) -> Result<PlayerLine, Problem> {
    let line: Vec<_> = text.chars().collect();
    if line.len() > 200 + 20 * MAX_ROUNDS {
        return Err(Problem::TooLarge);
    }
    let is_points = |&end: &usize| {
        matches!(line[..end], [.., '0'..='9', '.' | ',', '0' | '5'])
            && are_blank(&line, [end])
            && line[..end - 2].iter().rev().find(|c| !c.is_ascii_digit()) == Some(&' ')
    };
    let in_place = are_blank(&line, [79, POINTS_END]) && decimal(&columns(&line, 80, POINTS_END)).is_some();
    let found = (8..=line.len()).rfind(is_points).filter(|&end| !(in_place && end < POINTS_END - 1));
    let end = found.unwrap_or(POINTS_END).min(line.len());
    let rounds = |end: usize| by_columns(line.get(end..).unwrap_or_default());
    let entries = rounds(end).or_else(|fault| {
        rounds(POINTS_END).ok().filter(|_| in_place).or_else(|| by_words(&line[end..])).ok_or(fault)
    })?;
    let start = match found {
        Some(_) => line[..end].iter().rposition(|&c| c == ' ').unwrap_or(0),
        None if line.len() <= 80 || in_place || are_blank(&line, 80..POINTS_END) => line.len().min(80),
        None => return Err(Problem::Value { record: "001".to_owned(), text: columns(&line, 80, POINTS_END) }),
    };
    let head = &line[..start];
    let player = head_by_columns(head, POINTS_END).filter(|_| in_place || found.is_none());
    let player =
        player.or_else(|| head_by_columns(head, found?)).or_else(|| head_by_words(head)).ok_or(Problem::NoNumber)?;
    // Without points or columns to go by, rounds would pass for a part of the name.
    if found.is_none() && by_words(&head[head.len().saturating_sub(6)..]).is_some_and(|entries| !entries.is_empty()) {
        return Err(Problem::Value { record: "001".to_owned(), text: columns(head, 4, 80) });
    }
    Ok(PlayerLine { line: number, player, points: decimal(&columns(&line, start, end)), entries })
}

fn entry(opponent: &str, colour: &str, result: &str) -> Option<Entry> {
    Some(Entry {
        is_filled: [opponent, colour, result] != [""; 3],
        opponent: Some(if opponent.is_empty() { 0 } else { opponent.parse().ok()? }).filter(|&number| number > 0),
        colour: match colour {
            "w" | "W" => Some(Colour::White),
            "b" | "B" => Some(Colour::Black),
            "-" | "" => None,
            _ => return None,
        },
        result: match result.to_ascii_uppercase().as_str() {
            "" | "*" | "?" => None,
            "½" => Some('='),
            result => Some(result.parse().ok().filter(|&result| "1=0WDL+-UFHZ".contains(result))?),
        },
    })
}

/// The tail begins after the points, with the place.
fn by_columns(tail: &[char]) -> Result<Vec<Entry>, Problem> {
    let cell = |(round, cell): (usize, &[char])| {
        let read = entry(&columns(cell, 2, 6), &columns(cell, 7, 8), &columns(cell, 9, 10));
        read.filter(|_| are_blank(cell, [0, 1, 6, 8]))
            .ok_or_else(|| Problem::Cell { round, text: columns(cell, 0, 10) })
    };
    if columns(tail, 0, 5).contains(' ') {
        return Err(Problem::Cell { round: 1, text: columns(tail, 0, 15) });
    }
    (1..).zip(tail.get(5..).unwrap_or_default().chunks(10)).map(cell).collect()
}

fn by_words(tail: &[char]) -> Option<Vec<Entry>> {
    let tail: String = tail.iter().collect();
    let words: Vec<_> = tail.split_whitespace().collect();
    let (place, cells) = words.split_at(words.len() % 3);
    let is_place = matches!(place, [] | [_]) && place.iter().all(|place| place.parse::<usize>().is_ok());
    cells.chunks(3).map(|cell| entry(cell[0], cell[1], cell[2])).collect::<Option<_>>().filter(|_| is_place)
}

fn sex(letter: &str) -> Option<bool> {
    ["m", "w", "f"].iter().position(|known| letter.eq_ignore_ascii_case(known)).map(|at| at > 0)
}

/// The name takes up whatever the points' end says that the line has gained or lost.
fn head_by_columns(head: &[char], points_end: usize) -> Option<Player> {
    let name_end = points_end.checked_sub(37).filter(|&end| end > 14)?;
    let after = |start, end| columns(head, name_end + start, name_end + end);
    let rating = after(1, 5);
    if !are_blank(head, [3, 8, 13, name_end, name_end + 5]) || !rating.chars().all(|c| c.is_ascii_digit() || c == '-') {
        return None;
    }
    let (birth_year, birthday) = birth(&after(22, 32));
    Some(Player {
        listed_as: columns(head, 4, 8).parse().ok().filter(|&number| number > 0)?,
        is_female: sex(&columns(head, 9, 10)),
        title: columns(head, 10, 13),
        name: columns(head, 14, name_end),
        rating: rating.parse().ok().filter(|&rating| rating > 0),
        federation: after(6, 9),
        id: after(10, 21),
        birth_year,
        birthday,
        group: None,
    })
}

fn head_by_words(head: &[char]) -> Option<Player> {
    let head: String = head.iter().collect();
    let mut words = head.split_whitespace().skip(1).peekable();
    let listed_as = words.next()?.parse().ok().filter(|&number| number > 0)?;
    // A title of three letters touches the sex.
    let is_both = |word: &&str| {
        word.len() == 4
            && word.split_at_checked(1).is_some_and(|(letter, title)| sex(letter).is_some() && TITLES.contains(&title))
    };
    let (letter, title) = words.next_if(is_both).map(|word| word.split_at(1)).unwrap_or_else(|| {
        (
            words.next_if(|word| sex(word).is_some()).unwrap_or_default(),
            words.next_if(|word| TITLES.contains(word)).unwrap_or_default(),
        )
    });
    let (is_female, title) = (sex(letter), title.to_owned());
    let words: Vec<_> = words.collect();
    let is_figure = |word: &&str| word.len() >= 3 && word.starts_with(|c: char| c.is_ascii_digit()) || *word == "0";
    let (name, facts) = words.split_at(words.iter().position(is_figure).unwrap_or(words.len()));
    let rating = facts.first().and_then(|word| word.parse().ok()).filter(|rating| (1..4000).contains(rating));
    let (birth_year, birthday) = birth(facts.last().filter(|word| word.len() > 4).unwrap_or(&""));
    Some(Player {
        listed_as,
        is_female,
        title,
        name: name.join(" "),
        rating,
        birth_year,
        birthday,
        ..Player::default()
    })
}

/// Where the day cannot be told from the month, only the year is kept.
fn birth(text: &str) -> (Option<u16>, Option<(u8, u8)>) {
    let parts: Vec<u16> = text.split(['/', '.', '-', ' ']).filter_map(|part| part.parse().ok()).collect();
    let (year, month, day) = match parts[..] {
        [year @ 1800..=2200, month, day] => (year, month, day),
        [day @ 13..=31, month, year @ 1800..=2200] | [month, day @ 13..=31, year @ 1800..=2200] => (year, month, day),
        [year @ 1800..=2200, ..] | [.., year @ 1800..=2200] => (year, 0, 0),
        _ => return (None, None),
    };
    (Some(year), ((1..=12).contains(&month) && (1..=31).contains(&day)).then_some((month as u8, day as u8)))
}

//! The standings for people and for spreadsheets.

use std::io::{self, Write};

use tabuleiro_console::front::half_points;
use tabuleiro_files::{Cell, CsvWriter};
use tabuleiro_words::{Language, quoted, say};
use textwrap::core::display_width;

use crate::standings::Standing;

const COLUMNS: [&str; 11] =
    ["rank", "player", "games", "score", "wins", "draws", "losses", "faults", "rating", "margin", "title"];

pub(crate) fn cross_table(standings: &[Standing], language: Language) -> String {
    let titles = ["arena-player", "arena-score", "arena-games", "arena-rating"].map(|key| say!(language, key));
    let heading =
        [String::new()].into_iter().chain(titles).chain((1..=standings.len()).map(|rank| rank.to_string())).collect();
    let row = |standing: &Standing| -> Vec<String> {
        let score = half_points(standing.score as f32);
        let rating = format!("{} ± {}", standing.rating, standing.margin);
        let against =
            standing.against.iter().map(|score| score.map_or("-".to_owned(), |score| half_points(score as f32)));
        [standing.place.to_string(), quoted(&standing.title), score, standing.games.to_string(), rating]
            .into_iter()
            .chain(against)
            .collect()
    };
    let rows: Vec<Vec<String>> = [heading].into_iter().chain(standings.iter().map(row)).collect();
    let widths: Vec<_> = (0..rows[0].len())
        .map(|column| rows.iter().map(|row| display_width(&row[column])).max().unwrap_or(0))
        .collect();
    let cell = |(column, text): (usize, &String)| {
        let padding = " ".repeat(widths[column] - display_width(text));
        if column == 1 { format!("{text}{padding}") } else { format!("{padding}{text}") }
    };
    rows.iter().map(|row| row.iter().enumerate().map(cell).collect::<Vec<_>>().join("  ") + "\n").collect()
}

/// Like JSON's keys, the headings are never translated.
pub fn write_csv(out: impl Write, standings: &[Standing], language: Language) -> io::Result<()> {
    let mut csv = CsvWriter::new(out, language)?;
    csv.write_row(COLUMNS.map(Cell::Text))?;
    let count = |count: usize| Cell::Whole(count as i64);
    for row in standings {
        csv.write_row([
            count(row.place),
            Cell::Text(&row.name),
            count(row.games),
            Cell::Decimal(row.score),
            count(row.wins),
            count(row.draws),
            count(row.losses),
            count(row.faults),
            Cell::Whole(row.rating.into()),
            Cell::Whole(row.margin.into()),
            Cell::Text(&row.title),
        ])?;
    }
    csv.finish()
}

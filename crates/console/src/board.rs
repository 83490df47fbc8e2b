//! A board as lines of text. Every highlight is a pair of brackets as well as a colour.

use std::collections::BTreeMap;

use anstyle::{Ansi256Color, Style};
use tabuleiro_host::protocol::{ExactValue, View};
use tabuleiro_rules::{Move, Side, Square};
use tabuleiro_words::Language;

use crate::front::{self, Look, Mark};

/// Columns for a square, and for the rank numbers and frame around a board.
const SQUARE: usize = 3;
const MARGIN: usize = 5;

pub(crate) struct Board<'a> {
    pub(crate) view: &'a View,
    pub(crate) bottom: Side,
    /// The moves of the piece that the player has picked up.
    pub(crate) selected: &'a [Move],
    pub(crate) values: &'a BTreeMap<Move, ExactValue>,
    pub(crate) look: Look,
    pub(crate) language: Language,
}

/// The backgrounds of a light and a dark square.
fn backgrounds(mark: Mark) -> [u8; 2] {
    match mark {
        Mark::None => [223, 137],
        Mark::LastMove => [186, 143],
        Mark::Converted => [183, 140],
        Mark::Check => [210, 210],
        Mark::Selected => [114, 114],
        Mark::Destination => [151, 108],
    }
}

impl Board<'_> {
    pub(crate) fn width(&self) -> usize {
        MARGIN + SQUARE * usize::from(self.view.size)
    }

    /// A board wider than the terminal is drawn in strips, one under the other.
    pub(crate) fn lines(&self) -> Vec<String> {
        let [files, ranks] = front::files_and_ranks(self.view.size, self.bottom);
        let per_strip = (self.look.width.saturating_sub(MARGIN) / SQUARE).max(9);
        files.chunks(per_strip).flat_map(|files| self.strip(files, &ranks)).collect()
    }

    fn strip(&self, files: &[u8], ranks: &[u8]) -> Vec<String> {
        // In colour the squares show where the board ends; without it a frame does.
        let (edge, rule) = if self.look.colour {
            (' ', None)
        } else {
            ('|', Some(format!("   +{}+", "-".repeat(SQUARE * files.len()))))
        };
        let rows = ranks.iter().map(|&rank| {
            let squares: String = files.iter().map(|&file| self.square(Square::new(file, rank))).collect();
            format!("{:>2} {edge}{squares}{edge}", rank + 1)
        });
        let names: String = files.iter().map(|&file| format!(" {:2}", Square::new(file, 0).file_name())).collect();
        rule.clone().into_iter().chain(rows).chain(rule).chain([format!("    {names} ")]).collect()
    }

    fn square(&self, square: Square) -> String {
        let mark = Mark::of(square, self.view, self.selected);
        let piece = self.view.board.get(&square);
        let [left, right] = mark.brackets();
        let text = match piece {
            Some(&piece) => format!("{left}{}{right}", self.look.pieces.symbol(piece, self.language)),
            None if mark == Mark::Destination => {
                let value =
                    self.selected.iter().find(|next| next.to() == square).and_then(|next| self.values.get(next));
                format!("{:^3}", value.map_or("*".to_owned(), |exact| self.language.short_value(exact)))
            }
            None => format!("{left}{}{right}", if square.is_dark() && !self.look.colour { '.' } else { ' ' }),
        };
        if !self.look.colour {
            return text;
        }
        // Both colours are fixed, so the board looks the same on light and dark terminals.
        let ink = match piece {
            Some(sign) if sign.role().is_none() => [18, 88][sign.side().index()],
            _ => 16,
        };
        let background = Ansi256Color(backgrounds(mark)[usize::from(square.is_dark())]);
        let style = Style::new().bold().fg_color(Some(Ansi256Color(ink).into())).bg_color(Some(background.into()));
        format!("{style}{text}{style:#}")
    }
}

//! Draws a board as large as fits, and scrolls one that does not.
//!
//! In colour it is made of dots, two to a character, so a square two rows tall can still have its piece in the middle.

use std::collections::BTreeMap;

use ratatui::{
    layout::{Rect, Size},
    style::{Color, Style},
};
use tabuleiro_console::front::{self, Mark, Pieces};
use tabuleiro_host::protocol::{ExactValue, View};
use tabuleiro_rules::{Move, Side, Square};

use super::{
    art,
    canvas::{Canvas, width},
    input::Command,
    theme::{FAINT, PLAIN, STRONG, Theme},
};

/// Columns for the rank numbers.
const GUTTER: u16 = 3;

pub(super) struct Board<'a> {
    pub(super) view: &'a View,
    pub(super) bottom: Side,
    pub(super) selected: &'a [Move],
    pub(super) cursor: Option<Square>,
    pub(super) values: &'a BTreeMap<Move, ExactValue>,
    pub(super) pieces: Pieces,
}

/// How large the squares are, and how many are in view.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    /// In dots.
    square: [u16; 2],
    shown: [u16; 2],
    /// Without colour, lines tell the squares apart.
    has_grid: bool,
}

/// The part of a large board that is in view.
#[derive(Default)]
pub(super) struct Window {
    /// Squares hidden to the left, and above.
    pub(super) hidden: [usize; 2],
    /// A square to bring into view.
    pub(super) follow: Option<Square>,
}

impl Scale {
    pub(super) fn fitting(view: &View, room: Size, theme: Theme, pieces: Pieces) -> Scale {
        let size = u16::from(view.size);
        let has_figures = view.has_figures();
        let has_grid = theme == Theme::NoColour;
        let mut squares = if has_grid { vec![[4, 4], [6, 4], [8, 8], [12, 12]] } else { vec![[5, 4], [7, 6]] };
        if !has_grid && (pieces == Pieces::Unicode || !has_figures) {
            // The small figures are an odd number of dots wide.
            squares.extend((art::LEAST..=20).step_by(2).map(|tall| [tall + u16::from(has_figures && tall < 16), tall]));
        }
        let scales = squares.into_iter().rev().map(|square| Scale { square, shown: [size; 2], has_grid });
        let fits = |scale: &Scale| scale.size().width <= room.width && scale.size().height <= room.height;
        scales.into_iter().find(fits).unwrap_or_else(|| {
            let shown = [room.width.saturating_sub(GUTTER) / 3, room.height.saturating_sub(1)];
            Scale { square: [3, 2], shown: shown.map(|count| count.min(size)), has_grid: false }
        })
    }

    /// With the coordinates.
    pub(super) fn size(self) -> Size {
        let wide = GUTTER + self.square[0] * self.shown[0] + u16::from(self.has_grid);
        Size::new(wide, self.square[1] / 2 * self.shown[1] + u16::from(self.is_shifted()) + 1)
    }

    /// Whether the squares begin halfway down a row.
    fn is_shifted(self) -> bool {
        self.has_grid || self.square[1] == 4
    }

    fn has_art(self) -> bool {
        !self.has_grid && self.square[1] >= art::LEAST
    }
}

impl Window {
    fn cut(&mut self, mut lines: [Vec<u8>; 2], shown: [u16; 2]) -> [Vec<u8>; 2] {
        let wanted = self.follow.take().map(|square| [square.file(), square.rank()]);
        for (axis, line) in lines.iter_mut().enumerate() {
            let hidden = &mut self.hidden[axis];
            let shown = usize::from(shown[axis]);
            if let Some(at) = wanted.and_then(|wanted| line.iter().position(|&each| each == wanted[axis])) {
                // Its neighbours come into view with it.
                *hidden = (*hidden).min(at.saturating_sub(2)).max((at + 3).saturating_sub(shown));
            }
            *hidden = (*hidden).min(line.len() - shown);
            *line = line[*hidden..][..shown].to_vec();
        }
        lines
    }
}

impl Board<'_> {
    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, scale: Scale, window: &mut Window) {
        let [files, ranks] = window.cut(front::files_and_ranks(self.view.size, self.bottom), scale.shown);
        let wide = scale.square[0];
        let tall = scale.square[1] / 2;
        let shift = u16::from(scale.is_shifted());
        let left = area.x + GUTTER;
        let middle = (tall - 1 + shift) / 2;
        let label = |is_at_cursor: bool| if is_at_cursor { STRONG } else { FAINT };
        if scale.has_grid {
            draw_grid(
                canvas,
                Rect { x: left, width: area.width - GUTTER, height: area.height - 1, ..area },
                [wide, tall],
            );
        }
        for (y, &rank) in (area.y..).step_by(tall.into()).zip(&ranks) {
            let style = label(self.cursor.is_some_and(|cursor| cursor.rank() == rank));
            canvas.text(Rect::new(area.x, y + middle, 2, 1), &format!("{:>2}", rank + 1), style);
            for (x, &file) in (left..).step_by(wide.into()).zip(&files) {
                self.draw_square(canvas, Square::new(file, rank), Rect::new(x, y, wide, tall), scale);
            }
        }
        for (x, &file) in (left..).step_by(wide.into()).zip(&files) {
            let style = label(self.cursor.is_some_and(|cursor| cursor.file() == file));
            canvas.text(Rect::new(x + wide / 2, area.bottom() - 1, 2, 1), &Square::new(file, 0).file_name(), style);
        }
        self.draw_arrows(canvas, area, scale, window);
    }

    /// Shows on which sides there is more board.
    fn draw_arrows(&self, canvas: &mut Canvas<'_>, area: Rect, scale: Scale, window: &Window) {
        let goes_on = |axis: usize| window.hidden[axis] + usize::from(scale.shown[axis]) < self.view.size.into();
        for (is_more, arrow, x, y) in [
            (window.hidden[0] > 0, "←", area.x + 2, area.bottom() - 1),
            (goes_on(0), "→", area.right(), area.bottom() - 1),
            (window.hidden[1] > 0, "↑", area.right(), area.y),
            (goes_on(1), "↓", area.right(), area.bottom() - 2),
        ] {
            if is_more {
                canvas.text(Rect::new(x, y, 1, 1), arrow, canvas.theme.accent());
            }
        }
    }

    fn draw_square(&self, canvas: &mut Canvas<'_>, square: Square, area: Rect, scale: Scale) {
        let theme = canvas.theme;
        let language = canvas.language;
        let mark = self.mark(square);
        let piece = self.view.board.get(&square).copied();
        let is_at_cursor = self.cursor == Some(square);
        let has_colour = theme != Theme::NoColour;
        let shift = u16::from(scale.is_shifted());
        let ink = piece.map_or(theme.note(), |piece| theme.piece(piece));
        let paper =
            if is_at_cursor { theme.cursor() } else { theme.square(self.view.has_figures(), mark, square.is_dark()) };
        let value = self.selected.iter().find(|next| next.to() == square).and_then(|next| self.values.get(next));
        let is_inked = |dot| match piece {
            Some(piece) => art::covers(piece, dot, scale.square),
            None => mark == Mark::Destination && value.is_none() && art::is_in_spot(dot, scale.square),
        };
        canvas.spots.add(area, Command::Square(square));
        if has_colour {
            let [wide, tall] = scale.square;
            for (x, y) in (0..wide).flat_map(|x| (0..tall).map(move |y| (x, y))) {
                let colour = if scale.has_art() && is_inked([x, y]) { ink } else { paper };
                paint_dot(canvas, area.x + x, 2 * area.y + shift + y, colour);
            }
        }

        // In colour, only check and conversion also get brackets.
        let is_bracketed = !has_colour || matches!(mark, Mark::Check | Mark::Converted);
        let [left, right] = if is_bracketed { mark.brackets() } else { Mark::None.brackets() };
        let text = match piece {
            _ if scale.has_art() && value.is_none() => return,
            Some(piece) if has_colour => format!("{left}{}{right}", self.pieces.solid(piece, language)),
            Some(piece) => format!("{left}{}{right}", self.pieces.symbol(piece, language)),
            None if let Some(exact) = value => format!("{:^3}", language.short_value(exact)),
            None if mark == Mark::Destination => if has_colour { " • " } else { " * " }.to_owned(),
            None => format!("{left}{}{right}", if square.is_dark() && !has_colour { '·' } else { ' ' }),
        };
        let style = match has_colour {
            true => Style::new().fg(ink).bg(paper).bold(),
            false if is_at_cursor => STRONG.reversed(),
            false if piece.is_some() || mark != Mark::None => STRONG,
            false => PLAIN,
        };
        let (x, y) = (area.x + area.width / 2 - 1, area.y + (area.height - 1 + shift) / 2);
        canvas.text(Rect::new(x, y, width(&text), 1), &text, style);
    }

    /// With the cursor on a destination, what that move would convert is marked too.
    fn mark(&self, square: Square) -> Mark {
        let aimed = self.selected.iter().find(|next| Some(next.to()) == self.cursor);
        match aimed.and_then(|next| self.view.conversions.get(next)) {
            Some(converted) if converted.contains(&square) => Mark::Converted,
            _ => Mark::of(square, self.view, self.selected),
        }
    }
}

/// Upper dots must be painted before lower ones.
fn paint_dot(canvas: &mut Canvas<'_>, x: u16, y: u16, colour: Color) {
    let Some(cell) = canvas.buffer.cell_mut((x, y / 2)) else { return };
    if y.is_multiple_of(2) {
        cell.set_char('▀').set_fg(colour);
    } else if cell.fg == colour {
        cell.set_char(' ').set_bg(colour);
    } else {
        let upper = cell.fg;
        cell.set_char('▄').set_fg(colour).set_bg(upper);
    }
}

fn draw_grid(canvas: &mut Canvas<'_>, area: Rect, [wide, tall]: [u16; 2]) {
    const JOINTS: [[&str; 3]; 3] = [["┌", "┬", "┐"], ["├", "┼", "┤"], ["└", "┴", "┘"]];
    let part = |at: u16, length: u16| usize::from(at > 0) + usize::from(at + 1 == length);
    for (x, y) in (0..area.width).flat_map(|x| (0..area.height).map(move |y| (x, y))) {
        let line = match (x % wide, y % tall) {
            (0, 0) => JOINTS[part(y, area.height)][part(x, area.width)],
            (0, _) => "│",
            (_, 0) => "─",
            _ => continue,
        };
        canvas.text(Rect::new(area.x + x, area.y + y, 1, 1), line, FAINT);
    }
}

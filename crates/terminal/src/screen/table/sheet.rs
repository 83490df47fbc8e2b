//! The list of moves, with a review's marks and graph.

use ratatui::{layout::Rect, widgets::Sparkline};
use tabuleiro_console::front;
use tabuleiro_words::review::Reviewed;

use super::page::TablePage;
use crate::screen::{
    canvas::{Canvas, centred, row, width},
    input::Command,
    theme::{FAINT, PLAIN},
};

const NUMBER_COLUMNS: u16 = 5;

impl TablePage {
    pub(super) fn draw_sheet(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let mut inside = canvas.frame(area, FAINT);
        if let Some(reviewed) = self.reviewed().filter(|_| inside.height >= 5) {
            let height = (inside.height / 3).min(5);
            inside.height -= height;
            self.draw_graph(canvas, Rect { y: inside.bottom(), height, ..inside }, reviewed);
        }
        let notation: Vec<_> = match &self.viewer {
            Some(viewer) => viewer.notation().iter().map(String::as_str).collect(),
            None => self.state().notation.split_whitespace().collect(),
        };
        let last = notation.len();
        let lines = front::scoresheet(self.state(), notation.into_iter(), self.language);
        let rows = usize::from(inside.height);
        let current = (self.view().ply + self.state().first.index()).saturating_sub(1) / 2;
        let top = current.saturating_sub(rows / 2).min(lines.len().saturating_sub(rows));
        let column = (inside.width.saturating_sub(NUMBER_COLUMNS) / 2).min(13);
        for (index, (number, plies)) in (0..inside.height).zip(&lines[top..]) {
            let line = row(inside, index);
            canvas.text(line, &format!("{number:>3}."), FAINT);
            for (x, (ply, written)) in [0, column].map(|x| line.x + NUMBER_COLUMNS + x).into_iter().zip(plies) {
                let judged = self.reviewed().and_then(|reviewed| reviewed.at(*ply));
                let mark = judged.map_or("", |judged| judged.mark);
                let style = match mark {
                    "" => PLAIN,
                    "?!" => canvas.theme.accent(),
                    _ => canvas.theme.alarm(),
                };
                let place = Rect { x, width: column, ..line };
                canvas.text(
                    place,
                    &format!(" {written}{mark} "),
                    if *ply == self.view().ply { style.reversed() } else { style },
                );
                canvas.spots.add(place, Command::Show(*ply));
            }
        }
        self.draw_steps(canvas, row(area, area.height.saturating_sub(1)), last);
    }

    fn draw_steps(&self, canvas: &mut Canvas<'_>, edge: Rect, last: usize) {
        let now = self.view().ply;
        let steps = [(" |< ", 0), ("  < ", now.saturating_sub(1)), (" >  ", last.min(now + 1)), (" >| ", last)];
        let mut place = centred(edge, 16, 1);
        for (label, ply) in steps {
            place.width = width(label);
            canvas.text(place, label, if ply == now { FAINT } else { canvas.theme.accent().not_dim() });
            canvas.spots.add(place, Command::Show(ply));
            place.x += place.width;
        }
    }

    /// The chances of the side at the bottom. A click on a column goes to its move.
    fn draw_graph(&self, canvas: &mut Canvas<'_>, area: Rect, reviewed: &Reviewed) {
        let count = reviewed.moves.len();
        let columns = usize::from(area.width);
        for (column, place) in area.columns().enumerate() {
            let first = column * count / columns;
            let last = ((column + 1) * count / columns).saturating_sub(1).max(first);
            let Some(judged) = reviewed.moves.get(last) else { return };
            let chances = if self.table.bottom().index() == 0 { judged.chances } else { 100.0 - judged.chances };
            let style = if (reviewed.moves[first].ply..=judged.ply).contains(&self.view().ply) {
                canvas.theme.accent()
            } else {
                FAINT
            };
            canvas.render(place, Sparkline::default().data([(chances as u64).max(7)]).max(100).style(style));
            canvas.spots.add(place, Command::Show(judged.ply));
        }
    }
}

//! The list of moves, with the opening's name, the signs, and a review's graph.

use ratatui::{layout::Rect, widgets::Sparkline};
use tabuleiro_console::front::{self, Viewer};
use tabuleiro_words::review::Reviewed;

use super::page::TablePage;
use crate::screen::{
    canvas::{Canvas, centred, row, width, wrap},
    input::Command,
    theme::{FAINT, PLAIN},
};

const NUMBER_COLUMNS: u16 = 5;

impl TablePage {
    pub(super) fn draw_sheet(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let mut inside = canvas.frame(area, FAINT);
        self.draw_opening(canvas, area, &mut inside);
        if let Some(reviewed) = self.reviewed().filter(|_| inside.height >= 5) {
            let height = (inside.height / 3).min(5);
            inside.height -= height;
            self.draw_graph(canvas, Rect { y: inside.bottom(), height, ..inside }, reviewed);
        }
        let notation: Vec<_> = match &self.viewer {
            Some(viewer) => viewer.notation().iter().map(String::as_str).collect(),
            None => self.state().notation.split_whitespace().collect(),
        };
        let marks = self.viewer.as_ref().map(Viewer::marks).unwrap_or_default();
        let first_fork = self.viewer.as_ref().and_then(Viewer::first_fork);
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
                let mark = ply.checked_sub(1).and_then(|index| marks.get(index)).map_or("", String::as_str);
                let style = match mark.split(' ').next() {
                    Some("?!") => canvas.theme.accent(),
                    Some("?" | "??") => canvas.theme.alarm(),
                    _ => PLAIN,
                };
                let style =
                    if first_fork.is_some_and(|fork| *ply >= fork) { style.italic().underlined() } else { style };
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

    /// The family is the frame's title. The variation takes rows from the list, if that can spare them.
    fn draw_opening(&self, canvas: &mut Canvas<'_>, frame: Rect, inside: &mut Rect) {
        let Some(opening) = self.view().opening.as_ref().map(|opening| self.language.opening(opening)) else { return };
        let edge = Rect { x: frame.x + 1, width: frame.width.saturating_sub(2), ..row(frame, 0) };
        let coded = format!(" {} {} ", opening.eco, opening.family());
        let title = if width(&coded) > edge.width { opening.family() } else { &coded };
        canvas.text(edge, title, PLAIN.not_dim());
        let Some(variation) = opening.variation().filter(|_| inside.height >= 4) else { return };
        let lines = if inside.height >= 7 { wrap(variation, inside.width) } else { vec![variation.to_owned()] };
        for line in lines.iter().take(2) {
            canvas.text(row(*inside, 0), line, FAINT);
            inside.y += 1;
            inside.height -= 1;
        }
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

//! A page of text over everything else: the keys, the rules, the legal moves.

use ratatui::{
    crossterm::event::KeyCode,
    layout::{Margin, Rect},
};
use tabuleiro_words::say;

use super::{
    canvas::{Canvas, centred, row, width, wrap},
    input::Input,
    theme::PLAIN,
};

pub(super) struct Reading {
    text: String,
    top: usize,
}

impl Reading {
    pub(super) fn new(text: String) -> Reading {
        Reading { text, top: 0 }
    }

    /// Whether the page stays open.
    pub(super) fn handle(&mut self, input: Input) -> bool {
        let step = match input {
            Input::Key(KeyCode::Up) => -1,
            Input::Key(KeyCode::Down) => 1,
            Input::Key(KeyCode::PageUp) => -15,
            Input::Key(KeyCode::PageDown | KeyCode::Char(' ')) => 15,
            Input::Wheel(_, [_, down]) => 3 * down,
            Input::Key(_) | Input::Control(_) | Input::Press(_) => return false,
            _ => 0,
        };
        self.top = self.top.saturating_add_signed(step);
        true
    }

    pub(super) fn draw(&mut self, canvas: &mut Canvas<'_>, area: Rect) {
        let wide = area.width.min(90);
        let lines = wrap(&self.text, wide - 4);
        let page = centred(area, wide, lines.len().min(1000) as u16 + 2);
        let inside = canvas.frame(page, canvas.theme.accent());
        let hidden = lines.len().saturating_sub(inside.height.into());
        self.top = self.top.min(hidden);
        for (index, line) in (0..inside.height).zip(&lines[self.top..]) {
            canvas.text(row(inside, index), line, PLAIN);
        }
        let footer = format!(" {} ", say!(canvas.language, if hidden > 0 { "screen-scroll" } else { "screen-close" }));
        let edge = row(page.inner(Margin::new(2, 0)), page.height - 1);
        canvas.text(centred(edge, width(&footer), 1), &footer, canvas.theme.accent());
        canvas.caret = None;
    }
}

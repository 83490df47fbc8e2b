//! Draws text and buttons, and remembers what a click on each would mean.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Position, Rect},
    style::Style,
    text::{Line, Span},
    widgets::{Block, Clear, Padding, Widget},
};
use tabuleiro_words::Language;

use super::{
    input::Command,
    theme::{FAINT, PLAIN, Theme},
};

pub(super) struct Canvas<'a> {
    pub(super) buffer: &'a mut Buffer,
    pub(super) theme: Theme,
    pub(super) language: Language,
    pub(super) spots: Spots,
    /// Where typed text would go.
    pub(super) caret: Option<Position>,
}

/// What can be clicked. Later ones lie on top.
#[derive(Default)]
pub(super) struct Spots(Vec<(Rect, Command)>);

impl Spots {
    pub(super) fn add(&mut self, area: Rect, command: Command) {
        self.0.push((area, command));
    }

    pub(super) fn at(&self, position: Position) -> Option<Command> {
        self.0.iter().rev().find(|(area, _)| area.contains(position)).map(|&(_, command)| command)
    }
}

pub(super) struct Button {
    /// Such as `^U`.
    pub(super) key: String,
    pub(super) label: String,
    pub(super) command: Command,
    pub(super) is_enabled: bool,
}

impl Button {
    pub(super) fn new(key: impl ToString, label: String, command: Command) -> Button {
        Button { key: key.to_string(), label, command, is_enabled: true }
    }
}

/// How many rows of this width the buttons take.
pub(super) fn rows(buttons: &[Button], room: u16) -> u16 {
    flow(buttons, room).last().map_or(0, |last| last.bottom())
}

/// Where each button goes in rows of this width, which begin at 0, 0.
fn flow(buttons: &[Button], room: u16) -> Vec<Rect> {
    let place = |next: &mut Position, button: &Button| {
        let wide = width(&button.key) + 1 + width(&button.label);
        if next.x > 0 && next.x + wide > room {
            *next = Position::new(0, next.y + 1);
        }
        let area = Rect::new(next.x, next.y, wide, 1);
        next.x += wide + 2;
        Some(area)
    };
    buttons.iter().scan(Position::ORIGIN, place).collect()
}

pub(super) fn width(text: &str) -> u16 {
    Span::raw(text).width().min(10_000) as u16
}

pub(super) fn wrap(text: &str, room: u16) -> Vec<String> {
    let lines = text.lines().flat_map(|line| {
        let options =
            textwrap::Options::new(room.into()).subsequent_indent(if line.starts_with("- ") { "  " } else { "" });
        textwrap::wrap(line, options)
    });
    lines.map(|line| line.replace(tabuleiro_host::is_invisible, " ")).collect()
}

/// One row of an area, which is empty if the area is too short to have it.
pub(super) fn row(area: Rect, index: u16) -> Rect {
    Rect { y: area.y.saturating_add(index), height: 1, ..area }.intersection(area)
}

pub(super) fn centred(area: Rect, width: u16, height: u16) -> Rect {
    area.centered(Constraint::Length(width), Constraint::Length(height))
}

impl Canvas<'_> {
    pub(super) fn render(&mut self, area: Rect, widget: impl Widget) {
        widget.render(area.intersection(self.buffer.area), self.buffer);
    }

    /// One line, which ends in an ellipsis if it is too long.
    pub(super) fn text(&mut self, area: Rect, text: &str, style: Style) {
        self.render(area, Span::styled(text, style));
        if width(text) > area.width && !area.is_empty() {
            self.render(Rect { x: area.right() - 1, width: 1, ..area }, Span::styled("…", style));
        }
    }

    pub(super) fn centre(&mut self, area: Rect, text: &str, style: Style) {
        for (index, line) in (0..area.height).zip(wrap(text, area.width)) {
            self.render(row(area, index), Line::from(Span::styled(line, style)).centered());
        }
    }

    /// Text that is being typed: its end stays in view.
    pub(super) fn typing(&mut self, area: Rect, text: &str, style: Style) {
        let mut tails = text.char_indices().map(|(start, _)| &text[start..]);
        let tail = tails.find(|tail| width(tail) < area.width).unwrap_or_default();
        self.text(area, tail, style);
        self.caret = Some(Position::new(area.x + width(tail), area.y));
    }

    pub(super) fn buttons(&mut self, area: Rect, buttons: &[Button], focus: Option<Command>) {
        // The rows are made as even as they can be, and each is centred.
        let mut layouts = (1..area.width).map(|room| flow(buttons, room));
        let needed = rows(buttons, area.width);
        let even = layouts.find(|places| places.last().is_some_and(|last| last.bottom() == needed));
        let places = even.unwrap_or_else(|| flow(buttons, area.width));
        for (button, place) in buttons.iter().zip(&places) {
            let last_in_row = places.iter().rfind(|other| other.y == place.y).unwrap_or(place);
            let indent = area.width.saturating_sub(last_in_row.right()) / 2;
            let place = Rect { x: area.x + indent + place.x, y: area.y + place.y, ..*place }.intersection(area);
            let [key, label] = match button.is_enabled {
                _ if focus == Some(button.command) => [self.theme.focus(); 2],
                true => [self.theme.accent(), PLAIN],
                false => [FAINT; 2],
            };
            self.render(place, Span::styled(&button.key, key) + Span::styled(format!(" {}", button.label), label));
            self.spots.add(place, button.command);
        }
    }

    /// Clears an area and frames it. Returns the area inside.
    pub(super) fn frame(&mut self, area: Rect, style: Style) -> Rect {
        let block = Block::bordered().border_style(style).padding(Padding::horizontal(1));
        let inside = block.inner(area);
        self.render(area, Clear);
        self.render(area, block);
        inside
    }
}

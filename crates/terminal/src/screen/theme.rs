//! Colours, for as many as the terminal has. Text keeps the terminal's own, so that light and dark themes both work.

use std::env;

use ratatui::style::{Color, Style};
use tabuleiro_console::front::Mark;
use tabuleiro_rules::Piece;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Theme {
    NoColour,
    Sixteen,
    Indexed,
    TrueColour,
}

impl Theme {
    pub(super) fn of_terminal(has_colour: bool) -> Theme {
        let says = |name, text| env::var(name).is_ok_and(|value| value.contains(text));
        if !has_colour {
            Theme::NoColour
        } else if says("COLORTERM", "truecolor") || says("COLORTERM", "24bit") || cfg!(windows) {
            Theme::TrueColour
        } else if says("TERM", "256") || says("TERM", "direct") {
            Theme::Indexed
        } else {
            Theme::Sixteen
        }
    }

    fn pick(self, (rgb, indexed, basic): (u32, u8, Color)) -> Color {
        match self {
            Theme::NoColour => Color::Reset,
            Theme::Sixteen => basic,
            Theme::Indexed => Color::Indexed(indexed),
            Theme::TrueColour => Color::from_u32(rgb),
        }
    }

    /// Figures stand on middle tones, on which both white and black show. Signs are blue and red, on pale ones.
    pub(super) fn square(self, has_figures: bool, mark: Mark, is_dark: bool) -> Color {
        use Color::{Blue, Cyan, Green, Magenta, Red, Yellow};
        let is_pale = !has_figures;
        let shades = match (is_pale, mark) {
            (true, Mark::None) => [(0xf3e7cf, 230, Yellow), (0xdfcba4, 223, Green)],
            (true, Mark::LastMove) => [(0xeee48c, 228, Cyan), (0xdcd074, 185, Cyan)],
            (true, Mark::Converted) => [(0xdcc0f0, 183, Magenta); 2],
            (true, Mark::Selected) => [(0x8fcf8f, 114, Blue); 2],
            (true, Mark::Destination) => [(0xc4e4b4, 151, Cyan); 2],
            (_, Mark::None) => [(0xc4a274, 180, Yellow), (0x976d47, 137, Green)],
            (_, Mark::LastMove) => [(0xb5b04e, 143, Cyan), (0x989234, 100, Cyan)],
            (_, Mark::Converted | Mark::Check) => [(0xdc5a4e, 167, Red); 2],
            (_, Mark::Selected) => [(0x4f9158, 71, Blue); 2],
            (_, Mark::Destination) => [(0x8fb07a, 108, Magenta), (0x6d9058, 65, Magenta)],
        };
        self.pick(shades[usize::from(is_dark)])
    }

    pub(super) fn piece(self, piece: Piece) -> Color {
        let inks = match piece.role() {
            Some(_) => [(0xffffff, 231, Color::White), (0x101010, 16, Color::Black)],
            None => [(0x1747a6, 25, Color::White), (0xb3261e, 124, Color::Black)],
        };
        self.pick(inks[piece.side().index()])
    }

    /// The dots and values on destinations.
    pub(super) fn note(self) -> Color {
        self.pick((0x1d4a26, 22, Color::Black))
    }

    pub(super) fn cursor(self) -> Color {
        self.pick((0x5aa9e6, 74, Color::Gray))
    }

    pub(super) fn accent(self) -> Style {
        Style::new().fg(self.pick((0xc58a2d, 172, Color::Yellow))).bold()
    }

    pub(super) fn alarm(self) -> Style {
        Style::new().fg(self.pick((0xe5534b, 167, Color::Red))).bold()
    }

    pub(super) fn focus(self) -> Style {
        self.accent().reversed()
    }
}

pub(super) const FAINT: Style = Style::new().dim();
pub(super) const STRONG: Style = Style::new().bold();
pub(super) const PLAIN: Style = Style::new();

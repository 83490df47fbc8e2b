//! Draws the menu's pages.

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect,
};
use tabuleiro_console::front::{self, Field};
use tabuleiro_files::{date_of, player_name};
use tabuleiro_host::store::Summary;
use tabuleiro_rules::Game;
use tabuleiro_words::{quoted, say};

use super::pages::{Menu, Page, Row, has_arrows};
use crate::screen::{
    canvas::{Canvas, centred, row, width},
    input::Command,
    theme::{FAINT, PLAIN, STRONG},
};

const NARROW: u16 = 50;
const WIDE: u16 = 78;
/// Room for the longest start page.
const ROWS: u16 = 23;

impl Menu {
    pub(in crate::screen) fn draw(&mut self, canvas: &mut Canvas<'_>, area: Rect) {
        let language = canvas.language;
        let [title, subtitle, list, message, help] =
            Layout::vertical([Length(1), Length(1), Fill(1), Length(3), Length(1)]).areas(centred(area, WIDE, ROWS));
        canvas.centre(title, "T A B U L E I R O", canvas.theme.accent());
        canvas.centre(subtitle, &self.subtitle(), PLAIN);
        self.draw_rows(canvas, list);
        match &self.refusal {
            Some(refusal) => canvas.centre(message, refusal, canvas.theme.alarm()),
            None => canvas.centre(message, &self.advice(), PLAIN),
        }
        canvas.centre(
            help,
            &say!(language, if self.page == Page::Start { "screen-menu-keys" } else { "screen-list-keys" }),
            FAINT,
        );
    }

    fn subtitle(&self) -> String {
        let language = self.context.language;
        match self.page {
            _ if self.is_on_server() => say!(language, "screen-on-server", address = quoted(&self.address)),
            Page::Start => Game::ALL.iter().map(|&game| language.game(game)).collect::<Vec<_>>().join(" · "),
            Page::Saved => say!(language, "screen-saved"),
            Page::Join => say!(language, "screen-join-server"),
        }
    }

    fn advice(&self) -> String {
        let key = match (self.page, self.focus) {
            _ if self.is_dialling => "screen-dialling",
            (_, Row::Field(Field::Clock)) => "screen-about-clock",
            (_, Row::Field(Field::Level)) => "screen-about-level",
            (_, Row::Console) => "screen-about-console",
            (Page::Start, _) => return self.context.language.of_game(self.form.game(), "about"),
            (Page::Saved, _) if self.saved.is_empty() => "screen-none-saved",
            (Page::Saved, _) => "screen-about-saved",
            (Page::Join, _) if !self.is_on_server() => "screen-about-address",
            (Page::Join, _) if self.tables.is_empty() => "screen-no-tables",
            (Page::Join, _) => "screen-about-tables",
        };
        say!(self.context.language, key)
    }

    fn draw_rows(&mut self, canvas: &mut Canvas<'_>, area: Rect) {
        let mut numbers = 0..;
        let groups = self.groups().into_iter().filter(|group| !group.is_empty());
        let groups: Vec<Vec<_>> = groups.map(|group| group.into_iter().zip(&mut numbers).map(Some).collect()).collect();
        let lines = groups.join(&None);
        let is_wide = lines.iter().flatten().any(|(row, _)| matches!(row, Row::Saved(_) | Row::Table(_)));
        let frame = centred(area, if is_wide { WIDE } else { NARROW }, area.height);
        let inside = canvas.frame(Rect { height: frame.height.min(lines.len() as u16 + 2), ..frame }, FAINT);
        let focus = lines.iter().position(|line| line.is_some_and(|(row, _)| row == self.focus)).unwrap_or(0);
        let rows = usize::from(inside.height);
        let top = focus.saturating_sub(rows / 2).min(lines.len().saturating_sub(rows));
        for (index, line) in (0..inside.height).zip(&lines[top..]) {
            let Some((each, number)) = *line else { continue };
            let place = row(inside, index);
            let has_focus = top + usize::from(index) == focus;
            let [sign, rest] = Layout::horizontal([Length(2), Fill(1)]).areas(place);
            canvas.text(sign, if has_focus { "►" } else { "" }, canvas.theme.accent());
            canvas.spots.add(place, Command::Row(number));
            let style = if has_focus { canvas.theme.accent() } else { PLAIN };
            match each {
                Row::Field(_) | Row::Address | Row::Code => {
                    canvas.text(rest, &self.label(each), style);
                    self.draw_field(canvas, rest, each, number, has_focus);
                }
                Row::Saved(index) => self.draw_saved(canvas, rest, &self.saved[index], style),
                Row::Play => canvas.text(rest, &self.label(each), style.bold()),
                _ => canvas.text(rest, &self.label(each), style),
            }
        }
    }

    fn draw_field(&mut self, canvas: &mut Canvas<'_>, area: Rect, row: Row, number: usize, has_focus: bool) {
        let [_, less, middle, more] = Layout::horizontal([Length(15), Length(2), Fill(1), Length(2)]).areas(area);
        let value = match row {
            Row::Field(field) => self.form.value(field),
            Row::Address => self.address.clone(),
            _ => self.code.clone(),
        };
        if matches!(row, Row::Field(field) if has_arrows(field)) {
            for (place, arrow, step) in [(less, "<", -1), (more, " >", 1)] {
                canvas.text(place, arrow, if has_focus { canvas.theme.accent() } else { FAINT });
                canvas.spots.add(place, Command::Turn(number, step));
            }
            return canvas.text(middle, &value, STRONG);
        }
        if value.is_empty() {
            canvas.text(middle, &"_".repeat(middle.width.into()), FAINT);
        }
        if has_focus { canvas.typing(middle, &value, STRONG) } else { canvas.text(middle, &value, STRONG) }
    }

    fn draw_saved(&self, canvas: &mut Canvas<'_>, area: Rect, game: &Summary, style: ratatui::style::Style) {
        let language = canvas.language;
        let name = |side| player_name(game, side, language).map_or_else(|| language.side(side), |name| quoted(&name));
        let cells = [
            date_of(game.updated, &say!(language, "games-date-format")),
            language.game(game.game),
            game.game.sides().map(name).join(" – "),
            say!(language, "screen-move-count", count = game.plies.div_ceil(2)),
            game.result.map_or_else(|| say!(language, "games-unfinished"), |result| result.score().to_owned()),
        ];
        let longest_name = self.saved.iter().map(|each| width(&language.game(each.game))).max().unwrap_or(0);
        let places: [Rect; 5] = Layout::horizontal([Length(10), Length(longest_name), Fill(1), Length(10), Length(10)])
            .spacing(1)
            .areas(area);
        for (place, cell) in places.into_iter().zip(cells) {
            canvas.text(place, &cell, style);
        }
    }

    fn label(&self, row: Row) -> String {
        let key = match row {
            Row::Field(Field::Game) => "screen-game",
            Row::Field(Field::Size) => "screen-size",
            Row::Field(Field::Opponent) => "screen-opponent",
            Row::Field(Field::Level) => "screen-level",
            Row::Field(Field::Side) => "screen-side",
            Row::Field(Field::Clock) => "screen-clock",
            Row::Field(Field::Name) => "screen-name",
            Row::Field(Field::OtherName) => "screen-other-name",
            Row::Field(Field::Listed) => "screen-listed",
            Row::Address => "screen-address",
            Row::Code => "screen-code",
            Row::Play => "screen-play",
            Row::Go(Page::Start) if self.is_on_server() => "screen-new-table",
            Row::Go(Page::Start) => "screen-back",
            Row::Go(Page::Saved) | Row::Saved(_) => "screen-saved",
            Row::Go(Page::Join) if self.is_on_server() => "screen-join-table",
            Row::Go(Page::Join) => "screen-join-server",
            Row::HowToPlay => "screen-how-to-play",
            Row::Console => "screen-console",
            Row::GoHome => "screen-leave-server",
            Row::Quit => "screen-quit",
            Row::Join => "screen-join",
            Row::Watch => "screen-watch",
            Row::Refresh => "screen-refresh",
            Row::Table(index) => return front::open_table(&self.tables[index], self.context.language),
        };
        say!(self.context.language, key)
    }
}

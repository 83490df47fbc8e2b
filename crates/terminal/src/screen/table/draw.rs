//! Lays a table out: the board, the panel beside it, and the help line below.

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Margin, Rect, Size,
};
use tabuleiro_console::front::{self, Place, Question, clock_face};
use tabuleiro_host::protocol::Action;
use tabuleiro_rules::Side;
use tabuleiro_words::{quoted, say};

use super::page::TablePage;
use crate::screen::{
    board::{Board, Scale},
    canvas::{Canvas, centred, row, rows, width, wrap},
    input::Command,
    theme::{FAINT, PLAIN, STRONG},
};

/// The least and the most columns for the panel, and those between it and the board.
const PANEL: [u16; 2] = [30, 44];
const GAP: u16 = 2;
const PANEL_ROWS: u16 = 22;
const NEWS_ROWS: u16 = 4;
const LITTLE_TIME_MS: u64 = 20_000;

impl TablePage {
    pub(in crate::screen) fn draw(&mut self, canvas: &mut Canvas<'_>, area: Rect) {
        self.take_finished_review();
        let buttons = self.help_line();
        // Two rows even when one would do, so that the board keeps its size when an offer adds buttons.
        let help_rows = rows(&buttons, area.width - 2).max(2);
        let [above, help] = Layout::vertical([Fill(1), Length(help_rows)]).areas(area);
        canvas.buttons(help.inner(Margin::new(1, 0)), &buttons, self.focus.filter(|_| self.table.question().is_none()));

        let room = Size::new(above.width - GAP - PANEL[0], above.height);
        let scale = Scale::fitting(self.view(), room, canvas.theme, self.pieces);
        let size = scale.size();
        let panel_width = (above.width - GAP - size.width).saturating_sub(2).clamp(PANEL[0], PANEL[1]);
        let both = centred(above, size.width + GAP + panel_width, size.height.max(PANEL_ROWS));
        let [left, panel] = Layout::horizontal([Length(size.width), Fill(1)]).spacing(GAP).areas(both);

        let mut window = std::mem::take(&mut self.window);
        let better = self.reviewed().and_then(|reviewed| reviewed.at(self.view().ply + 1));
        let better: Vec<_> = better.filter(|next| next.judgement.is_some()).map(|next| next.best).into_iter().collect();
        let board = Board {
            view: self.view(),
            bottom: self.table.bottom(),
            selected: if self.table.is_asking() || better.is_empty() { self.table.selected() } else { &better },
            cursor: self.cursor,
            values: self.table.values(),
            pieces: self.pieces,
        };
        board.draw(canvas, centred(left, size.width, size.height), scale, &mut window);
        self.window = window;
        self.draw_panel(canvas, panel);
        if let Some(question) = self.table.question() {
            self.draw_question(canvas, left, question);
        }
    }

    fn draw_panel(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let style = if self.refusal.is_some() { canvas.theme.alarm() } else { PLAIN };
        let mut lines = wrap(self.refusal.as_ref().unwrap_or(&self.message()), area.width);
        let news_rows = (lines.len().min(100) as u16).clamp(NEWS_ROWS, area.height.saturating_sub(13).max(NEWS_ROWS));
        let [title, top, sheet, bottom, status, news, entry] =
            Layout::vertical([Length(1), Length(2), Fill(1), Length(2), Length(1), Length(news_rows), Length(1)])
                .areas(area);
        canvas.text(title, &self.title(), FAINT);
        self.draw_player(canvas, top, self.table.bottom().opponent());
        self.draw_sheet(canvas, sheet);
        self.draw_player(canvas, bottom, self.table.bottom());
        canvas.text(status, &self.status(), canvas.theme.accent());
        if lines.len() > news_rows.into() && self.viewer.is_some() && self.refusal.is_none() {
            lines.truncate(usize::from(news_rows) - 1);
            lines.push(say!(self.language, "screen-read-all"));
            canvas.spots.add(news, Command::ReadAll);
        }
        // In play what comes last, such as the result, matters most.
        for (index, line) in (0..).zip(&lines[lines.len().saturating_sub(news_rows.into())..]) {
            canvas.text(row(news, index), line, style);
        }
        let [prompt, field] = Layout::horizontal([Length(2), Fill(1)]).areas(entry);
        canvas.text(prompt, ">", canvas.theme.accent());
        let may_move = self.state().allows(Action::Move) && self.looking_back().is_none();
        let may_try = self.may_try() && self.viewer.as_ref().is_some_and(|viewer| !viewer.view().legal.is_empty());
        if self.typed.is_empty() && (may_move || may_try) && self.table.question().is_none() {
            canvas.text(
                field,
                &say!(
                    self.language,
                    if may_try { "screen-try-here" } else { "screen-type-here" },
                    example = self.language.of_game(self.state().game, "example-move")
                ),
                FAINT,
            );
        }
        canvas.typing(field, &self.typed, STRONG);
    }

    fn title(&self) -> String {
        let state = self.state();
        let language = self.language;
        let control = state.time_control.as_ref().and_then(|controls| controls.get(&self.table.bottom()));
        let mut parts = vec![language.variant(state.game, state.view.size, state.chess960)];
        parts.extend(control.map(|&control| language.time_control(control)));
        if self.place != Place::Home {
            parts.push(quoted(&state.code));
        }
        if state.seats.is_empty() && self.place != Place::Home {
            parts.push(say!(language, "screen-watching"));
        }
        parts.join(" · ")
    }

    fn draw_player(&self, canvas: &mut Canvas<'_>, area: Rect, side: Side) {
        let state = self.state();
        let language = self.language;
        let is_to_move = (state.result.is_none() || self.looking_back().is_some()) && self.view().turn == side;
        let left = self.time_left(side);
        let clock = left.map(|left| format!(" {} ", clock_face(left))).unwrap_or_default();
        let [sign, name] = Layout::horizontal([Length(2), Fill(1)]).areas(row(area, 0));
        canvas.text(sign, if is_to_move { "►" } else { "" }, canvas.theme.accent());
        let player = language.player(side, state);
        // A long name has the whole row, and the clock goes under it.
        let clock_row = u16::from(width(&player) + width(&clock) > name.width);
        canvas.text(name, &player, STRONG);
        let [_, face] = Layout::horizontal([Fill(1), Length(width(&clock))]).areas(row(area, clock_row));
        let style = if left.is_some_and(|left| left < LITTLE_TIME_MS) { canvas.theme.alarm() } else { STRONG };
        canvas.text(face, &clock, if self.is_running(side) { style.reversed() } else { style });

        let points = || front::points(self.view(), side, self.pieces, language);
        let facts = match (self.reviewed().and_then(|reviewed| reviewed.accuracy.get(&side)), state.players.get(&side))
        {
            (Some(accuracy), _) => say!(language, "screen-accuracy", accuracy = accuracy.round()),
            (_, None) => say!(language, "screen-free-seat"),
            (_, Some(player)) if !player.present && player.computer.is_none() => {
                format!("{} · {}", say!(language, "screen-away"), points())
            }
            _ => points(),
        };
        let place = Rect { y: name.y + 1, width: name.width.saturating_sub(clock_row * face.width), ..name };
        // Many captured pieces close ranks.
        let squeezed = facts.split_once(": ").map(|(points, pieces)| format!("{points}: {}", pieces.replace(' ', "")));
        canvas.text(place, squeezed.as_ref().filter(|_| width(&facts) > place.width).unwrap_or(&facts), PLAIN);
    }

    fn status(&self) -> String {
        let state = self.state();
        let language = self.language;
        match (self.looking_back(), state.result) {
            (Some(viewer), _) if !viewer.is_on_main_line() => say!(language, "screen-in-variation"),
            (Some(viewer), _) => say!(language, "screen-looking-back", ply = viewer.view().ply, plies = state.view.ply),
            (_, Some(result)) => format!("{}: {}", say!(language, "panel-over"), result.score()),
            _ if state.thinking => say!(language, "screen-thinking"),
            _ => front::turn(&state.view, Some(state), language),
        }
    }

    fn draw_question(&self, canvas: &mut Canvas<'_>, area: Rect, question: Question) {
        let text = match question {
            Question::Promotion => say!(self.language, "screen-promotion"),
            Question::Resign(_) => say!(self.language, "screen-confirm-resign"),
        };
        let buttons = self.buttons();
        let wide = area.width.min(42);
        let rows = rows(&buttons, wide.saturating_sub(4));
        let dialog = centred(area, wide, rows + 4);
        canvas.spots.add(area, Command::Cancel);
        let inside = canvas.frame(dialog, canvas.theme.accent());
        canvas.centre(row(inside, 0), &text, STRONG);
        canvas.buttons(Rect { y: inside.y + 2, height: rows, ..inside }, &buttons, self.focus);
    }
}

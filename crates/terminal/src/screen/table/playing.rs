//! What keys, clicks and typed lines do at a table.

use ratatui::crossterm::event::KeyCode;
use tabuleiro_console::front::{Question, Viewer, Word, around};
use tabuleiro_rules::Square;

use super::page::TablePage;
use crate::screen::{
    canvas::Spots,
    event::Effect,
    input::{Command, Input, edit},
};

impl TablePage {
    pub(in crate::screen) fn handle(&mut self, input: Input, spots: &Spots) {
        let square_at = |at| match spots.at(at) {
            Some(Command::Square(square)) => Some(square),
            _ => None,
        };
        if matches!(input, Input::Key(_) | Input::Control(_) | Input::Press(_)) {
            self.refusal = None;
        }
        match input {
            Input::Key(key) => self.press(key),
            Input::Control('y') if matches!(self.table.question(), Some(Question::Resign(_))) => {
                self.obey(Command::Confirm)
            }
            // As in a shell.
            Input::Control('u' | 'w') if !self.typed.is_empty() => self.typed.clear(),
            Input::Control(letter) => {
                if let Some(command) = self.shortcut(letter) {
                    self.obey(command);
                }
            }
            Input::Press(at) => {
                self.cursor = None;
                self.pressed = square_at(at);
                self.obey(spots.at(at).unwrap_or(Command::Cancel));
            }
            Input::Drag(at) if self.is_dragging() => self.cursor = square_at(at),
            Input::Release(at) => {
                let dropped_on = square_at(at).filter(|&square| self.is_dragging() && Some(square) != self.pressed);
                self.cursor = None;
                self.pressed = None;
                if let Some(square) = dropped_on {
                    self.obey(Command::Square(square));
                }
            }
            Input::Wheel(at, steps) if square_at(at).is_some() => {
                self.window.hidden = [0, 1].map(|axis| self.window.hidden[axis].saturating_add_signed(2 * steps[axis]));
            }
            Input::Wheel(_, [_, down]) => self.step(down),
            _ => {}
        }
    }

    fn press(&mut self, key: KeyCode) {
        let is_blank = self.typed.is_empty();
        let is_looking = self.may_try() || self.state().seats.is_empty() || self.looking_back().is_some();
        // After the game the arrows step through it, until Space brings the cursor.
        let has_cursor = self.may_try() && self.cursor.is_some();
        match key {
            KeyCode::Tab => self.move_focus(1),
            KeyCode::BackTab => self.move_focus(-1),
            KeyCode::Right | KeyCode::Down if self.focus.is_some() => self.move_focus(1),
            KeyCode::Left | KeyCode::Up if self.focus.is_some() => self.move_focus(-1),
            KeyCode::Left if is_looking && !has_cursor => self.step(-1),
            KeyCode::Right if is_looking && !has_cursor => self.step(1),
            KeyCode::Up | KeyCode::Down if !has_cursor && self.reviewed().is_some() => {
                self.browse(|viewer| _ = viewer.go_to_mistake(key == KeyCode::Down));
            }
            KeyCode::Up | KeyCode::Down if !has_cursor && self.may_try() => {
                self.browse(|viewer| _ = viewer.switch_variation(key == KeyCode::Down));
            }
            KeyCode::Left => self.move_cursor([-1, 0]),
            KeyCode::Right => self.move_cursor([1, 0]),
            KeyCode::Up => self.move_cursor([0, 1]),
            KeyCode::Down => self.move_cursor([0, -1]),
            KeyCode::PageUp | KeyCode::Char(',' | '<') => self.step(-1),
            KeyCode::PageDown | KeyCode::Char('.' | '>') if is_blank => self.step(1),
            KeyCode::Home => self.go_to(0),
            KeyCode::End => self.browse(Viewer::go_to_end),
            KeyCode::F(1) | KeyCode::Char('?') if is_blank => self.obey(Command::Word(Word::Help)),
            KeyCode::Char(';') if is_blank => self.obey(Command::ReadAll),
            KeyCode::Esc => {
                let is_busy = self.review.take().is_some() || !is_blank || self.table.is_asking();
                self.typed.clear();
                self.cursor = None;
                self.obey(Command::Cancel);
                match self.is_in_variation() {
                    _ if is_busy && self.may_try() => {}
                    true => self.obey(Command::Return),
                    false if has_cursor => {}
                    false => self.look(Viewer::go_to_end),
                }
            }
            KeyCode::Enter | KeyCode::Char(' ') if is_blank => match self.focus.or(self.cursor.map(Command::Square)) {
                Some(command) => self.obey(command),
                None if !self.may_try() => {}
                None if key == KeyCode::Enter => self.obey(Command::Variation),
                None => self.move_cursor([0, 0]),
            },
            KeyCode::Enter => {
                let line = std::mem::take(&mut self.typed);
                self.focus = None;
                self.tell(|table| table.read(line.trim()));
            }
            _ => edit(&mut self.typed, key),
        }
    }

    fn obey(&mut self, command: Command) {
        self.focus = None;
        match command {
            Command::Word(word) => self.tell(|table| table.speak(word, "")),
            Command::Square(_) if self.looking_back().is_some() && !self.may_try() => self.look(Viewer::go_to_end),
            Command::Square(square) => self.tell(|table| table.touch(square)),
            Command::Show(ply) => self.go_to(ply),
            Command::Variation => self.browse(|viewer| _ = viewer.switch_variation(true)),
            Command::Return => self.browse(Viewer::return_to_game),
            Command::ReadAll => {
                self.effects.extend(Some(self.message()).filter(|text| !text.is_empty()).map(Effect::Read))
            }
            Command::Promote(role) => self.tell(|table| {
                table.promote(role);
                None
            }),
            Command::Confirm => self.table.confirm(),
            Command::Cancel | Command::Row(_) | Command::Turn(..) => self.table.cancel(),
        }
    }

    fn is_dragging(&self) -> bool {
        self.table.selected().first().is_some_and(|next| Some(next.from()) == self.pressed)
    }

    /// The first press only shows the cursor.
    fn move_cursor(&mut self, [right, up]: [i8; 2]) {
        let sign = if self.table.bottom().index() == 0 { 1 } else { -1 };
        let last = self.state().view.size.saturating_sub(1);
        let along = |at: u8, step: i8| at.saturating_add_signed(sign * step).min(last);
        let from = self.cursor.or(self.table.selected().first().map(|next| next.from()));
        let moved = from.map(|from| Square::new(along(from.file(), right), along(from.rank(), up)));
        self.cursor = moved.or_else(|| self.first_piece());
        self.window.follow = self.cursor;
    }

    fn move_focus(&mut self, step: isize) {
        let buttons = self.buttons();
        let now = buttons.iter().position(|button| Some(button.command) == self.focus);
        let next = now.map_or(around(0, step.min(0), buttons.len()), |now| around(now, step, buttons.len()));
        self.focus = buttons.get(next).map(|button| button.command);
    }

    fn step(&mut self, plies: isize) {
        self.go_to(self.view().ply.saturating_add_signed(plies));
    }
}

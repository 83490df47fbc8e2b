//! What keys, clicks and typed lines do at a table.

use ratatui::crossterm::event::KeyCode;
use tabuleiro_console::front::{Question, Viewer, Word, around};
use tabuleiro_rules::Square;

use super::page::TablePage;
use crate::screen::{
    canvas::Spots,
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
        let is_looking =
            self.state().result.is_some() || self.state().seats.is_empty() || self.looking_back().is_some();
        match key {
            KeyCode::Tab => self.move_focus(1),
            KeyCode::BackTab => self.move_focus(-1),
            KeyCode::Right | KeyCode::Down if self.focus.is_some() => self.move_focus(1),
            KeyCode::Left | KeyCode::Up if self.focus.is_some() => self.move_focus(-1),
            KeyCode::Left if is_looking => self.step(-1),
            KeyCode::Right if is_looking => self.step(1),
            KeyCode::Up | KeyCode::Down if self.reviewed().is_some() => self.step_to_mistake(key == KeyCode::Down),
            KeyCode::Up | KeyCode::Down if self.viewer.as_ref().is_some_and(Viewer::has_variations) => {
                self.look(|viewer| _ = viewer.switch_variation(key == KeyCode::Down));
            }
            KeyCode::Left => self.move_cursor([-1, 0]),
            KeyCode::Right => self.move_cursor([1, 0]),
            KeyCode::Up => self.move_cursor([0, 1]),
            KeyCode::Down => self.move_cursor([0, -1]),
            KeyCode::PageUp | KeyCode::Char(',' | '<') => self.step(-1),
            KeyCode::PageDown | KeyCode::Char('.' | '>') if is_blank => self.step(1),
            KeyCode::Home => self.go_to(0),
            KeyCode::End => self.look(Viewer::go_to_end),
            KeyCode::F(1) | KeyCode::Char('?') if is_blank => self.obey(Command::Word(Word::Help)),
            KeyCode::Esc => {
                self.review.take_if(|review| review.reviewed().is_none());
                self.typed.clear();
                self.cursor = None;
                self.obey(Command::Cancel);
                self.look(Viewer::go_to_end);
            }
            KeyCode::Enter | KeyCode::Char(' ') if is_blank => {
                if let Some(command) = self.focus.or(self.cursor.map(Command::Square)) {
                    self.obey(command);
                }
            }
            KeyCode::Enter => {
                let line = std::mem::take(&mut self.typed);
                self.focus = None;
                let notice = self.table.read(line.trim());
                self.show(notice);
            }
            _ => edit(&mut self.typed, key),
        }
    }

    fn obey(&mut self, command: Command) {
        self.focus = None;
        match command {
            Command::Word(word) => {
                let notice = self.table.speak(word, "");
                self.show(notice);
            }
            Command::Square(_) if self.looking_back().is_some() => self.look(Viewer::go_to_end),
            Command::Square(square) => {
                let notice = self.table.touch(square);
                self.show(notice);
            }
            Command::Show(ply) => self.go_to(ply),
            Command::Promote(role) => self.table.promote(role),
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

    fn step_to_mistake(&mut self, is_forward: bool) {
        let moves = self.reviewed().map_or(&[][..], |reviewed| &reviewed.moves);
        let mut plies = moves.iter().filter(|each| each.judgement.is_some()).map(|each| each.ply);
        let found = if is_forward {
            plies.find(|&ply| ply > self.view().ply)
        } else {
            plies.rfind(|&ply| ply < self.view().ply)
        };
        if let Some(ply) = found {
            self.go_to(ply);
        }
    }
}

//! What keys, clicks and typed lines do at a table.

use ratatui::crossterm::event::KeyCode;
use tabuleiro_console::front::{self, Word};
use tabuleiro_host::protocol::{Action, Request};
use tabuleiro_rules::{Role, Square};
use tabuleiro_words::{Language, say};

use super::{Question, Table, buttons::shortcut, review::Reviewing};
use crate::screen::{
    Exit,
    app::Wish,
    canvas::Spots,
    input::{Command, Input, around, edit},
};

impl Table {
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
            Input::Control('y') if let Some(Question::Resign(speaker)) = self.question => {
                self.obey(Command::Resign(speaker))
            }
            // As in a shell.
            Input::Control('u' | 'w') if !self.typed.is_empty() => self.typed.clear(),
            Input::Control(letter) => {
                if let Some(command) = shortcut(letter) {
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
                    self.touch(square);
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
        let is_looking = self.state.result.is_some() || self.state.seats.is_empty() || self.looking_at.is_some();
        match key {
            KeyCode::Tab => self.move_focus(1),
            KeyCode::BackTab => self.move_focus(-1),
            KeyCode::Right | KeyCode::Down if self.focus.is_some() => self.move_focus(1),
            KeyCode::Left | KeyCode::Up if self.focus.is_some() => self.move_focus(-1),
            KeyCode::Left if is_looking => self.step(-1),
            KeyCode::Right if is_looking => self.step(1),
            KeyCode::Up | KeyCode::Down if self.reviewed().is_some() => self.step_to_mistake(key == KeyCode::Down),
            KeyCode::Left => self.move_cursor([-1, 0]),
            KeyCode::Right => self.move_cursor([1, 0]),
            KeyCode::Up => self.move_cursor([0, 1]),
            KeyCode::Down => self.move_cursor([0, -1]),
            KeyCode::PageUp | KeyCode::Char(',' | '<') => self.step(-1),
            KeyCode::PageDown | KeyCode::Char('.' | '>') if is_blank => self.step(1),
            KeyCode::Home => self.show(0),
            KeyCode::End => self.show(self.state.view.ply),
            KeyCode::F(1) | KeyCode::Char('?') if is_blank => self.obey(Command::Word(Word::Help)),
            KeyCode::Esc => {
                self.review.take_if(|review| review.reviewed().is_none());
                self.typed.clear();
                self.cursor = None;
                self.obey(Command::Cancel);
                self.show(self.state.view.ply);
            }
            KeyCode::Enter | KeyCode::Char(' ') if is_blank => {
                if let Some(command) = self.focus.or(self.cursor.map(Command::Square)) {
                    self.obey(command);
                }
            }
            KeyCode::Enter => {
                let line = std::mem::take(&mut self.typed);
                self.read(line.trim());
            }
            _ => edit(&mut self.typed, key),
        }
    }

    fn read(&mut self, line: &str) {
        let calls = |key| Language::any_calls(key, line);
        match (self.question, Word::split_at_table(line, Some(&self.state))) {
            (Some(Question::Resign(speaker)), _) if calls("word-yes") => self.obey(Command::Resign(speaker)),
            (Some(Question::Resign(_)), _) => self.obey(Command::Cancel),
            (Some(Question::Promotion), None) => {
                if let Some(role) = front::promotion(line, self.language) {
                    self.obey(Command::Promote(role));
                }
            }
            (_, Some((word, rest))) => {
                self.question = None;
                self.focus = None;
                self.speak(word, rest);
            }
            _ if calls("word-review") => self.obey(Command::Review),
            _ if calls("word-menu") => self.obey(Command::Menu),
            _ => match line.parse() {
                Ok(square) if self.is_destination(square) || front::is_origin(square, &self.state) => {
                    self.obey(Command::Square(square))
                }
                _ => self.send_move(line.to_owned(), None),
            },
        }
    }

    fn obey(&mut self, command: Command) {
        self.question = None;
        self.focus = None;
        match command {
            Command::Word(word) => self.speak(word, ""),
            Command::Review | Command::Menu if self.is_enabled(command) != Some(true) => {
                self.refusal = Some(say!(self.language, "screen-after-the-game"));
            }
            Command::Review if self.review.take().is_some() => {}
            Command::Review => self.review = Reviewing::start(&self.state, &self.context, self.events.clone()),
            Command::Menu => self.wishes.push(Wish::Menu),
            Command::Square(square) => self.touch(square),
            Command::Show(ply) => self.show(ply),
            Command::Promote(role) => self.send_move(self.last_sent.clone(), Some(role)),
            Command::Resign(speaker) => self.send(Request::Resign(speaker)),
            Command::Cancel | Command::Row(_) | Command::Turn(..) => self.selected.clear(),
        }
    }

    fn speak(&mut self, word: Word, rest: &str) {
        let language = self.language;
        let rules = || front::rules(&[self.state.game], language);
        match word {
            Word::Help => self.wishes.push(Wish::Read(format!("{}\n\n{}", say!(language, "screen-keys"), rules()))),
            Word::Rules => self.wishes.push(Wish::Read(rules())),
            Word::Moves => self.wishes.push(Wish::Read(front::legal_moves(&self.state.view, self.pieces, language))),
            Word::History => self.show(0),
            Word::Board => self.show(self.state.view.ply),
            Word::Flip => self.bottom = Some(self.bottom().opponent()),
            Word::Pieces => self.pieces = self.pieces.other(),
            Word::Hint => {
                self.show(self.state.view.ply);
                self.send(Request::Hint);
            }
            Word::Values if self.shows_values => {
                self.show_values(false);
                self.news = say!(language, "console-values-off");
            }
            Word::Values => {
                self.shows_values = true;
                self.send(Request::Values);
            }
            Word::Quit => self.wishes.push(Wish::Exit(Exit::Quit)),
            Word::New => self.obey(Command::Menu),
            _ => match word.request(rest, &self.state, language) {
                Ok(Request::Resign(speaker)) if self.state.allows(Action::Resign) => {
                    self.ask(Question::Resign(speaker))
                }
                Ok(request) => self.send(request),
                Err(why) => self.refusal = Some(why),
            },
        }
    }

    /// Picks a piece up, puts it back, or moves it. What is not allowed goes to the host too, which says why.
    fn touch(&mut self, square: Square) {
        if self.looking_at.is_some() {
            return self.show(self.state.view.ply);
        }
        match self.selected.first().map(|next| next.from()) {
            Some(from) if from == square => self.selected.clear(),
            Some(from) if self.is_destination(square) || !front::is_origin(square, &self.state) => {
                self.send_move(format!("{from}{square}"), None);
            }
            _ => {
                let legal = self.state.view.legal.iter().filter(|_| self.state.allows(Action::Move));
                self.selected = legal.copied().filter(|next| next.from() == square).collect();
                if self.selected.is_empty() && self.state.view.board.contains_key(&square) {
                    self.send(Request::Select { square: square.to_string() });
                }
                self.window.follow = Some(square).filter(|_| self.pressed.is_none());
            }
        }
    }

    fn is_destination(&self, square: Square) -> bool {
        self.selected.iter().any(|next| next.to() == square)
    }

    fn is_dragging(&self) -> bool {
        self.selected.first().is_some_and(|next| Some(next.from()) == self.pressed)
    }

    fn send_move(&mut self, text: String, promotion: Option<Role>) {
        self.selected.clear();
        self.send(front::move_request(&text, promotion, &self.state, self.language));
        self.last_sent = text;
    }

    /// The first press only shows the cursor.
    fn move_cursor(&mut self, [right, up]: [i8; 2]) {
        let sign = if self.bottom().index() == 0 { 1 } else { -1 };
        let last = self.state.view.size.saturating_sub(1);
        let along = |at: u8, step: i8| at.saturating_add_signed(sign * step).min(last);
        let from = self.cursor.or(self.selected.first().map(|next| next.from()));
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
        self.show(self.ply().saturating_add_signed(plies));
    }

    fn step_to_mistake(&mut self, is_forward: bool) {
        let moves = self.reviewed().map_or(&[][..], |reviewed| &reviewed.moves);
        let mut plies = moves.iter().filter(|each| each.judgement.is_some()).map(|each| each.ply);
        let found = if is_forward { plies.find(|&ply| ply > self.ply()) } else { plies.rfind(|&ply| ply < self.ply()) };
        if let Some(ply) = found {
            self.show(ply);
        }
    }
}

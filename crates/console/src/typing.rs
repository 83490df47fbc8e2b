//! What the console does with a typed line.

use tabuleiro_host::protocol::{Action, Request, State};
use tabuleiro_rules::{Move, Role, Square};
use tabuleiro_words::{Language, say};

use super::{Console, Place, Question};
use crate::front::{self, Word};

/// Longer than any move, word or name.
const MAX_LINE: usize = 500;

impl Console {
    pub fn read(&mut self, line: &str) {
        let line = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        if line.len() > MAX_LINE {
            return self.print(&say!(self.language, "console-nonsense"));
        }
        let word =
            if self.question.is_some() { Word::split(line) } else { Word::split_at_table(line, self.state.as_ref()) };
        match (self.question.take(), word) {
            (_, Some((Word::Quit, ""))) => self.quit(),
            (Some(question @ Question::Setup(_)), Some((word @ (Word::Help | Word::Rules), ""))) => {
                self.obey(word, "");
                self.ask(question);
            }
            (Some(Question::Setup(mut questions)), _) => match questions.answer(line, self.language) {
                Ok(Some(create)) if self.place == Place::Home => self.begin(create.into()),
                Ok(Some(create)) => self.requests.push(create.into()),
                unfinished => {
                    self.print(&unfinished.err().unwrap_or_default());
                    self.ask(Question::Setup(questions));
                }
            },
            (Some(Question::Resign(speaker)), _) if Language::any_calls("word-yes", line) => {
                self.requests.push(Request::Resign(speaker))
            }
            (Some(Question::Resign(_)), _) => self.print(&say!(self.language, "console-cancelled")),
            (_, Some((word, rest))) => self.obey(word, rest),
            (Some(_), None) if line.is_empty() => self.print(&say!(self.language, "console-cancelled")),
            (Some(Question::Promotion), None) => self.read_promotion(line),
            (Some(Question::Destination { from, moves }), None) => self.read_destination(line, from, moves),
            (None, None) if self.read_language(line) => {}
            (None, None) if self.state.is_none() => self.show_lobby(),
            (None, None) if line.is_empty() => {}
            (None, None) if self.must_wait_to_move() => self.held = Some(line.to_owned()),
            (None, None) => self.read_move(line),
        }
    }

    fn must_wait_to_move(&self) -> bool {
        let is_others_turn =
            |state: &State| state.result.is_none() && !state.seats.is_empty() && !state.allows(Action::Move);
        !self.is_person && self.place == Place::Joined && self.state.as_ref().is_some_and(is_others_turn)
    }

    fn read_move(&mut self, line: &str) {
        if self.is_origin(line) {
            self.requests.push(Request::Select { square: line.to_owned() })
        } else {
            self.send_move(line, None)
        }
    }

    fn is_origin(&self, line: &str) -> bool {
        line.parse().ok().zip(self.state.as_ref()).is_some_and(|(square, state)| front::is_origin(square, state))
    }

    fn read_destination(&mut self, typed: &str, from: Square, moves: Vec<Move>) {
        // `xd5` is a capture on d5; but `x5`, on a large Cruzes board, is a square.
        let line = typed.trim_start_matches(['x', ':', '-']).trim_start();
        let is_square = |square: Square| moves.iter().any(|next| next.to() == square);
        let line = if typed.parse().is_ok_and(is_square) || line.parse::<u8>().is_ok() { typed } else { line };
        let is_offered = line.parse().is_ok_and(is_square);
        // `e8`, `e8Q` and `e8=Q` are all destinations; `Nf3` and `g1f3` start afresh.
        let square = line.trim_end_matches(|c: char| !c.is_ascii_digit()).parse::<Square>();
        let is_on_board = |to: &Square| self.state.as_ref().is_some_and(|state| to.file() < state.view.size.max(26));
        if is_offered || (square.ok().filter(is_on_board).is_some() && !self.is_origin(line)) {
            self.send_move(&format!("{from}{}", line.to_lowercase()), None);
            self.question = Some(Question::Destination { from, moves });
        } else {
            self.read_move(line);
        }
    }

    fn read_promotion(&mut self, line: &str) {
        match front::promotion(line, self.language) {
            Some(role) => self.send_move(&self.last_typed.clone(), Some(role)),
            None => self.ask(Question::Promotion),
        }
    }

    fn send_move(&mut self, text: &str, promotion: Option<Role>) {
        let Some(state) = &self.state else { return };
        self.requests.push(front::move_request(text, promotion, state, self.language));
        self.last_typed = text.to_owned();
    }

    fn obey(&mut self, word: Word, rest: &str) {
        match (word, self.state.clone()) {
            (Word::Help, _) => self.show_help(),
            (Word::Rules, _) => self.show_rules(),
            (Word::Quit, _) => self.quit(),
            (Word::New | Word::Join | Word::Watch | Word::Resume | Word::Tables | Word::Name, _) => match self.place {
                Place::Home => self.print(&say!(self.language, "console-nonsense")),
                _ => self.obey_in_lobby(word, rest),
            },
            (_, None) => self.print(&say!(self.language, "refused-no-table")),
            (Word::Moves, Some(state)) => self.show_moves(&state),
            (Word::History, Some(state)) => self.show_history(&state),
            (Word::Hint, _) => self.ask_advice(Request::Hint),
            (Word::Values, Some(_)) if std::mem::take(&mut self.shows_values) => {
                self.print(&say!(self.language, "console-values-off"))
            }
            (Word::Values, Some(_)) => {
                self.shows_values = true;
                self.ask_advice(Request::Values);
            }
            (Word::Board, Some(state)) => self.show_board(&state, &[]),
            (Word::Flip, Some(state)) => {
                self.bottom = Some(self.bottom(&state).opponent());
                self.show_board(&state, &[]);
            }
            (Word::Pieces, Some(state)) => {
                self.look.pieces = self.look.pieces.other();
                self.show_board(&state, &[]);
            }
            (_, Some(state)) => match word.request(rest, &state, self.language) {
                Ok(Request::Resign(speaker)) if self.is_person && state.allows(Action::Resign) => {
                    self.ask(Question::Resign(speaker));
                }
                Ok(request) => self.requests.push(request),
                Err(why) => self.print(&why),
            },
        }
    }
}

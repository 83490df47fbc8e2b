//! What the console does with a typed line.

use tabuleiro_host::protocol::Action;
use tabuleiro_words::say;

use crate::{
    console::Console,
    front::{Place, Table, Word},
    questions::Questions,
};

/// Longer than any move, word or name.
const MAX_LINE: usize = 500;

impl Console {
    pub fn read(&mut self, line: &str) {
        let line = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        let word = Word::split(line);
        if line.len() > MAX_LINE {
            self.print(&say!(self.language, "console-nonsense"));
        } else if word == Some((Word::Quit, "")) {
            self.quit();
        } else if let Some(questions) = self.questions.take() {
            self.answer(questions, line);
        } else if let Some(language) = self.language_named(line) {
            self.switch_to(language);
        } else if self.table.as_ref().is_some_and(|table| self.must_hold(line, table)) {
            self.held = Some(line.to_owned());
        } else if let Some(table) = &mut self.table {
            let notice = table.read(line);
            self.show(notice);
        } else if let Some((word, rest)) = word {
            self.obey(word, rest);
        } else {
            self.show_lobby();
        }
    }

    pub(crate) fn answer(&mut self, mut questions: Questions, line: &str) {
        match Word::split(line) {
            Some((word @ (Word::Help | Word::Rules), "")) => self.obey(word, ""),
            Some((Word::Cancel, "")) if self.place != Place::Home => {
                return self.print(&say!(self.language, "console-cancelled"));
            }
            _ => match questions.answer(line) {
                Ok(Some(create)) if self.place == Place::Home => return self.begin(create.into()),
                Ok(Some(create)) => return self.requests.push(create.into()),
                Ok(None) => {}
                Err(why) => self.print(&why),
            },
        }
        self.ask(questions);
    }

    /// A script that plays on another machine's server gives its moves before their turn.
    fn must_hold(&self, line: &str, table: &Table) -> bool {
        let state = table.state();
        let is_others_turn = state.result.is_none() && !state.seats.is_empty() && !state.allows(Action::Move);
        !self.is_person && self.place == Place::Joined && is_others_turn && table.reads_as_move(line)
    }

    /// Obeys a word that is not for the table's controller.
    pub(crate) fn obey(&mut self, word: Word, rest: &str) {
        let is_for_lobby =
            matches!(word, Word::New | Word::Join | Word::Watch | Word::Resume | Word::Tables | Word::Name);
        match word {
            Word::Help => self.show_help(),
            Word::Rules => self.show_rules(),
            Word::Quit => self.quit(),
            _ if is_for_lobby && self.place != Place::Home => self.obey_in_lobby(word, rest),
            _ if self.table.is_none() => self.print(&say!(self.language, "refused-no-table")),
            Word::Moves => self.show_moves(),
            Word::History => self.show_history(),
            Word::Board => self.show_board(),
            Word::Pieces => {
                self.look.pieces = self.look.pieces.other();
                self.show_board();
            }
            _ => self.print(&say!(self.language, "console-nonsense")),
        }
    }
}

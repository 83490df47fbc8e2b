//! The words for finding a table on a server.

use tabuleiro_host::{
    Token, clean_name,
    protocol::{Create, LobbyTable, Request},
};
use tabuleiro_rules::Game;
use tabuleiro_words::{Language, say};

use crate::{
    console::Console,
    front::{self, Form, Place, Word},
    questions::Questions,
};

impl Console {
    pub fn show_lobby(&mut self) {
        self.print(&say!(self.language, "lobby-welcome"));
        self.print(&say!(self.language, "lobby-help"));
    }

    /// The language that a line names. Only someone on the server's own console has no flag for it.
    pub(crate) fn language_named(&self, line: &str) -> Option<Language> {
        let is_named = |language: &Language| Language::any_calls(&format!("word-{}", language.code()), line);
        Language::ALL.into_iter().find(is_named).filter(|_| self.place == Place::Server)
    }

    pub(crate) fn switch_to(&mut self, language: Language) {
        self.language = language;
        let Some(table) = &mut self.table else { return self.show_lobby() };
        table.language = language;
        self.show_board();
    }

    pub(crate) fn obey_in_lobby(&mut self, word: Word, rest: &str) {
        let (first, after) =
            rest.split_once(char::is_whitespace).map_or((rest, ""), |(first, after)| (first, after.trim()));
        let code = first.to_owned();
        let request = match word {
            Word::New => {
                let create = Create { name: self.name.clone(), ..Create::new(Game::ALL[0]) };
                let questions = Questions::new(Form::new(create, self.place, self.language));
                // A game's name after `new` answers the first question.
                return if first.is_empty() { self.ask(questions) } else { self.answer(questions, first) };
            }
            Word::Tables => Request::Lobby,
            Word::Name => return self.read_name(rest),
            Word::Join if !code.is_empty() => {
                let name = Some(after.to_owned()).filter(|name| !name.is_empty()).or(self.name.clone());
                self.tokens.join(code, name)
            }
            Word::Watch if !code.is_empty() => Request::Watch { code },
            Word::Resume if !after.is_empty() => Request::Resume { code, token: Token::new(after) },
            _ => return self.print(&say!(self.language, "lobby-help")),
        };
        self.requests.push(request);
    }

    fn read_name(&mut self, text: &str) {
        let said = match clean_name(Some(text)) {
            Ok(Some(name)) => say!(self.language, "lobby-named", name = self.name.insert(name).as_str()),
            Ok(None) => say!(self.language, "lobby-help"),
            Err(refusal) => self.language.refusal(&refusal),
        };
        self.print(&said);
    }

    pub(crate) fn show_tables(&mut self, tables: &[LobbyTable]) {
        let language = self.language;
        if tables.is_empty() {
            self.print(&say!(language, "lobby-empty"));
        }
        for table in tables {
            self.print(&front::open_table(table, language));
        }
    }

    /// Keeps the token, and shows it to a person with `nc`, who needs it after a cut.
    pub(crate) fn take_seat(&mut self, code: &str, token: &Token) {
        self.tokens.hold(code, token.clone());
        if self.place == Place::Server && self.table.as_ref().is_none_or(|table| table.state().code != code) {
            self.print(&say!(self.language, "lobby-seat", code = code, token = token.reveal()));
        }
    }
}

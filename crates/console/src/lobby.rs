//! The words for finding a table on a server.

use tabuleiro_host::{
    Token, clean_name,
    protocol::{Create, LobbyTable, Request},
};
use tabuleiro_rules::Game;
use tabuleiro_words::{Language, say};

use super::{Console, Place, Question, setup::Questions};
use crate::front::{self, Word};

impl Console {
    pub fn set_name(&mut self, name: Option<String>) {
        self.name = name;
    }

    pub fn show_lobby(&mut self) {
        self.print(&say!(self.language, "lobby-welcome"));
        self.print(&say!(self.language, "lobby-help"));
    }

    /// Whether the line named a language.
    pub(crate) fn read_language(&mut self, line: &str) -> bool {
        let is_named = |language: &Language| Language::any_calls(&format!("word-{}", language.code()), line);
        let Some(language) = Language::ALL.into_iter().find(is_named).filter(|_| self.place == Place::Server) else {
            return false;
        };
        self.language = language;
        match self.state.clone() {
            Some(state) => self.show_board(&state, &[]),
            None => self.show_lobby(),
        }
        true
    }

    pub(crate) fn obey_in_lobby(&mut self, word: Word, rest: &str) {
        let (first, after) =
            rest.split_once(char::is_whitespace).map_or((rest, ""), |(first, after)| (first, after.trim()));
        let code = first.to_owned();
        let request = match word {
            Word::New => {
                let create = Create { name: self.name.clone(), ..Create::new(Game::ALL[0]) };
                self.ask(Question::Setup(Box::new(Questions::new(create, self.place))));
                // `new cruzes` answers the first question.
                if !first.is_empty() {
                    self.read(first);
                }
                return;
            }
            Word::Tables => Request::Lobby,
            Word::Name => return self.read_name(rest),
            Word::Join if !code.is_empty() => {
                let name = Some(after.to_owned()).filter(|name| !name.is_empty()).or(self.name.clone());
                Request::Join { code, name, token: None }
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

    /// A person with `nc` has nothing to keep the token for them.
    pub(crate) fn show_seat(&mut self, code: &str, token: &Token) {
        if self.place == Place::Server && self.state.as_ref().is_none_or(|state| state.code != code) {
            self.print(&say!(self.language, "lobby-seat", code = code, token = token.reveal()));
        }
    }
}

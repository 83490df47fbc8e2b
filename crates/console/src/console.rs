//! The console's state, and how the program that runs it takes its output.

use tabuleiro_host::protocol::{Create, Request};
use tabuleiro_rules::Game;
use tabuleiro_words::{Language, say};

use crate::{
    front::{Form, Look, Place, Table, Tokens},
    questions::Questions,
};

pub struct Console {
    pub(crate) language: Language,
    pub(crate) look: Look,
    pub(crate) place: Place,
    pub(crate) is_person: bool,
    /// The nickname for new tables on a server.
    pub(crate) name: Option<String>,
    pub(crate) tokens: Tokens,
    /// The form that is being filled in.
    pub(crate) questions: Option<Questions>,
    pub(crate) table: Option<Table>,
    /// Whether a new table starts with exact values shown.
    pub(crate) shows_values: bool,
    /// A script's move, kept until it is its turn.
    pub(crate) held: Option<String>,
    /// Lines whose requests the host has not finished answering.
    pub(crate) unanswered: usize,
    pub(crate) is_beginning: bool,
    pub(crate) output: String,
    pub(crate) requests: Vec<Request>,
    has_quit: bool,
}

impl Console {
    pub fn new(language: Language, look: Look, place: Place, is_person: bool) -> Console {
        Console {
            language,
            look,
            place,
            is_person,
            name: None,
            tokens: Tokens::default(),
            questions: None,
            table: None,
            shows_values: false,
            held: None,
            unanswered: 0,
            is_beginning: false,
            output: String::new(),
            requests: Vec::new(),
            has_quit: false,
        }
    }

    /// Goes straight to a table.
    pub fn begin(&mut self, request: Request) {
        self.is_beginning = true;
        self.requests.push(request);
    }

    /// Explains how to play, and asks for whatever `create` leaves open.
    pub fn set_up(&mut self, create: Create) {
        let aims: Vec<_> = Game::ALL.iter().map(|&game| self.language.of_game(game, "aim")).collect();
        self.print(&say!(self.language, "console-welcome", aims = aims.join(" ")));
        self.ask(Questions::new(Form::new(create, self.place, self.language)));
    }

    pub fn set_name(&mut self, name: Option<String>) {
        self.name = name;
    }

    pub fn show_values(&mut self, shows: bool) {
        self.shows_values = shows;
    }

    pub fn take_output(&mut self) -> String {
        std::mem::take(&mut self.output)
    }

    /// The requests end with a ping, whose answer shows that all the others have had theirs.
    pub fn take_requests(&mut self) -> Vec<Request> {
        self.requests.extend(self.table.iter_mut().flat_map(Table::take_requests));
        if !self.requests.is_empty() {
            self.requests.push(Request::Ping);
            self.unanswered += 1;
        }
        std::mem::take(&mut self.requests)
    }

    /// A line is read against the state that the one before led to. A script also waits for the computer's reply, and
    /// for its table when the link is cut on the way there.
    pub fn wants_line(&self) -> bool {
        let is_busy = self.is_beginning || self.table.as_ref().is_some_and(Table::is_waiting_for_computer);
        self.unanswered == 0 && self.held.is_none() && (self.is_person || !is_busy)
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn is_person(&self) -> bool {
        self.is_person
    }

    /// Whether the first table is still to come, so that a refusal leaves nothing to play.
    pub fn is_beginning(&self) -> bool {
        self.is_beginning
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// Says how to come back, if there is a game to come back to.
    pub fn quit(&mut self) {
        let way_back = self.table.as_ref().and_then(|table| self.place.way_back(table.state(), self.language));
        self.print(&way_back.unwrap_or_default());
        self.has_quit = true;
    }

    /// Prints the form's current question. The next line answers it.
    pub(crate) fn ask(&mut self, questions: Questions) {
        self.print(&questions.current(self.language));
        self.questions = Some(questions);
    }

    /// Prints sentences, wrapped to the terminal.
    pub(crate) fn print(&mut self, text: &str) {
        for line in text.lines() {
            let options = textwrap::Options::new(self.look.width.min(100).saturating_sub(1).max(20));
            let wrapped = if self.look.width == usize::MAX { line.to_owned() } else { textwrap::fill(line, options) };
            self.output.extend([&wrapped, "\n"]);
        }
    }
}

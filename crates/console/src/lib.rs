//! The line console: typed lines go in, and text and requests come out.
//!
//! It does no input or output itself, so the same one serves a terminal, a pipe and a person with `nc`.

mod board;
pub mod front;
mod lobby;
mod panel;
mod setup;
mod showing;
mod typing;

use std::collections::BTreeMap;

use setup::Questions;
use tabuleiro_host::protocol::{Create, ExactValue, Request, Speaker, State};
use tabuleiro_rules::{Game, Move, Side, Square};
use tabuleiro_words::{Language, say};

use crate::front::{Look, Place};

pub use panel::{draw_view, draw_view_from};

/// What the next line is expected to answer.
enum Question {
    Setup(Box<Questions>),
    Destination { from: Square, moves: Vec<Move> },
    Promotion,
    Resign(Speaker),
}

pub struct Console {
    language: Language,
    look: Look,
    place: Place,
    /// A person is asked before resigning; a script is not.
    pub is_person: bool,
    /// The nickname for new tables on a server.
    name: Option<String>,
    state: Option<State>,
    question: Option<Question>,
    /// The side at the bottom, once the player has flipped the board.
    bottom: Option<Side>,
    /// The last move sent, in case it still needs a promotion.
    last_typed: String,
    /// A script's move, kept until it is its turn.
    held: Option<String>,
    /// Lines whose requests the host has not finished answering.
    unanswered: usize,
    /// Hints and values come when they are ready, which can be after the answer to a ping.
    awaits_advice: bool,
    /// Whether each move's exact value is shown at every turn.
    shows_values: bool,
    values: BTreeMap<Move, ExactValue>,
    /// Whether a refusal now means that there is nothing to play.
    pub is_beginning: bool,
    output: String,
    requests: Vec<Request>,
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
            state: None,
            question: None,
            bottom: None,
            last_typed: String::new(),
            held: None,
            unanswered: 0,
            awaits_advice: false,
            shows_values: false,
            values: BTreeMap::new(),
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
        self.ask(Question::Setup(Box::new(Questions::new(create, self.place))));
    }

    pub fn take_output(&mut self) -> String {
        std::mem::take(&mut self.output)
    }

    /// The requests end with a ping, whose answer shows that all the others have had theirs.
    pub fn take_requests(&mut self) -> Vec<Request> {
        if !self.requests.is_empty() {
            self.requests.push(Request::Ping);
            self.unanswered += 1;
        }
        std::mem::take(&mut self.requests)
    }

    /// A line is read against the state that the one before led to. A script also waits for the computer's reply.
    pub fn wants_line(&self) -> bool {
        let is_thinking = self.awaits_advice || self.state.as_ref().is_some_and(|state| state.thinking);
        self.unanswered == 0 && self.held.is_none() && (self.is_person || !is_thinking)
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// Says how to come back, if there is a game to come back to.
    pub fn quit(&mut self) {
        let way_back = self.state.as_ref().and_then(|state| self.place.way_back(state, self.language));
        self.print(&way_back.unwrap_or_default());
        self.has_quit = true;
    }

    pub fn show_values(&mut self, shows: bool) {
        self.shows_values = shows;
    }

    fn ask_advice(&mut self, request: Request) {
        self.awaits_advice = true;
        self.requests.push(request);
    }

    fn ask(&mut self, question: Question) {
        let text = match &question {
            Question::Setup(questions) => questions.next(self.language),
            Question::Destination { from, moves } => {
                let mut squares: Vec<_> = moves.iter().map(|next| next.to()).collect();
                squares.sort_by_key(|square| (square.file(), square.rank()));
                squares.dedup();
                say!(
                    self.language,
                    "console-destination",
                    from = from.to_string(),
                    squares = self.language.list("list-or", squares)
                )
            }
            Question::Promotion => say!(self.language, "console-promotion"),
            Question::Resign(_) => say!(self.language, "console-confirm-resign"),
        };
        self.print(&text);
        self.question = Some(question);
    }

    /// Prints sentences, wrapped to the terminal.
    fn print(&mut self, text: &str) {
        for line in text.lines() {
            let options = textwrap::Options::new(self.look.width.min(100).saturating_sub(1).max(20));
            let wrapped = if self.look.width == usize::MAX { line.to_owned() } else { textwrap::fill(line, options) };
            self.output.extend([&wrapped, "\n"]);
        }
    }
}

//! A table on the screen: what is known of it, and what the host says.

mod buttons;
mod draw;
mod playing;
mod review;
mod sheet;

use std::{
    collections::BTreeMap,
    sync::mpsc::Sender,
    time::{Duration, Instant},
};

use review::Reviewing;
use tabuleiro_console::front::{self, Pieces, Place};
use tabuleiro_files::Context;
use tabuleiro_host::protocol::{Action, ErrorCode, ExactValue, Request, Speaker, State, Status, Update, View};
use tabuleiro_rules::{Move, Side, Square};
use tabuleiro_words::{Language, quoted, say};

use super::{Event, app::Wish, board::Window, input::Command};

#[derive(Clone, Copy, PartialEq)]
enum Question {
    Promotion,
    Resign(Speaker),
}

pub(super) struct Table {
    context: Context,
    language: Language,
    place: Place,
    events: Sender<Event>,
    pub(super) wishes: Vec<Wish>,
    pub(super) pieces: Pieces,
    state: State,
    /// When the state's clocks were read.
    heard_at: Instant,
    /// The ply that the player has stepped back to, and its board once the host has sent it.
    looking_at: Option<usize>,
    earlier: Option<View>,
    /// The side at the bottom, once the player has flipped the board.
    bottom: Option<Side>,
    window: Window,
    cursor: Option<Square>,
    /// The moves of the piece that the player has picked up, or the one that was hinted at.
    selected: Vec<Move>,
    /// Where the mouse button went down.
    pressed: Option<Square>,
    typed: String,
    /// The last move sent, in case it still needs a promotion.
    last_sent: String,
    question: Option<Question>,
    /// The button that Tab has reached.
    focus: Option<Command>,
    news: String,
    /// Why the last thing asked for was not done.
    refusal: Option<String>,
    shows_values: bool,
    values: BTreeMap<Move, ExactValue>,
    review: Option<Reviewing>,
}

impl Table {
    pub(super) fn new(state: State, place: Place, pieces: Pieces, context: &Context, events: Sender<Event>) -> Table {
        let mut table = Table {
            context: context.clone(),
            language: context.language,
            place,
            events,
            wishes: Vec::new(),
            pieces,
            state,
            heard_at: Instant::now(),
            looking_at: None,
            earlier: None,
            bottom: None,
            window: Window::default(),
            cursor: None,
            selected: Vec::new(),
            pressed: None,
            typed: String::new(),
            last_sent: String::new(),
            question: None,
            focus: None,
            news: String::new(),
            refusal: None,
            shows_values: false,
            values: BTreeMap::new(),
            review: None,
        };
        table.take_in(None);
        table
    }

    pub(super) fn hear(&mut self, update: Update) {
        match update {
            Update::State(state) => {
                let before = std::mem::replace(&mut self.state, state);
                self.take_in(Some(&before).filter(|before| before.id == self.state.id));
            }
            Update::View(view) if Some(view.ply) == self.looking_at => {
                self.window.follow = view.last.as_ref().map(|last| last.played.to());
                self.earlier = Some(*view);
            }
            Update::Hint { version, best, notation } if version == self.state.version => {
                self.news = self.language.hint(best, &notation);
                self.selected = vec![best];
                self.window.follow = Some(best.from());
            }
            Update::Values { version, moves } if version == self.state.version && self.shows_values => {
                self.values = moves
            }
            Update::Error { error, message } => match error {
                ErrorCode::AdviceOutdated => {}
                ErrorCode::PromotionNeeded => self.ask(Question::Promotion),
                ErrorCode::UnreadableMove => self.refusal = Some(say!(self.language, "console-nonsense")),
                ErrorCode::LinkBack => {
                    self.news = message;
                    self.refusal = None;
                }
                _ => {
                    self.shows_values &= !front::rules_out_values(error);
                    self.refusal = Some(message);
                }
            },
            _ => {}
        }
    }

    /// Catches up with a new state. `before` is the last one of the same game.
    fn take_in(&mut self, before: Option<&State>) {
        let state = self.state.clone();
        let language = self.language;
        let has_changed = front::has_changed(before, &state);
        let mut news = language.news(before, &state);
        self.heard_at = Instant::now();
        if before.is_none() {
            self.bottom = None;
            self.cursor = None;
            self.review = None;
        }
        if has_changed {
            // A spectator who is looking back is left in peace.
            if !state.seats.is_empty() || before.is_none() || self.looking_at >= Some(state.view.ply) {
                self.show(state.view.ply);
            }
            self.question = None;
            self.focus = None;
            self.refusal = None;
            self.cursor.take_if(|_| state.result.is_some());
            self.selected.clear();
            self.show_values(self.shows_values);
            news.extend(front::score(&state, language).filter(|_| before.is_none() || state.result.is_some()));
            match state.status {
                _ if state.seats.is_empty() => {}
                Status::Waiting => news.push(say!(language, "lobby-invite", code = quoted(&state.code))),
                Status::Playing if state.view.ply == 0 => news.push(say!(language, "screen-how-to-move")),
                _ => {}
            }
        }
        if let Some(reason) = state.claim.filter(|_| has_changed && state.allows(Action::ClaimDraw)) {
            news.push(say!(language, "may-claim", reason = reason.code()));
        }
        if state.allows(Action::ClaimAbandonment)
            && !before.is_some_and(|before| before.allows(Action::ClaimAbandonment))
        {
            news.push(say!(language, "may-claim-abandonment"));
        }
        if has_changed || !news.is_empty() {
            self.news = news.join("\n");
        }
    }

    pub(super) fn show_values(&mut self, shows: bool) {
        self.shows_values = shows;
        self.values.clear();
        if shows && self.state.allows(Action::Hint) {
            self.send(Request::Values);
        }
    }

    /// Steps to the board after so many plies.
    fn show(&mut self, ply: usize) {
        self.looking_at = Some(ply).filter(|&ply| ply < self.state.view.ply);
        self.selected.clear();
        if self.looking_at.is_some() {
            return self.send(Request::Look { ply });
        }
        let last = self.state.view.last.as_ref().map(|last| last.played.to());
        (self.earlier, self.window.follow) = (None, last.or_else(|| self.first_piece()));
    }

    /// A piece that the player at the bottom has, for the cursor to start on.
    fn first_piece(&self) -> Option<Square> {
        let view = &self.state.view;
        let own = view.board.iter().filter(|(_, piece)| piece.side() == self.bottom()).map(|(&square, _)| square);
        let middle = view.size / 2;
        own.min_by_key(|square| (square.rank().abs_diff(middle), square.file().abs_diff(middle)))
    }

    fn ply(&self) -> usize {
        self.looking_at.unwrap_or(self.state.view.ply)
    }

    fn view(&self) -> &View {
        self.earlier.as_ref().unwrap_or(&self.state.view)
    }

    fn bottom(&self) -> Side {
        self.bottom.unwrap_or_else(|| front::bottom(&self.state))
    }

    fn send(&mut self, request: Request) {
        self.wishes.push(Wish::Send(request));
    }

    fn ask(&mut self, question: Question) {
        self.question = Some(question);
        self.focus = self.buttons().first().map(|button| button.command);
    }

    fn is_running(&self, side: Side) -> bool {
        self.state.clock_running && self.state.view.turn == side
    }

    /// In milliseconds.
    fn time_left(&self, side: Side) -> Option<u64> {
        let spent = if self.is_running(side) { self.heard_at.elapsed().as_millis() as u64 } else { 0 };
        Some(self.state.clock.as_ref()?.get(&side)?.saturating_sub(spent))
    }

    /// How long until a clock's face changes.
    pub(super) fn next_tick(&self) -> Option<Duration> {
        let left = self.time_left(self.state.view.turn).filter(|&left| self.state.clock_running && left > 0)?;
        Some(Duration::from_millis(left % if left < 10_000 { 100 } else { 1000 } + 1))
    }

    pub(super) fn farewell(&self) -> Option<String> {
        let ending = self.language.ending_at(&self.state).zip(self.state.result);
        let ending = ending.map(|(ending, result)| format!("{ending}\n{}", result.score()));
        ending.or_else(|| self.place.way_back(&self.state, self.language))
    }
}

//! What the screen keeps of a table besides its controller: the cursor, the message, the viewer and the review.

use std::{
    sync::mpsc::Sender,
    time::{Duration, Instant},
};

use tabuleiro_console::front::{self, Item, News, Notice, Pieces, Place, Question, Table, Viewer, Word};
use tabuleiro_files::Context;
use tabuleiro_host::protocol::{State, Status, Update};
use tabuleiro_rules::{Role, Side, Square};
use tabuleiro_words::{Language, say};

use super::review::Reviewing;
use crate::screen::{
    board::Window,
    event::{Effect, Event, Exit},
    input::Command,
};

pub(in crate::screen) struct TablePage {
    pub(super) table: Table,
    /// Made when the player first looks back, and dropped at the next move. A saved game always has one.
    pub(super) viewer: Option<Viewer>,
    /// A review that is being worked out. Once finished it goes to the viewer.
    pub(super) review: Option<Reviewing>,
    pub(in crate::screen) has_menu: bool,
    context: Context,
    pub(super) language: Language,
    pub(super) place: Place,
    events: Sender<Event>,
    pub(super) effects: Vec<Effect>,
    pub(in crate::screen) pieces: Pieces,
    /// When the state's clocks were read.
    heard_at: Instant,
    pub(super) window: Window,
    pub(super) cursor: Option<Square>,
    /// Where the mouse button went down.
    pub(super) pressed: Option<Square>,
    pub(super) typed: String,
    /// The button that Tab has reached.
    pub(super) focus: Option<Command>,
    pub(super) news: String,
    /// Why the last thing asked for was not done.
    pub(super) refusal: Option<String>,
}

impl TablePage {
    /// `saved` is the record of a game that no table holds.
    pub(in crate::screen) fn new(
        state: State,
        saved: Option<Viewer>,
        place: Place,
        pieces: Pieces,
        shows_values: bool,
        context: &Context,
        events: Sender<Event>,
    ) -> TablePage {
        let (table, news) = Table::new(state, context.language, true, shows_values);
        let mut page = TablePage {
            table,
            viewer: None,
            review: None,
            has_menu: true,
            context: context.clone(),
            language: context.language,
            place,
            events,
            effects: Vec::new(),
            pieces,
            heard_at: Instant::now(),
            window: Window::default(),
            cursor: None,
            pressed: None,
            typed: String::new(),
            focus: None,
            news: String::new(),
            refusal: None,
        };
        page.show_news(news);
        page.viewer = saved;
        page.follow_last_move();
        page
    }

    pub(in crate::screen) fn take_effects(&mut self) -> Vec<Effect> {
        self.table.take_requests().into_iter().map(Effect::Send).chain(self.effects.drain(..)).collect()
    }

    pub(in crate::screen) fn hear(&mut self, update: Update) {
        let notice = self.table.hear(update);
        self.show(notice);
    }

    pub(in crate::screen) fn closing_words(&self) -> Option<String> {
        self.table.closing_words()
    }

    pub(super) fn show(&mut self, notice: Option<Notice>) {
        let Some(notice) = notice else { return };
        match notice {
            Notice::News(news) => self.show_news(news),
            Notice::Picked(square) => {
                if !self.may_try() {
                    self.look(Viewer::go_to_end);
                }
                self.window.follow = Some(square).filter(|_| self.pressed.is_none());
            }
            Notice::Asked(Question::Promotion) => self.focus = Some(Command::Promote(Role::PROMOTIONS[0])),
            Notice::Asked(Question::Resign(_)) => self.focus = Some(Command::Cancel),
            Notice::Hint(text) => {
                self.look(Viewer::go_to_end);
                self.news = text;
                self.window.follow = self.table.selected().first().map(|best| best.from());
            }
            Notice::Said(text) => {
                self.news = text;
                self.refusal = None;
            }
            Notice::Refused(why) => self.refusal = Some(why),
            Notice::Word(word, _) => self.obey_word(word),
            Notice::Flipped | Notice::Cancelled | Notice::Values => {}
        }
    }

    fn show_news(&mut self, news: News) {
        let state = self.state().clone();
        let sentence = |item| match item {
            Item::Sentence(text) | Item::Waiting(text) | Item::Claim(text) => Some(text),
            // The status line and the buttons show these.
            Item::Result(_) | Item::Seated | Item::Offer | Item::Rematch => None,
        };
        let mut lines: Vec<_> = news.items.into_iter().filter_map(sentence).collect();
        self.heard_at = Instant::now();
        if news.has_changed {
            // A spectator who is looking back stays at that move.
            let stays_at = self
                .looking_back()
                .filter(|_| state.seats.is_empty() && !news.is_new_game)
                .map(|viewer| viewer.view().ply);
            self.viewer = None;
            self.review = None;
            self.focus = None;
            self.refusal = None;
            self.cursor.take_if(|_| news.is_new_game || state.result.is_some());
            match stays_at {
                Some(ply) => self.go_to(ply),
                None => self.follow_last_move(),
            }
            if !state.seats.is_empty() && state.status == Status::Playing && state.view.ply == 0 {
                lines.push(say!(self.language, "screen-how-to-move"));
            }
        }
        if news.has_changed || !lines.is_empty() {
            self.news = lines.join("\n");
        }
    }

    /// Obeys a word that is not for the table's controller.
    fn obey_word(&mut self, word: Word) {
        let language = self.language;
        let rules = front::rules(&[self.state().game], language);
        match word {
            Word::Help => self.effects.push(Effect::Read(format!("{}\n\n{rules}", say!(language, "screen-keys")))),
            Word::Rules => self.effects.push(Effect::Read(rules)),
            Word::Moves => self.effects.push(Effect::Read(front::legal_moves(self.view(), self.pieces, language))),
            Word::History => self.go_to(0),
            Word::Board => self.look(Viewer::go_to_end),
            Word::Pieces => self.pieces = self.pieces.other(),
            Word::Quit => self.effects.push(Effect::Exit(Exit::Quit)),
            Word::Review if self.review.take().is_some() => {}
            Word::Review if self.viewer.as_ref().and_then(Viewer::review).is_some() => self.look(Viewer::drop_review),
            Word::Review if self.may_review() => {
                self.make_viewer();
                let start = |viewer: &Viewer| Reviewing::start(viewer.record(), &self.context, self.events.clone());
                self.review = self.viewer.as_ref().map(start);
            }
            Word::Menu | Word::New if !self.has_menu => self.effects.push(Effect::Exit(Exit::Quit)),
            Word::Menu | Word::New if self.may_leave() => self.effects.push(Effect::Menu),
            Word::Review | Word::Menu | Word::New => self.refusal = Some(say!(language, "screen-after-the-game")),
            _ => self.refusal = Some(say!(language, "console-nonsense")),
        }
    }

    pub(super) fn may_review(&self) -> bool {
        self.state().status == Status::Over && self.state().view.ply > 0
    }

    /// On a server, leaving a game would keep the opponent waiting with the clock running.
    pub(super) fn may_leave(&self) -> bool {
        self.place == Place::Home || self.state().seats.is_empty() || self.state().status != Status::Playing
    }

    pub(super) fn follow_last_move(&mut self) {
        self.window.follow = self.view().last.as_ref().map(|last| last.played.to()).or_else(|| self.first_piece());
    }

    /// A piece of the player at the bottom, or of the side whose move is tried, for the cursor to start on.
    pub(super) fn first_piece(&self) -> Option<Square> {
        let view = self.view();
        let side = if self.may_try() { view.turn } else { self.table.bottom() };
        let own = view.board.iter().filter(|(_, piece)| piece.side() == side).map(|(&square, _)| square);
        let middle = view.size / 2;
        own.min_by_key(|square| (square.rank().abs_diff(middle), square.file().abs_diff(middle)))
    }

    pub(super) fn state(&self) -> &State {
        self.table.state()
    }

    pub(super) fn is_running(&self, side: Side) -> bool {
        self.state().clock_running && self.state().view.turn == side
    }

    /// In milliseconds.
    pub(super) fn time_left(&self, side: Side) -> Option<u64> {
        let spent = if self.is_running(side) { self.heard_at.elapsed().as_millis() as u64 } else { 0 };
        Some(self.state().clock.as_ref()?.get(&side)?.saturating_sub(spent))
    }

    /// How long until a clock's face changes.
    pub(in crate::screen) fn next_tick(&self) -> Option<Duration> {
        let left = self.time_left(self.state().view.turn).filter(|&left| self.state().clock_running && left > 0)?;
        Some(Duration::from_millis(left % if left < 10_000 { 100 } else { 1000 } + 1))
    }

    pub(in crate::screen) fn farewell(&self) -> Option<String> {
        let ending = self.language.ending_at(self.state()).zip(self.state().result).filter(|_| self.has_menu);
        let ending = ending.map(|(ending, result)| format!("{ending}\n{}", result.score()));
        ending.or_else(|| self.place.way_back(self.state(), self.language))
    }
}

//! Which page is on show, and the link that it talks through.

use std::{sync::mpsc::Sender, thread, time::Duration};

use ratatui::Frame;
use tabuleiro_console::front::{Pieces, Place, Word};
use tabuleiro_files::Context;
use tabuleiro_host::{
    Host,
    protocol::{Request, Update},
};
use tabuleiro_words::{Failure, say};

use super::{
    Event, Exit, Opening,
    canvas::{Canvas, Spots, centred},
    input::{Command, Input},
    menu::Menu,
    reading::Reading,
    replay::Replay,
    table::Table,
    theme::{PLAIN, Theme},
};
use crate::{
    link::{self, Link, Listener},
    remote::{Address, Remote, Seats},
};

/// The smallest window that has room for a game.
const LEAST: [u16; 2] = [60, 20];

/// What a page asks of the rest of the program.
pub(super) enum Wish {
    Send(Request),
    /// Sends a request that leads to a table.
    Sit(Request),
    /// Looks through the saved game with this id.
    Replay(i64),
    Read(String),
    Dial {
        address: Address,
        code: Option<String>,
        watches: bool,
        name: Option<String>,
    },
    GoHome,
    Menu,
    Exit(Exit),
}

pub(super) struct App<'a> {
    context: &'a Context,
    events: Sender<Event>,
    link: Option<Box<dyn Link>>,
    home: Option<Host>,
    link_number: u64,
    place: Place,
    /// Requests that the host at home has not finished answering.
    unanswered: usize,
    theme: Theme,
    pieces: Pieces,
    shows_values: bool,
    menu: Menu,
    table: Option<Table>,
    reading: Option<Reading>,
    spots: Spots,
    awaits_table: bool,
    /// Whether a refusal now means that there is nothing to play.
    is_beginning: bool,
    exit: Option<Result<Exit, Failure>>,
}

impl<'a> App<'a> {
    pub(super) fn at_home(host: Host, opening: Opening, context: &'a Context, events: Sender<Event>) -> App<'a> {
        let mut app = App::new(Some(host), &opening, context, events);
        app.grant(Wish::GoHome);
        if let Some(request) = opening.first {
            app.grant(Wish::Sit(request));
        }
        app
    }

    pub(super) fn on_server(
        address: Address,
        seats: Seats,
        opening: Opening,
        context: &'a Context,
        events: Sender<Event>,
    ) -> Result<App<'a>, Failure> {
        let mut app = App::new(None, &opening, context, events);
        app.menu.set_address(&address);
        let remote = Remote::connect(address, seats, context.language, app.next_listener())?;
        app.arrive(remote, opening.first);
        Ok(app)
    }

    fn new(home: Option<Host>, opening: &Opening, context: &'a Context, events: Sender<Event>) -> App<'a> {
        App {
            context,
            events,
            link: None,
            link_number: 0,
            place: Place::Home,
            unanswered: 0,
            theme: Theme::of_terminal(opening.look.colour),
            pieces: opening.look.pieces,
            shows_values: opening.shows_values,
            menu: Menu::new(opening, context, home.is_some()),
            home,
            table: None,
            reading: None,
            spots: Spots::default(),
            awaits_table: false,
            is_beginning: opening.first.is_some(),
            exit: None,
        }
    }

    pub(super) fn take_exit(&mut self) -> Option<Result<Exit, Failure>> {
        self.exit.take()
    }

    /// At home a key is read against the state that the one before led to. A slow server never holds the keys up.
    pub(super) fn wants_input(&self) -> bool {
        self.unanswered == 0
    }

    pub(super) fn next_tick(&self) -> Option<Duration> {
        self.table.as_ref()?.next_tick()
    }

    /// What stays on the terminal afterwards.
    pub(super) fn farewell(&self) -> Option<String> {
        self.table.as_ref()?.farewell()
    }

    pub(super) fn handle(&mut self, event: Event) {
        match event {
            Event::End | Event::Input(Input::Control('c' | 'q')) => self.grant(Wish::Exit(Exit::Quit)),
            Event::Input(input) => self.act(input),
            Event::Update(number, update) if number == self.link_number => self.hear(update),
            Event::Dialled(number, Ok((remote, first))) if number == self.link_number => self.arrive(remote, first),
            Event::Dialled(number, Err(failure)) if number == self.link_number => {
                self.grant(Wish::GoHome);
                self.menu.fail(failure);
            }
            _ => {}
        }
        let mut wishes = std::mem::take(&mut self.menu.wishes);
        wishes.extend(self.table.iter_mut().flat_map(|table| table.wishes.drain(..)));
        for wish in wishes {
            self.grant(wish);
        }
    }

    fn act(&mut self, input: Input) {
        match (&mut self.reading, &mut self.table) {
            (Some(reading), _) => self.reading = reading.handle(input).then(|| self.reading.take()).flatten(),
            _ if matches!(input, Input::Press(at) if self.spots.at(at) == Some(Command::Word(Word::Quit))) => {
                self.grant(Wish::Exit(Exit::Quit));
            }
            (None, Some(table)) => table.handle(input, &self.spots),
            (None, None) if self.is_beginning => {}
            (None, None) => self.menu.handle(input, &self.spots),
        }
    }

    fn hear(&mut self, update: Update) {
        match (update, &mut self.table) {
            (Update::Pong, _) => self.unanswered = self.unanswered.saturating_sub(1),
            (Update::Seat { code, token, .. }, _) => self.menu.hold_seat(&code, token),
            (update, Some(table)) => table.hear(update),
            (Update::State(state), None) if self.awaits_table => {
                self.awaits_table = false;
                self.is_beginning = false;
                let mut table = Table::new(state, self.place, self.pieces, self.context, self.events.clone());
                table.show_values(self.shows_values);
                self.table = Some(table);
            }
            (Update::Error { error, message }, None) if self.is_beginning && !error.is_about_link() => {
                self.exit = Some(Err(Failure::Because(message.replace(tabuleiro_host::is_invisible, " "))));
            }
            (update, None) => self.menu.hear(update),
        }
    }

    fn grant(&mut self, wish: Wish) {
        match wish {
            Wish::Send(request) => self.send(request),
            Wish::Sit(request) => {
                self.awaits_table = true;
                self.send(request);
            }
            Wish::Replay(id) => match Replay::open(id, self.context, self.next_listener()) {
                Ok(replay) => {
                    self.link = Some(Box::new(replay));
                    self.awaits_table = true;
                }
                Err(failure) => {
                    self.grant(Wish::GoHome);
                    self.menu.fail(failure);
                }
            },
            Wish::Read(text) => self.reading = Some(Reading::new(text)),
            Wish::Dial { address, code, watches, name } => {
                let listener = self.next_listener();
                let events = self.events.clone();
                let context = self.context.clone();
                let number = self.link_number;
                thread::spawn(move || {
                    let mut seats = Seats::new(context.folder().ok(), &address);
                    let first = crate::remote::way_in(&mut seats, code, watches, name);
                    let remote = Remote::connect(address, seats, context.language, listener);
                    let _ = events.send(Event::Dialled(number, remote.map(|remote| (remote, first))));
                });
            }
            Wish::GoHome => {
                let listener = self.next_listener();
                let language = self.context.language;
                self.link = self.home.as_ref().map(|host| link::at_keyboard(host, language, true, listener));
                self.place = Place::Home;
                self.menu.is_on_server = false;
            }
            Wish::Menu => {
                self.pieces = self.table.take().map_or(self.pieces, |table| table.pieces);
                // At home a new link also leaves the table, and puts an end to a replay.
                if self.place == Place::Home {
                    self.grant(Wish::GoHome)
                } else {
                    self.send(Request::Leave)
                }
                self.menu.come_back();
            }
            Wish::Exit(exit) => self.exit = Some(Ok(exit)),
        }
    }

    fn send(&mut self, request: Request) {
        let Some(link) = &self.link else { return };
        link.send(request);
        if self.place == Place::Home {
            link.send(Request::Ping);
            self.unanswered += 1;
        }
    }

    /// Hangs up, and gives the listener for the next link.
    fn next_listener(&mut self) -> Listener {
        (self.link, self.unanswered, self.link_number) = (None, 0, self.link_number + 1);
        let events = self.events.clone();
        let number = self.link_number;
        Box::new(move |update| drop(events.send(Event::Update(number, update))))
    }

    fn arrive(&mut self, remote: Remote, first: Option<Request>) {
        self.link = Some(Box::new(remote));
        self.place = Place::Joined;
        self.menu.arrive();
        self.send(Request::Lobby);
        if let Some(request) = first {
            self.grant(Wish::Sit(request));
        }
    }

    pub(super) fn draw(&mut self, frame: &mut Frame<'_>) {
        let area = frame.area();
        let language = self.context.language;
        let mut canvas =
            Canvas { buffer: frame.buffer_mut(), theme: self.theme, language, spots: Spots::default(), caret: None };
        if area.width < LEAST[0] || area.height < LEAST[1] {
            let text = say!(language, "screen-too-small", columns = LEAST[0], rows = LEAST[1]);
            canvas.centre(centred(area, area.width, 4), &text, PLAIN);
        } else {
            match &mut self.table {
                Some(table) => table.draw(&mut canvas, area),
                None if self.is_beginning => {}
                None => self.menu.draw(&mut canvas, area),
            }
            if let Some(reading) = &mut self.reading {
                reading.draw(&mut canvas, area);
            }
        }
        let caret = canvas.caret;
        self.spots = canvas.spots;
        if let Some(caret) = caret {
            frame.set_cursor_position(caret);
        }
    }
}

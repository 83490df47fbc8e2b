//! Which page is on show, and the link that it talks through.

use std::{sync::mpsc::Sender, thread, time::Duration};

use ratatui::Frame;
use tabuleiro_console::front::{Look, Pieces, Place, Viewer, Word};
use tabuleiro_files::Context;
use tabuleiro_host::{
    Host,
    protocol::{Create, Listener, Request, State, Update},
};
use tabuleiro_words::{Failure, say};

use super::{
    canvas::{Canvas, Spots, centred},
    event::{Effect, Event, Exit, Launch},
    input::{Command, Input},
    menu::Menu,
    reading::Reading,
    saved::Saved,
    table::TablePage,
    theme::{PLAIN, Theme},
};
use crate::{
    link::{self, Link},
    remote::{Address, Remote, Seats},
};

/// The smallest window that has room for a game.
const LEAST: [u16; 2] = [60, 20];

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
    table: Option<TablePage>,
    reading: Option<Reading>,
    spots: Spots,
    awaits_table: bool,
    /// Whether a refusal now means that there is nothing to play.
    is_beginning: bool,
    exit: Option<Result<Exit, Failure>>,
}

impl<'a> App<'a> {
    pub(super) fn at_home(host: Host, launch: Launch, context: &'a Context, events: Sender<Event>) -> App<'a> {
        let mut app = App::new(Some(host), &launch, context, events);
        app.apply(Effect::GoHome);
        if let Some(request) = launch.first {
            app.apply(Effect::Sit(request));
        }
        app
    }

    pub(super) fn on_server(
        address: Address,
        seats: Seats,
        launch: Launch,
        context: &'a Context,
        events: Sender<Event>,
    ) -> Result<App<'a>, Failure> {
        let mut app = App::new(None, &launch, context, events);
        app.menu.set_address(&address);
        let remote = Remote::connect(address, seats, context.language, app.next_listener())?;
        app.arrive(remote, launch.first);
        Ok(app)
    }

    /// One game alone, with no host and no menu.
    pub(super) fn looking_through(saved: Saved, look: Look, context: &'a Context, events: Sender<Event>) -> App<'a> {
        let state = saved.state();
        let launch = Launch { first: None, choices: Create::new(state.game), look, shows_values: false };
        let mut app = App::new(None, &launch, context, events);
        app.show_table(state, Some(saved.viewer));
        app
    }

    fn new(home: Option<Host>, launch: &Launch, context: &'a Context, events: Sender<Event>) -> App<'a> {
        App {
            context,
            events,
            link: None,
            link_number: 0,
            place: Place::Home,
            unanswered: 0,
            theme: Theme::of_terminal(launch.look.colour),
            pieces: launch.look.pieces,
            shows_values: launch.shows_values,
            menu: Menu::new(launch, context, home.is_some()),
            home,
            table: None,
            reading: None,
            spots: Spots::default(),
            awaits_table: false,
            is_beginning: launch.first.is_some(),
            exit: None,
        }
    }

    pub(super) fn take_exit(&mut self) -> Option<Result<Exit, Failure>> {
        self.exit.take()
    }

    /// At home the next key waits for the answer to the last. On a server it does not, so that a slow link cannot
    /// block the keyboard.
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
            Event::End | Event::Input(Input::Control('c' | 'q')) => self.apply(Effect::Exit(Exit::Quit)),
            Event::Input(input) => self.act(input),
            Event::Update(number, update) if number == self.link_number => self.hear(update),
            Event::Dialled(number, Ok((remote, first))) if number == self.link_number => self.arrive(remote, first),
            Event::Dialled(number, Err(failure)) if number == self.link_number => {
                self.apply(Effect::GoHome);
                self.menu.fail(failure);
            }
            _ => {}
        }
        let mut effects = std::mem::take(&mut self.menu.effects);
        effects.extend(self.table.iter_mut().flat_map(|table| table.take_effects()));
        for effect in effects {
            self.apply(effect);
        }
    }

    fn act(&mut self, input: Input) {
        match (&mut self.reading, &mut self.table) {
            (Some(reading), _) => self.reading = reading.handle(input).then(|| self.reading.take()).flatten(),
            _ if matches!(input, Input::Press(at) if self.spots.at(at) == Some(Command::Word(Word::Quit))) => {
                self.apply(Effect::Exit(Exit::Quit));
            }
            (None, Some(table)) => table.handle(input, &self.spots),
            (None, None) if self.is_beginning => {}
            (None, None) => self.menu.handle(input, &self.spots),
        }
    }

    fn hear(&mut self, update: Update) {
        match (update, &mut self.table) {
            (Update::Pong, _) => self.unanswered = self.unanswered.saturating_sub(1),
            (Update::Seat { code, token, .. }, _) => self.menu.tokens.hold(&code, token),
            (Update::Left, Some(table)) => {
                let why = table.closing_words();
                self.show_menu();
                self.menu.refusal = why;
            }
            (update, Some(table)) => table.hear(update),
            (Update::State(state), None) if self.awaits_table => {
                self.awaits_table = false;
                self.is_beginning = false;
                self.show_table(state, None);
            }
            (Update::Error { error, message }, None) if self.is_beginning && !error.is_about_link() => {
                self.exit = Some(Err(Failure::Because(message.replace(tabuleiro_host::is_invisible, " "))));
            }
            (update, None) => self.menu.hear(update),
        }
    }

    fn apply(&mut self, effect: Effect) {
        match effect {
            Effect::Send(request) => self.send(request),
            Effect::Sit(request) => {
                self.awaits_table = true;
                self.send(request);
            }
            Effect::View(id) => match Saved::open(id, self.context) {
                Ok(saved) => self.show_table(saved.state(), Some(saved.viewer)),
                Err(failure) => self.menu.fail(failure),
            },
            Effect::Read(text) => self.reading = Some(Reading::new(text)),
            Effect::Dial { address, code, watches, name } => {
                let listener = self.next_listener();
                let events = self.events.clone();
                let context = self.context.clone();
                let number = self.link_number;
                thread::spawn(move || {
                    let mut seats = Seats::new(context.folder().ok(), &address);
                    let first = seats.first_request(code, watches, name);
                    let remote = Remote::connect(address, seats, context.language, listener);
                    let _ = events.send(Event::Dialled(number, remote.map(|remote| (remote, first))));
                });
            }
            Effect::GoHome => {
                let listener = self.next_listener();
                let language = self.context.language;
                self.link = self.home.as_ref().map(|host| link::at_keyboard(host, language, true, listener));
                self.place = Place::Home;
                self.menu.go_home();
            }
            Effect::Menu => {
                // At home a new link also leaves the table.
                if self.place == Place::Home {
                    self.apply(Effect::GoHome)
                } else {
                    self.send(Request::Leave)
                }
                self.show_menu();
            }
            Effect::Exit(exit) => self.exit = Some(Ok(exit)),
        }
    }

    fn show_table(&mut self, state: State, saved: Option<Viewer>) {
        let mut page =
            TablePage::new(state, saved, self.place, self.pieces, self.shows_values, self.context, self.events.clone());
        page.has_menu = self.link.is_some();
        self.table = Some(page);
    }

    fn show_menu(&mut self) {
        self.pieces = self.table.take().map_or(self.pieces, |table| table.pieces);
        self.menu.come_back();
    }

    fn send(&mut self, request: Request) {
        let Some(link) = &self.link else { return };
        link.send(request);
        if self.place == Place::Home {
            link.send(Request::Ping);
            self.unanswered += 1;
        }
    }

    /// Drops the current link, and returns the listener for the next link.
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
            self.apply(Effect::Sit(request));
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

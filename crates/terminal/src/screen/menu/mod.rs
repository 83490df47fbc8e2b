//! The start menu and its two other pages: saved games, and joining a table.

mod draw;
mod form;

use std::{collections::HashMap, ops::ControlFlow};

use form::{Field, Form, filled};
use ratatui::crossterm::event::KeyCode;
use tabuleiro_console::front;
use tabuleiro_files::Context;
use tabuleiro_host::{
    Code, Token,
    protocol::{ErrorCode, LobbyTable, Request, Update},
    store::{Filter, Summary},
};
use tabuleiro_rules::Game;
use tabuleiro_words::{Failure, say};

use super::{
    Exit, Opening,
    app::Wish,
    canvas::Spots,
    input::{Command, Input, around, edit},
};
use crate::remote::Address;

/// How many saved games are listed.
const LATEST: usize = 200;

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Start,
    Saved,
    Join,
}

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Field(Field),
    Play,
    Go(Page),
    HowToPlay,
    Console,
    GoHome,
    Quit,
    Saved(usize),
    Join,
    Watch,
    Refresh,
    Table(usize),
}

pub(super) struct Menu {
    context: Context,
    pub(super) wishes: Vec<Wish>,
    pub(super) is_on_server: bool,
    has_home: bool,
    /// The line console would start with what the command line asked for, which may have been played by now.
    offers_console: bool,
    is_dialling: bool,
    page: Page,
    focus: Row,
    /// Whether typing adds to the field, or replaces one of its ready-made values.
    is_typing: bool,
    form: Form,
    saved: Vec<Summary>,
    tables: Vec<LobbyTable>,
    /// Joining a table that the player has left must lead back to the same seat.
    seats: HashMap<Code, Token>,
    refusal: Option<String>,
}

impl Menu {
    pub(super) fn new(opening: &Opening, context: &Context, has_home: bool) -> Menu {
        let wishes = match &opening.first {
            Some(Request::Create(create)) if create.position.is_none() => create,
            _ => &opening.wishes,
        };
        Menu {
            context: context.clone(),
            wishes: Vec::new(),
            is_on_server: false,
            has_home,
            offers_console: opening.first.is_none(),
            is_dialling: false,
            page: Page::Start,
            focus: Row::Play,
            is_typing: false,
            form: Form::new(wishes, has_home, context.language),
            saved: Vec::new(),
            tables: Vec::new(),
            seats: HashMap::new(),
            refusal: None,
        }
    }

    pub(super) fn set_address(&mut self, address: &Address) {
        self.form.address = address.to_string();
    }

    /// A server has answered.
    pub(super) fn arrive(&mut self) {
        self.is_on_server = true;
        self.is_dialling = false;
        self.page = Page::Join;
        self.focus = Row::Field(Field::Code);
    }

    pub(super) fn hold_seat(&mut self, code: &str, token: Token) {
        self.seats.extend(code.parse().ok().map(|code| (code, token)));
    }

    pub(super) fn come_back(&mut self) {
        self.refusal = None;
        self.go(Page::Start);
    }

    pub(super) fn fail(&mut self, failure: Failure) {
        self.is_dialling = false;
        if let Failure::Because(why) = failure {
            self.refusal = Some(why);
        }
    }

    pub(super) fn hear(&mut self, update: Update) {
        match update {
            Update::Lobby { tables } => self.tables = tables,
            Update::Error { error, message } if error != ErrorCode::AdviceOutdated => {
                self.refusal = Some(message).filter(|_| error != ErrorCode::LinkBack);
            }
            _ => {}
        }
    }

    /// The page's rows, in groups.
    fn groups(&self) -> Vec<Vec<Row>> {
        let fields = |fields: &[Field]| fields.iter().copied().map(Row::Field).collect();
        let back = vec![Row::Go(Page::Start)];
        match self.page {
            Page::Start => {
                let others = [
                    (Row::Go(Page::Saved), !self.is_on_server),
                    (Row::Go(Page::Join), true),
                    (Row::HowToPlay, true),
                    (Row::Console, !self.is_on_server && self.offers_console),
                    (Row::GoHome, self.is_on_server && self.has_home),
                    (Row::Quit, true),
                ];
                let others = others.into_iter().filter_map(|(row, is_offered)| is_offered.then_some(row));
                vec![fields(&self.form.fields(self.is_on_server)), vec![Row::Play], others.collect()]
            }
            Page::Saved => vec![(0..self.saved.len()).map(Row::Saved).collect(), back],
            Page::Join if self.is_on_server => vec![
                fields(&[Field::Code, Field::Name]),
                vec![Row::Join, Row::Watch],
                (0..self.tables.len()).map(Row::Table).collect(),
                vec![Row::Refresh, Row::Go(Page::Start)],
            ],
            Page::Join => vec![fields(&[Field::Address, Field::Code, Field::Name]), vec![Row::Join, Row::Watch], back],
        }
    }

    pub(super) fn handle(&mut self, input: Input, spots: &Spots) {
        let rows = self.groups().concat();
        let now = rows.iter().position(|&row| row == self.focus).unwrap_or(0);
        let moved = |step: isize| rows[now.saturating_add_signed(step).min(rows.len() - 1)];
        if matches!(input, Input::Key(_) | Input::Press(_)) {
            self.refusal = None;
        }
        let was_typing = std::mem::take(&mut self.is_typing);
        match input {
            Input::Key(KeyCode::Esc) => self.go(Page::Start),
            _ if self.is_dialling => {}
            Input::Key(KeyCode::Down | KeyCode::Tab) => self.focus = rows[around(now, 1, rows.len())],
            Input::Key(KeyCode::Up | KeyCode::BackTab) => self.focus = rows[around(now, -1, rows.len())],
            Input::Key(KeyCode::PageDown) => self.focus = moved(10),
            Input::Key(KeyCode::PageUp) => self.focus = moved(-10),
            Input::Wheel(_, [_, down]) => self.focus = moved(down),
            Input::Key(KeyCode::Enter) => self.choose(rows[now]),
            Input::Key(key) if let Row::Field(field) = rows[now] => self.change(field, key, was_typing),
            Input::Press(at) => match spots.at(at) {
                Some(Command::Row(index)) if let Some(&row) = rows.get(index) => {
                    self.focus = row;
                    if let Row::Field(field) = row { self.form.turn(field, 1) } else { self.choose(row) }
                }
                Some(Command::Turn(index, step)) if let Some(&Row::Field(field)) = rows.get(index) => {
                    self.focus = Row::Field(field);
                    self.form.turn(field, step);
                }
                _ => {}
            },
            _ => {}
        }
    }

    fn change(&mut self, field: Field, key: KeyCode, was_typing: bool) {
        match (key, self.form.text(field)) {
            (KeyCode::Left, _) => self.form.turn(field, -1),
            (KeyCode::Right, _) | (KeyCode::Char(' '), None) => self.form.turn(field, 1),
            (_, Some(text)) => {
                if field.has_arrows() && !was_typing && key.as_char().is_some() {
                    text.clear();
                }
                edit(text, key);
                self.is_typing = true;
            }
            _ => {}
        }
    }

    fn choose(&mut self, row: Row) {
        let language = self.context.language;
        let wish = match row {
            Row::Field(_) if self.page == Page::Join => self.join(filled(&self.form.code), false),
            Row::Field(_) | Row::Play => match self.form.create(self.is_on_server) {
                Ok(create) => Ok(Wish::Sit(create.into())),
                Err(expected) => Err(expected.explain(language)),
            },
            Row::Go(page) => return self.go(page),
            Row::HowToPlay => {
                Ok(Wish::Read(format!("{}\n\n{}", front::rules(Game::ALL, language), say!(language, "screen-keys"))))
            }
            Row::Console => Ok(Wish::Exit(Exit::Console)),
            Row::GoHome => {
                self.focus = Row::Play;
                Ok(Wish::GoHome)
            }
            Row::Quit => Ok(Wish::Exit(Exit::Quit)),
            Row::Saved(index) => Ok(self.open_saved(index)),
            Row::Join | Row::Watch => self.join(filled(&self.form.code), row == Row::Watch),
            Row::Table(index) => self.join(Some(self.tables[index].code.clone()), false),
            Row::Refresh => Ok(Wish::Send(Request::Lobby)),
        };
        match wish {
            Ok(wish) => self.wishes.push(wish),
            Err(why) => self.refusal = Some(why),
        }
    }

    fn join(&mut self, code: Option<String>, watches: bool) -> Result<Wish, String> {
        let language = self.context.language;
        if self.is_on_server {
            let code = code.ok_or_else(|| say!(language, "screen-code-needed"))?;
            return Ok(Wish::Sit(match code.parse().ok().and_then(|code: Code| self.seats.get(&code)) {
                _ if watches => Request::Watch { code },
                Some(token) => Request::Resume { code, token: token.clone() },
                None => Request::Join { code, name: self.form.name(), token: None },
            }));
        }
        let address = Address::parse(self.form.address.trim()).map_err(|expected| expected.explain(language))?;
        let code = code.or(address.code.clone());
        self.is_dialling = true;
        Ok(Wish::Dial { address, code, watches, name: self.form.name() })
    }

    fn go(&mut self, page: Page) {
        if std::mem::take(&mut self.is_dialling) {
            self.wishes.push(Wish::GoHome);
        }
        match page {
            Page::Saved => self.list_saved().unwrap_or_else(|failure| self.fail(failure)),
            Page::Join if self.is_on_server => self.wishes.push(Wish::Send(Request::Lobby)),
            _ => {}
        }
        self.page = page;
        self.focus = if page == Page::Start { Row::Play } else { self.groups().concat()[0] };
    }

    fn list_saved(&mut self) -> Result<(), Failure> {
        self.saved.clear();
        let listed = self.context.store()?.list(&Filter { newest_first: true, ..Filter::default() }, |game| {
            self.saved.push(game);
            if self.saved.len() < LATEST { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        listed.map(drop).map_err(|error| self.context.store_failure(&error))
    }

    /// A code opens its table's latest game. Any other game can only be looked through.
    fn open_saved(&self, index: usize) -> Wish {
        let (newer, game) = (&self.saved[..index], &self.saved[index]);
        match &game.code {
            Some(code) if newer.iter().all(|other| other.code != game.code) => {
                Wish::Sit(Request::Open { code: code.clone() })
            }
            _ => Wish::Replay(game.id),
        }
    }
}

//! The rows of the menu's pages, and what keys and clicks do to them.

use std::ops::ControlFlow;

use ratatui::crossterm::event::KeyCode;
use tabuleiro_console::front::{self, Field, Form, Place, Tokens, around, filled};
use tabuleiro_files::Context;
use tabuleiro_host::{
    protocol::{ErrorCode, LobbyTable, Request, Update},
    store::{Filter, Summary},
};
use tabuleiro_rules::Game;
use tabuleiro_words::{Failure, say};

use crate::{
    remote::Address,
    screen::{
        canvas::Spots,
        event::{Effect, Exit, Launch},
        input::{Command, Input, edit},
    },
};

/// How many saved games are listed.
const LATEST: usize = 200;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Page {
    Start,
    Saved,
    Join,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Row {
    Field(Field),
    Address,
    Code,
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

pub(in crate::screen) struct Menu {
    pub(super) context: Context,
    pub(in crate::screen) effects: Vec<Effect>,
    has_home: bool,
    /// False when the command line asked for a game, since the line console would start that game again.
    offers_console: bool,
    pub(super) is_dialling: bool,
    pub(super) page: Page,
    pub(super) focus: Row,
    /// Whether typing adds to the field, or replaces one of its ready-made values.
    is_typing: bool,
    pub(super) form: Form,
    pub(super) saved: Vec<Summary>,
    pub(super) tables: Vec<LobbyTable>,
    pub(super) address: String,
    pub(super) code: String,
    pub(in crate::screen) tokens: Tokens,
    pub(in crate::screen) refusal: Option<String>,
}

impl Menu {
    pub(in crate::screen) fn new(launch: &Launch, context: &Context, has_home: bool) -> Menu {
        let choices = match &launch.first {
            Some(Request::Create(create)) if create.position.is_none() => create,
            _ => &launch.choices,
        };
        let mut form = Form::new(choices.clone(), if has_home { Place::Home } else { Place::Joined }, context.language);
        if has_home {
            form.prefer_computer();
        }
        Menu {
            context: context.clone(),
            effects: Vec::new(),
            has_home,
            offers_console: launch.first.is_none(),
            is_dialling: false,
            page: Page::Start,
            focus: Row::Play,
            is_typing: false,
            form,
            saved: Vec::new(),
            tables: Vec::new(),
            address: String::new(),
            code: String::new(),
            tokens: Tokens::default(),
            refusal: None,
        }
    }

    pub(in crate::screen) fn set_address(&mut self, address: &Address) {
        self.address = address.to_string();
    }

    /// A server has answered.
    pub(in crate::screen) fn arrive(&mut self) {
        self.form.place = Place::Joined;
        self.is_dialling = false;
        self.page = Page::Join;
        self.focus = Row::Code;
    }

    pub(in crate::screen) fn go_home(&mut self) {
        self.form.place = Place::Home;
    }

    pub(super) fn is_on_server(&self) -> bool {
        self.form.place != Place::Home
    }

    pub(in crate::screen) fn come_back(&mut self) {
        self.refusal = None;
        self.go(Page::Start);
    }

    pub(in crate::screen) fn fail(&mut self, failure: Failure) {
        self.is_dialling = false;
        if let Failure::Because(why) = failure {
            self.refusal = Some(why);
        }
    }

    pub(in crate::screen) fn hear(&mut self, update: Update) {
        match update {
            Update::Lobby { tables } => self.tables = tables,
            Update::Error { error, message } if error != ErrorCode::AdviceOutdated => {
                self.refusal = Some(message).filter(|_| error != ErrorCode::LinkBack);
            }
            _ => {}
        }
    }

    /// The page's rows, in groups.
    pub(super) fn groups(&self) -> Vec<Vec<Row>> {
        let back = vec![Row::Go(Page::Start)];
        match self.page {
            Page::Start => {
                let others = [
                    (Row::Go(Page::Saved), !self.is_on_server()),
                    (Row::Go(Page::Join), true),
                    (Row::HowToPlay, true),
                    (Row::Console, !self.is_on_server() && self.offers_console),
                    (Row::GoHome, self.is_on_server() && self.has_home),
                    (Row::Quit, true),
                ];
                let others = others.into_iter().filter_map(|(row, is_offered)| is_offered.then_some(row));
                vec![self.form.fields().into_iter().map(Row::Field).collect(), vec![Row::Play], others.collect()]
            }
            Page::Saved => vec![(0..self.saved.len()).map(Row::Saved).collect(), back],
            Page::Join if self.is_on_server() => vec![
                vec![Row::Code, Row::Field(Field::Name)],
                vec![Row::Join, Row::Watch],
                (0..self.tables.len()).map(Row::Table).collect(),
                vec![Row::Refresh, Row::Go(Page::Start)],
            ],
            Page::Join => {
                vec![vec![Row::Address, Row::Code, Row::Field(Field::Name)], vec![Row::Join, Row::Watch], back]
            }
        }
    }

    pub(in crate::screen) fn handle(&mut self, input: Input, spots: &Spots) {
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
            Input::Key(key) if rows[now] == Row::Address => edit(&mut self.address, key),
            Input::Key(key) if rows[now] == Row::Code => edit(&mut self.code, key),
            Input::Press(at) => match spots.at(at) {
                Some(Command::Row(index)) if let Some(&row) = rows.get(index) => {
                    self.focus = row;
                    match row {
                        Row::Field(field) => self.form.turn(field, 1),
                        Row::Address | Row::Code => {}
                        _ => self.choose(row),
                    }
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
                if has_arrows(field) && !was_typing && key.as_char().is_some() {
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
        let effect = match row {
            Row::Field(_) if self.page == Page::Join => self.join(filled(&self.code), false),

            Row::Field(_) | Row::Play => self.form.create().map(|create| Effect::Sit(create.into())),
            Row::Go(page) => return self.go(page),
            Row::HowToPlay => {
                Ok(Effect::Read(format!("{}\n\n{}", front::rules(Game::ALL, language), say!(language, "screen-keys"))))
            }
            Row::Console => Ok(Effect::Exit(Exit::Console)),
            Row::GoHome => {
                self.focus = Row::Play;
                Ok(Effect::GoHome)
            }
            Row::Quit => Ok(Effect::Exit(Exit::Quit)),
            Row::Saved(index) => Ok(self.open_saved(index)),
            Row::Address | Row::Code | Row::Join | Row::Watch => self.join(filled(&self.code), row == Row::Watch),
            Row::Table(index) => self.join(Some(self.tables[index].code.clone()), false),
            Row::Refresh => Ok(Effect::Send(Request::Lobby)),
        };
        match effect {
            Ok(effect) => self.effects.push(effect),
            Err(why) => self.refusal = Some(why),
        }
    }

    fn join(&mut self, code: Option<String>, watches: bool) -> Result<Effect, String> {
        let language = self.context.language;
        if self.is_on_server() {
            let code = code.ok_or_else(|| say!(language, "screen-code-needed"))?;
            return Ok(Effect::Sit(if watches {
                Request::Watch { code }
            } else {
                self.tokens.join(code, self.form.name())
            }));
        }
        let address = Address::parse(self.address.trim()).map_err(|expected| expected.explain(language))?;
        let code = code.or(address.code.clone());
        self.is_dialling = true;
        Ok(Effect::Dial { address, code, watches, name: self.form.name() })
    }

    fn go(&mut self, page: Page) {
        if std::mem::take(&mut self.is_dialling) {
            self.effects.push(Effect::GoHome);
        }
        match page {
            Page::Saved => self.list_saved().unwrap_or_else(|failure| self.fail(failure)),
            Page::Join if self.is_on_server() => self.effects.push(Effect::Send(Request::Lobby)),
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
    fn open_saved(&self, index: usize) -> Effect {
        let (newer, game) = (&self.saved[..index], &self.saved[index]);
        match &game.code {
            Some(code) if newer.iter().all(|other| other.code != game.code) => {
                Effect::Sit(Request::Open { code: code.clone() })
            }
            _ => Effect::View(game.id),
        }
    }
}

/// Whether the field has ready-made choices to step through.
pub(super) fn has_arrows(field: Field) -> bool {
    !matches!(field, Field::Name | Field::OtherName)
}

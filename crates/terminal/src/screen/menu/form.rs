//! The choices for a new game.

use tabuleiro_engine::{Solution, Strength};
use tabuleiro_host::protocol::{Create, Opponent};
use tabuleiro_rules::{Game, Setup};
use tabuleiro_words::{Language, say, values};

use crate::screen::input::around;

const CLOCKS: [&str; 8] = ["", "1+0", "3+2", "5+3", "10+0", "10+5", "15+10", "30+0"];
const VARIANTS: [(Game, bool); 3] = [(Game::Chess, false), (Game::Cruzes, false), (Game::Chess, true)];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Field {
    Game,
    Size,
    Opponent,
    Level,
    Side,
    Clock,
    Name,
    OtherName,
    Listed,
    Address,
    Code,
}

pub(super) struct Form {
    /// What the command line settled and the menu does not ask.
    wishes: Create,
    variant: usize,
    size: String,
    is_computer: bool,
    level: Opponent,
    /// The first side, the second, or by lot.
    side: usize,
    clock: String,
    name: String,
    other_name: String,
    is_listed: bool,
    pub(super) address: String,
    pub(super) code: String,
}

impl Field {
    pub(super) fn label(self) -> &'static str {
        match self {
            Field::Game => "screen-game",
            Field::Size => "screen-size",
            Field::Opponent => "screen-opponent",
            Field::Level => "screen-level",
            Field::Side => "screen-side",
            Field::Clock => "screen-clock",
            Field::Name => "screen-name",
            Field::OtherName => "screen-other-name",
            Field::Listed => "screen-listed",
            Field::Address => "screen-address",
            Field::Code => "screen-code",
        }
    }

    pub(super) fn has_arrows(self) -> bool {
        !matches!(self, Field::Name | Field::OtherName | Field::Address | Field::Code)
    }
}

impl Form {
    pub(super) fn new(wishes: &Create, is_home: bool, language: Language) -> Form {
        let game = if wishes.size.is_some() { Game::Cruzes } else { wishes.game };
        let computer = wishes.computer().cloned();
        let side = wishes.side.as_deref().map(|side| values::side(side).map_or(2, |side| side.index()));
        Form {
            wishes: wishes.clone(),
            variant: VARIANTS.iter().position(|&each| each == (game, wishes.chess960 == Some(true))).unwrap_or(0),
            size: wishes.size.unwrap_or(Setup::MIN_SIZE.into()).to_string(),
            is_computer: computer.is_some() || (is_home && wishes.opponent.is_none() && wishes.opponent_name.is_none()),
            level: computer.unwrap_or(Strength::Level(2).into()),
            side: side.unwrap_or(0),
            clock: wishes.clock.map(|control| language.time_control(control)).unwrap_or_default(),
            name: wishes.name.clone().unwrap_or_default(),
            other_name: wishes.opponent_name.clone().unwrap_or_default(),
            is_listed: false,
            address: String::new(),
            code: String::new(),
        }
    }

    pub(super) fn game(&self) -> Game {
        VARIANTS[self.variant].0
    }

    pub(super) fn name(&self) -> Option<String> {
        filled(&self.name)
    }

    pub(super) fn fields(&self, is_on_server: bool) -> Vec<Field> {
        let shares_keyboard = !self.is_computer && !is_on_server;
        let all = [
            (Field::Game, true),
            (Field::Size, self.game() == Game::Cruzes && self.wishes.position.is_none()),
            (Field::Opponent, true),
            (Field::Level, self.is_computer),
            (Field::Side, true),
            (Field::Clock, true),
            (Field::Name, true),
            (Field::OtherName, shares_keyboard),
            (Field::Listed, !self.is_computer && is_on_server),
        ];
        all.into_iter().filter(|&(_, is_asked)| is_asked).map(|(field, _)| field).collect()
    }

    /// The text of a field that can be typed in.
    pub(super) fn text(&mut self, field: Field) -> Option<&mut String> {
        match field {
            Field::Size => Some(&mut self.size),
            Field::Clock => Some(&mut self.clock),
            Field::Name => Some(&mut self.name),
            Field::OtherName => Some(&mut self.other_name),
            Field::Address => Some(&mut self.address),
            Field::Code => Some(&mut self.code),
            _ => None,
        }
    }

    pub(super) fn value(&mut self, field: Field, is_on_server: bool, language: Language) -> String {
        match field {
            Field::Game if VARIANTS[self.variant].1 => language.variant(Game::Chess, 8, true),
            Field::Game => language.game(self.game()),
            Field::Size => format!("{0} × {0}", self.size),
            Field::Opponent if self.is_computer => say!(language, "the-computer"),
            Field::Opponent => say!(language, if is_on_server { "screen-a-person" } else { "screen-two-here" }),
            Field::Level if matches!(self.level, Opponent::Computer(Strength::Level(_))) => self.level.to_string(),
            Field::Level => language.computer(&self.level),
            Field::Side => match self.game().sides().get(self.side) {
                Some(&side) => language.side(side),
                None => say!(language, "screen-by-lot"),
            },
            Field::Clock if self.clock.is_empty() => say!(language, "screen-no-clock"),
            Field::Listed => say!(language, if self.is_listed { "screen-anyone" } else { "screen-by-code" }),
            _ => self.text(field).cloned().unwrap_or_default(),
        }
    }

    pub(super) fn turn(&mut self, field: Field, step: isize) {
        let next = |now: &str, all: Vec<String>| {
            let index = all.iter().position(|each| each == now).map_or(0, |index| around(index, step, all.len()));
            all[index].clone()
        };
        match field {
            Field::Game => self.variant = around(self.variant, step, VARIANTS.len()),
            Field::Size => {
                let sizes = (Setup::MIN_SIZE..=Setup::MAX_SIZE).step_by(2);
                self.size = next(&self.size, sizes.map(|size| size.to_string()).collect());
            }
            Field::Opponent => self.is_computer ^= true,
            Field::Level => {
                let levels = [Strength::Random].into_iter().chain((1..=Strength::TOP_LEVEL).map(Strength::Level));
                self.level = next(
                    &self.level.to_string(),
                    levels
                        .chain(self.is_solved().then_some(Strength::Perfect))
                        .map(|level| level.to_string())
                        .collect(),
                )
                .as_str()
                .into();
            }
            Field::Side => self.side = around(self.side, step, 3),
            Field::Clock => self.clock = next(&self.clock, CLOCKS.map(str::to_owned).into()),
            Field::Listed => self.is_listed ^= true,
            _ => {}
        }
        if self.level == Strength::Perfect.into() && !self.is_solved() {
            self.level = Strength::Level(Strength::TOP_LEVEL).into();
        }
    }

    fn is_solved(&self) -> bool {
        self.create(false).is_ok_and(|create| create.setup().start().is_ok_and(|start| Solution::covers(&start)))
    }

    pub(super) fn create(&self, is_on_server: bool) -> Result<Create, values::Expected> {
        let (game, chess960) = VARIANTS[self.variant];
        let fields = self.fields(is_on_server);
        Ok(Create {
            game,
            chess960: chess960.then_some(true),
            size: fields.contains(&Field::Size).then(|| values::size(&self.size)).transpose()?,
            first: self.wishes.first.filter(|side| side.game() == game),
            opponent: self.is_computer.then(|| self.level.clone()),
            side: Some(game.sides().get(self.side).map_or("random", |side| side.code()).to_owned()),
            clock: filled(&self.clock).map(|clock| values::clock(&clock)).transpose()?,
            name: self.name(),
            opponent_name: filled(&self.other_name).filter(|_| fields.contains(&Field::OtherName)),
            both_seats: Some(!is_on_server),
            listed: fields.contains(&Field::Listed).then_some(self.is_listed),
            moves: None,
            ..self.wishes.clone()
        })
    }
}

pub(super) fn filled(text: &str) -> Option<String> {
    Some(text.trim().to_owned()).filter(|text| !text.is_empty())
}

//! The choices for a new game. The line console asks for them one by one, and the full screen shows them as a menu.

use tabuleiro_engine::Strength;
use tabuleiro_host::{
    clean_name,
    protocol::{Create, Opponent},
};
use tabuleiro_rules::{Ability, Game, Side};
use tabuleiro_words::{Language, say, values};

use super::place::Place;

const CLOCKS: [&str; 8] = ["", "1+0", "3+2", "5+3", "10+0", "10+5", "15+10", "30+0"];
const USUAL_LEVEL: Strength = Strength::Level(2);
/// The choice of side that comes after the two sides.
const BY_LOT: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Game,
    Size,
    Opponent,
    Level,
    Side,
    Clock,
    Name,
    OtherName,
    Listed,
}

#[derive(Clone)]
pub struct Form {
    /// What the command line settled.
    flags: Create,
    pub place: Place,
    language: Language,
    game: Game,
    chess960: bool,
    /// Blank for the game's usual size.
    size: String,
    is_computer: bool,
    level: Opponent,
    /// An index, so that it holds for any game. `None` until the player chooses.
    side: Option<usize>,
    clock: String,
    name: String,
    other_name: String,
    is_listed: bool,
}

impl Form {
    /// Starts with the flags' choices. A position, a size or Chess960 selects a game that has it.
    pub fn new(flags: Create, place: Place, language: Language) -> Form {
        let chess960 = flags.chess960 == Some(true);
        let fits = |game: &Game| {
            let described = game.description();
            (flags.size.is_none() || described.sizes().len() > 1) && (!chess960 || described.has(Ability::Chess960))
        };
        let fitting = std::iter::once(flags.game).chain(Game::ALL.iter().copied()).find(fits);
        Form {
            place,
            language,
            game: flags.position.as_deref().and_then(Game::of_position).or(fitting).unwrap_or(flags.game),
            chess960,
            size: flags.size.map(|size| size.to_string()).unwrap_or_default(),
            is_computer: flags.computer().is_some(),
            level: flags.computer().cloned().unwrap_or(USUAL_LEVEL.into()),
            side: flags.side.as_deref().map(|side| values::side(side).map_or(BY_LOT, Side::index)),
            clock: flags.clock.map(|control| language.time_control(control)).unwrap_or_default(),
            name: flags.name.clone().unwrap_or_default(),
            other_name: flags.opponent_name.clone().unwrap_or_default(),
            is_listed: false,
            flags,
        }
    }

    /// Offers the computer first, unless the flags say who the opponent is.
    pub fn prefer_computer(&mut self) {
        self.is_computer |= !self.is_given(Field::Opponent) && !self.is_given(Field::OtherName);
    }

    pub fn game(&self) -> Game {
        self.game
    }

    pub fn name(&self) -> Option<String> {
        filled(&self.name)
    }

    /// The fields that matter with the choices made so far.
    pub fn fields(&self) -> Vec<Field> {
        let all = [
            (Field::Game, true),
            (Field::Size, self.has_size()),
            (Field::Opponent, true),
            (Field::Level, self.is_computer),
            (Field::Side, true),
            (Field::Clock, true),
            (Field::Name, true),
            (Field::OtherName, self.shares_keyboard()),
            (Field::Listed, !self.is_computer && self.place != Place::Home),
        ];
        all.into_iter().filter_map(|(field, matters)| matters.then_some(field)).collect()
    }

    /// Whether a flag has settled this field.
    pub(crate) fn is_given(&self, field: Field) -> bool {
        match field {
            Field::Size => self.flags.size.is_some(),
            Field::Opponent | Field::Level => self.flags.opponent.is_some(),
            Field::Side => self.flags.side.is_some(),
            Field::Clock => self.flags.clock.is_some(),
            Field::Name => self.flags.name.is_some(),
            Field::OtherName => self.flags.opponent_name.is_some(),
            Field::Game | Field::Listed => false,
        }
    }

    pub(crate) fn shares_keyboard(&self) -> bool {
        !self.is_computer && self.place == Place::Home
    }

    /// The text of a field that can be typed in.
    pub fn text(&mut self, field: Field) -> Option<&mut String> {
        match field {
            Field::Size => Some(&mut self.size),
            Field::Clock => Some(&mut self.clock),
            Field::Name => Some(&mut self.name),
            Field::OtherName => Some(&mut self.other_name),
            _ => None,
        }
    }

    /// A field's choice, in words.
    pub fn value(&self, field: Field) -> String {
        let language = self.language;
        match field {
            Field::Game if self.is_chess960() => language.variant(self.game, 0, true),
            Field::Game => language.game(self.game),
            Field::Size => format!("{0} × {0}", self.size()),
            Field::Opponent if self.is_computer => say!(language, "the-computer"),
            Field::Opponent if self.shares_keyboard() => say!(language, "screen-two-here"),
            Field::Opponent => say!(language, "screen-a-person"),
            Field::Level => match &self.level {
                Opponent::Computer(level @ Strength::Level(number)) => match level.rating_in(self.game) {
                    Some(rating) => say!(language, "screen-level-rated", level = *number, rating = rating.to_string()),
                    None => number.to_string(),
                },
                other => language.computer(other),
            },
            Field::Side => self.side().map_or_else(|| say!(language, "screen-by-lot"), |side| language.side(side)),
            Field::Clock if self.clock.is_empty() => say!(language, "screen-no-clock"),
            Field::Clock => self.clock.clone(),
            Field::Name => self.name.clone(),
            Field::OtherName => self.other_name.clone(),
            Field::Listed => say!(language, if self.is_listed { "screen-anyone" } else { "screen-by-code" }),
        }
    }

    /// Steps through a field's ready-made choices.
    pub fn turn(&mut self, field: Field, step: isize) {
        match field {
            Field::Game => {
                let plain = Game::ALL.iter().map(|&game| (game, false));
                let shuffled = Game::ALL.iter().filter(|game| game.description().has(Ability::Chess960));
                let all = plain.chain(shuffled.map(|&game| (game, true)));
                (self.game, self.chess960) = next_of(all, &(self.game, self.is_chess960()), step);
            }
            Field::Size => {
                self.size = next_of(self.game.description().sizes().map(|size| size.to_string()), &self.size(), step)
            }
            Field::Opponent => self.is_computer ^= true,
            Field::Level => {
                let levels = (1..=Strength::TOP_LEVEL).map(Strength::Level);
                let all =
                    [Strength::Random].into_iter().chain(levels).chain(self.is_solved().then_some(Strength::Perfect));
                self.level = next_of(all.map(Opponent::from), &self.level, step);
            }
            Field::Side => self.side = Some(around(self.side().map_or(BY_LOT, Side::index), step, BY_LOT + 1)),
            Field::Clock => self.clock = next_of(CLOCKS.map(str::to_owned), &self.clock, step),
            Field::Listed => self.is_listed ^= true,
            Field::Name | Field::OtherName => {}
        }
        if self.level == Strength::Perfect.into() && !self.is_solved() {
            self.level = Strength::Level(Strength::TOP_LEVEL).into();
        }
    }

    /// Sets a field from a typed answer, or says what is wrong with it and changes nothing.
    pub(crate) fn answer(&mut self, field: Field, line: &str) -> Result<(), String> {
        let language = self.language;
        let explain = |expected: values::Expected| expected.explain(language);
        let name =
            || clean_name(Some(line)).map(Option::unwrap_or_default).map_err(|refusal| language.refusal(&refusal));
        match field {
            Field::Game => {
                let by_number =
                    line.parse().ok().and_then(|number: usize| Game::ALL.get(number.checked_sub(1)?).copied());
                self.game = by_number.map_or_else(|| values::game(line), Ok).map_err(explain)?;
            }
            Field::Size => {
                let sized = self.board().setup().size(values::size(line).map_err(explain)?);
                sized.start().map_err(|error| language.setup_error(&error))?;
                line.clone_into(&mut self.size);
            }
            Field::Opponent | Field::Level => self.answer_opponent(line)?,
            Field::Side if Language::any_calls("word-random", line) => self.side = Some(BY_LOT),
            Field::Side => {
                let is_named = |side: &Side| Language::any_calls(&format!("word-{side}"), line);
                let side = self.game.sides().iter().position(is_named);
                self.side = Some(side.ok_or_else(|| language.of_game(self.game, "sides"))?);
            }
            Field::Clock => {
                values::clock(line).map_err(explain)?;
                line.clone_into(&mut self.clock);
            }
            Field::Name => self.name = name()?,
            Field::OtherName => self.other_name = name()?,
            Field::Listed => self.is_listed = Language::any_calls("word-yes", line),
        }
        Ok(())
    }

    fn answer_opponent(&mut self, line: &str) -> Result<(), String> {
        match values::opponent(line) {
            Ok(Opponent::Human) => self.is_computer = false,
            Ok(Opponent::Computer(Strength::Perfect)) if !self.is_solved() => {
                return Err(say!(self.language, "refused-not-solved"));
            }
            // A server runs no program that a visitor names.
            Ok(who) if self.place == Place::Home || !matches!(who, Opponent::Computer(Strength::Uci(_))) => {
                self.is_computer = true;
                self.level = who;
            }
            _ => return Err(say!(self.language, "opponent-choices")),
        }
        Ok(())
    }

    /// The request for the game, or what is wrong with a typed field.
    pub fn create(&self) -> Result<Create, String> {
        let explain = |expected: values::Expected| expected.explain(self.language);
        // The clock of a flag may be finer than its text shows.
        let untouched = self.flags.clock.filter(|&control| self.language.time_control(control) == self.clock);
        let typed_clock = || filled(&self.clock).map(|clock| values::clock(&clock)).transpose().map_err(explain);
        Ok(Create {
            size: self.has_size().then(|| values::size(&self.size())).transpose().map_err(explain)?,
            side: Some(self.side().map_or("random", Side::code).to_owned()),
            clock: if untouched.is_some() { untouched } else { typed_clock()? },
            name: self.name(),
            opponent_name: filled(&self.other_name).filter(|_| self.shares_keyboard()),
            listed: self.fields().contains(&Field::Listed).then_some(self.is_listed),
            ..self.board()
        })
    }

    /// The request without the fields that can be mistyped.
    fn board(&self) -> Create {
        Create {
            game: self.game,
            chess960: self.is_chess960().then_some(true),
            size: None,
            first: self.flags.first.filter(|side| self.game.has_side(*side)),
            opponent: self.is_computer.then(|| self.level.clone()),
            both_seats: Some(self.place == Place::Home),
            moves: None,
            ..self.flags.clone()
        }
    }

    /// Returns `None` when it is left to a lot.
    pub(crate) fn side(&self) -> Option<Side> {
        match self.side {
            Some(index) => self.game.sides().get(index).copied(),
            None => Some(default_side(&self.board())),
        }
    }

    fn size(&self) -> String {
        filled(&self.size).unwrap_or_else(|| self.game.description().usual_size().to_string())
    }

    fn has_size(&self) -> bool {
        self.game.description().sizes().len() > 1 && self.flags.position.is_none()
    }

    fn is_chess960(&self) -> bool {
        self.chess960 && self.game.description().has(Ability::Chess960)
    }

    fn is_solved(&self) -> bool {
        let size = if self.has_size() {
            self.size().parse().ok()
        } else {
            self.board().setup().start().ok().map(|start| start.size())
        };
        size.is_some() && size == self.game.description().solved_size()
    }
}

/// The side for a player who has not chosen one. Whoever sets up a position wants to move in it.
pub fn default_side(create: &Create) -> Side {
    let shares_keyboard = create.both_seats == Some(true) && create.computer().is_none();
    match create.setup().start() {
        _ if shares_keyboard => create.game.sides()[0],
        Ok(start) if create.position.is_some() => start.turn(),
        _ => create.game.description().beginner_side(),
    }
}

/// A trimmed text, unless it is blank.
pub fn filled(text: &str) -> Option<String> {
    Some(text.trim().to_owned()).filter(|text| !text.is_empty())
}

/// A step along a list whose ends meet.
pub fn around(index: usize, step: isize, count: usize) -> usize {
    (index as isize + step).rem_euclid(count.max(1) as isize) as usize
}

/// The choice a step away from `now`, or the first if `now` is not among them. There must be one.
fn next_of<T: PartialEq>(all: impl IntoIterator<Item = T>, now: &T, step: isize) -> T {
    let mut all: Vec<_> = all.into_iter().collect();
    let index = all.iter().position(|each| each == now).map_or(0, |index| around(index, step, all.len()));
    all.swap_remove(index)
}

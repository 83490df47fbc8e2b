//! The questions before a game. Enter takes the default, and what a flag has settled is not asked.

use tabuleiro_engine::{Solution, Strength};
use tabuleiro_host::{
    clean_name,
    protocol::{Create, Opponent},
};
use tabuleiro_rules::Game;
use tabuleiro_words::{Language, say, values};

use super::Place;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
enum Step {
    Game,
    Size,
    Name,
    Opponent,
    OpponentName,
    Side,
    Clock,
    Listed,
}

pub(crate) struct Questions {
    create: Create,
    place: Place,
    step: Step,
}

impl Questions {
    pub(crate) fn new(create: Create, place: Place) -> Questions {
        Questions { create, place, step: Step::Game }
    }

    pub(crate) fn next(&self, language: Language) -> String {
        let game = self.create.game;
        let described = game.description();
        match self.step {
            Step::Game => {
                let games = (1..)
                    .zip(Game::ALL)
                    .map(|(number, &game)| format!("{number} {}", language.of_game(game, "mention")));
                format!(
                    "{} [{}]",
                    say!(language, "ask-game", games = language.list("list-or", games)),
                    language.of_game(game, "mention")
                )
            }
            Step::Size => format!(
                "{} [{}]",
                say!(language, "ask-size", least = described.sizes().min(), most = described.sizes().max()),
                described.usual_size()
            ),
            Step::Name => say!(language, "ask-name"),
            Step::Opponent => say!(
                language,
                if described.solved_size().is_some() { "ask-opponent-solved" } else { "ask-opponent" },
                size = described.solved_size()
            ),
            Step::OpponentName => say!(language, "ask-opponent-name"),
            Step::Side => format!(
                "{} [{}]",
                language.of_game(game, "ask-side"),
                language.side(described.beginner_side()).to_lowercase()
            ),
            Step::Clock => say!(language, "ask-clock"),
            Step::Listed => say!(language, "ask-listed"),
        }
    }

    /// The request, once nothing is left to ask; or what is wrong with the answer.
    pub(crate) fn answer(&mut self, line: &str, language: Language) -> Result<Option<Create>, String> {
        let is_optional = matches!(self.step, Step::Name | Step::OpponentName | Step::Clock);
        let takes_default = line.is_empty() || (is_optional && Language::any_calls("word-none", line));
        if !takes_default {
            self.create = self.with(line, language)?;
        }
        let later = [Step::Size, Step::Name, Step::Opponent, Step::OpponentName, Step::Side, Step::Clock, Step::Listed];
        let next = later.into_iter().find(|&step| step > self.step && self.is_open(step));
        self.step = next.unwrap_or(self.step);
        Ok(next.is_none().then(|| self.create.clone()))
    }

    fn is_open(&self, step: Step) -> bool {
        let create = &self.create;
        let is_home = self.place == Place::Home;
        let is_human = create.computer().is_none();
        let shares_keyboard = is_home && is_human;
        match step {
            Step::Game => true,
            Step::Size => {
                create.game.description().sizes().len() > 1 && create.size.is_none() && create.position.is_none()
            }
            Step::Name => create.name.is_none(),
            Step::Opponent => create.opponent.is_none(),
            Step::OpponentName => shares_keyboard && create.opponent_name.is_none(),
            Step::Side => !shares_keyboard && create.side.is_none(),
            Step::Clock => !is_home,
            Step::Listed => !is_home && is_human,
        }
    }

    fn with(&self, line: &str, language: Language) -> Result<Create, String> {
        let mut create = self.create.clone();
        let explain = |expected: values::Expected| expected.explain(language);
        let name = || clean_name(Some(line)).map_err(|refusal| language.refusal(&refusal));
        match self.step {
            Step::Game => {
                let by_number =
                    line.parse().ok().and_then(|number: usize| Game::ALL.get(number.checked_sub(1)?).copied());
                create.game = by_number.map_or_else(|| values::game(line), Ok).map_err(explain)?;
            }
            Step::Size => {
                create.size = Some(values::size(line).map_err(explain)?);
                create.setup().start().map_err(|error| language.setup_error(&error))?;
            }
            Step::Name => create.name = name()?,
            Step::OpponentName => create.opponent_name = name()?,
            Step::Opponent => {
                let is_offered =
                    |who: &Opponent| self.place == Place::Home || !matches!(who, Opponent::Computer(Strength::Uci(_)));
                let opponent =
                    values::opponent(line).ok().filter(is_offered).ok_or_else(|| say!(language, "opponent-choices"))?;
                if opponent == Strength::Perfect.into()
                    && !create.setup().start().is_ok_and(|start| Solution::covers(&start))
                {
                    return Err(say!(language, "refused-not-solved"));
                }
                create.opponent = Some(opponent);
            }
            Step::Clock => create.clock = Some(values::clock(line).map_err(explain)?),
            Step::Listed => create.listed = Some(Language::any_calls("word-yes", line)),
            Step::Side => {
                let is_foreign = values::side(line).is_ok_and(|side| side.game() != create.game);
                let side = values::side_or_random(line).ok().filter(|_| !is_foreign);
                create.side = Some(side.ok_or_else(|| language.of_game(create.game, "sides"))?);
            }
        }
        Ok(create)
    }
}

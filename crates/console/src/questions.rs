//! The new-game form as questions. Enter takes the default, and what a flag has settled is not asked.

use tabuleiro_host::protocol::Create;
use tabuleiro_rules::Game;
use tabuleiro_words::{Language, say};

use crate::front::{Field, Form, Place};

const ORDER: [Field; 8] = [
    Field::Game,
    Field::Size,
    Field::Name,
    Field::Opponent,
    Field::OtherName,
    Field::Side,
    Field::Clock,
    Field::Listed,
];

pub(crate) struct Questions {
    form: Form,
    /// The field of [`ORDER`] that is being asked for.
    step: usize,
}

impl Questions {
    pub(crate) fn new(form: Form) -> Questions {
        Questions { form, step: 0 }
    }

    pub(crate) fn current(&self, language: Language) -> String {
        let game = self.form.game();
        let described = game.description();
        match ORDER[self.step] {
            Field::Game => {
                let name = |game| language.of_game(game, "mention");
                let games = (1..).zip(Game::ALL).map(|(number, &game)| format!("{number} {}", name(game)));
                format!("{} [{}]", say!(language, "ask-game", games = language.list("list-or", games)), name(game))
            }
            Field::Size => {
                let question =
                    say!(language, "ask-size", least = described.sizes().min(), most = described.sizes().max());
                format!("{question} [{}]", described.usual_size())
            }
            Field::Opponent | Field::Level => match described.solved_size() {
                Some(size) => say!(language, "ask-opponent-solved", size = size),
                None => say!(language, "ask-opponent"),
            },
            Field::Side => {
                format!("{} [{}]", language.of_game(game, "ask-side"), self.form.value(Field::Side).to_lowercase())
            }
            Field::Name => say!(language, "ask-name"),
            Field::OtherName => say!(language, "ask-opponent-name"),
            Field::Clock => say!(language, "ask-clock"),
            Field::Listed => say!(language, "ask-listed"),
        }
    }

    /// Returns the request once nothing is left to ask, or what is wrong with the answer.
    pub(crate) fn answer(&mut self, line: &str) -> Result<Option<Create>, String> {
        let field = ORDER[self.step];
        let is_optional = matches!(field, Field::Name | Field::OtherName | Field::Clock);
        let takes_default = line.is_empty() || (is_optional && Language::any_calls("word-none", line));
        if !takes_default {
            self.form.answer(field, line)?;
        }
        let Some(next) = (self.step + 1..ORDER.len()).find(|&step| self.is_open(ORDER[step])) else {
            return self.form.create().map(Some);
        };
        self.step = next;
        Ok(None)
    }

    /// At home fewer questions are asked, since flags can settle the rest.
    fn is_open(&self, field: Field) -> bool {
        let is_skipped = match field {
            Field::Side => self.form.shares_keyboard(),
            Field::Clock => self.form.place == Place::Home,
            _ => false,
        };
        self.form.fields().contains(&field) && !self.form.is_given(field) && !is_skipped
    }
}

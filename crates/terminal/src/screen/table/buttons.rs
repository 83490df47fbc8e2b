//! The help line, and the answers to a question.

use tabuleiro_console::front::{Place, Word};
use tabuleiro_engine::Solution;
use tabuleiro_host::protocol::{Action, Status};
use tabuleiro_rules::Role;
use tabuleiro_words::say;

use super::{Question, Table, review::start_of};
use crate::screen::{canvas::Button, input::Command};

/// Letters go to the move box, so each command has a letter with Ctrl.
const SHORTCUTS: &[(char, Command, &str)] = &[
    ('y', Command::Word(Word::Accept), "screen-accept"),
    ('x', Command::Word(Word::Decline), "screen-decline"),
    ('k', Command::Word(Word::Claim), "screen-claim"),
    ('u', Command::Word(Word::Undo), "screen-undo"),
    ('t', Command::Word(Word::Hint), "screen-hint"),
    ('e', Command::Word(Word::Values), "screen-values"),
    ('d', Command::Word(Word::Draw), "screen-draw"),
    ('r', Command::Word(Word::Resign), "screen-resign"),
    ('n', Command::Word(Word::Rematch), "screen-rematch"),
    ('a', Command::Review, "screen-review"),
    ('f', Command::Word(Word::Flip), "screen-flip"),
    ('g', Command::Word(Word::Help), "screen-help"),
    ('o', Command::Menu, "screen-menu"),
    ('q', Command::Word(Word::Quit), "screen-quit"),
];

pub(super) fn shortcut(letter: char) -> Option<Command> {
    SHORTCUTS.iter().find(|shortcut| shortcut.0 == letter).map(|shortcut| shortcut.1)
}

impl Table {
    /// The buttons that Tab goes through.
    pub(super) fn buttons(&self) -> Vec<Button> {
        let language = self.language;
        let mut buttons = match self.question {
            None => self.help_line(),
            Some(Question::Promotion) => Vec::from(Role::PROMOTIONS.map(|role| {
                let name = say!(language, "piece-name", kind = role.code());
                Button::new(language.letters().letter(role), name, Command::Promote(role))
            })),
            Some(Question::Resign(speaker)) => vec![
                Button::new("Esc", say!(language, "screen-keep-playing"), Command::Cancel),
                Button::new("^Y", say!(language, "screen-resign"), Command::Resign(speaker)),
            ],
        };
        buttons.retain(|button| button.is_enabled);
        buttons
    }

    pub(super) fn help_line(&self) -> Vec<Button> {
        let button = |&(letter, command, label): &(char, Command, &str)| {
            let button = Button::new(format!("^{}", letter.to_ascii_uppercase()), say!(self.language, label), command);
            Some(Button { is_enabled: self.is_enabled(command)?, ..button })
        };
        SHORTCUTS.iter().filter_map(button).collect()
    }

    /// `None` for a command that is not on the line at all.
    pub(super) fn is_enabled(&self, command: Command) -> Option<bool> {
        let state = &self.state;
        let is_over = state.status == Status::Over;
        let is_player = !state.seats.is_empty();
        let any = |actions: [Action; 2]| actions.into_iter().any(|action| state.allows(action)).then_some(true);
        let of_player = |action| is_player.then(|| state.allows(action));
        match command {
            Command::Word(Word::Accept) => any([Action::AcceptDraw, Action::AcceptTakeback]),
            Command::Word(Word::Decline) => any([Action::DeclineDraw, Action::DeclineTakeback]),
            Command::Word(Word::Claim) => any([Action::ClaimDraw, Action::ClaimAbandonment]),
            Command::Word(Word::Undo) => of_player(Action::OfferTakeback),
            Command::Word(Word::Hint) => of_player(Action::Hint),
            Command::Word(Word::Values) => {
                of_player(Action::Hint).filter(|_| start_of(state).is_some_and(|start| Solution::covers(&start)))
            }
            Command::Word(Word::Draw) => of_player(Action::OfferDraw),
            Command::Word(Word::Resign) => of_player(Action::Resign),
            Command::Word(Word::Rematch) => of_player(Action::Rematch),
            Command::Review => Some(is_over && state.view.ply > 0),
            // Wandering off would leave the opponent waiting, with the clock running.
            Command::Menu => Some(self.place == Place::Home || !is_player || state.status != Status::Playing),
            _ => Some(true),
        }
    }
}

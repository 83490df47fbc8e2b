//! The help line, and the answers to a question.

use tabuleiro_console::front::{Question, Word};
use tabuleiro_host::protocol::{Action, Status};
use tabuleiro_rules::Role;
use tabuleiro_words::say;

use super::page::TablePage;
use crate::screen::{canvas::Button, input::Command};

/// Letters go to the move box, so each command has a letter with Ctrl.
const SHORTCUTS: &[(char, Command, &str)] = &[
    ('y', Command::Word(Word::Accept), "screen-accept"),
    ('x', Command::Word(Word::Decline), "screen-decline"),
    ('x', Command::Word(Word::Cancel), "screen-cancel"),
    ('k', Command::Word(Word::Claim), "screen-claim"),
    ('u', Command::Word(Word::Undo), "screen-undo"),
    ('t', Command::Word(Word::Hint), "screen-hint"),
    ('e', Command::Word(Word::Values), "screen-values"),
    ('d', Command::Word(Word::Draw), "screen-draw"),
    ('r', Command::Word(Word::Resign), "screen-resign"),
    ('n', Command::Word(Word::Rematch), "screen-rematch"),
    ('a', Command::Word(Word::Review), "screen-review"),
    ('f', Command::Word(Word::Flip), "screen-flip"),
    ('g', Command::Word(Word::Help), "screen-help"),
    ('o', Command::Word(Word::Menu), "screen-menu"),
    ('q', Command::Word(Word::Quit), "screen-quit"),
];

impl TablePage {
    /// Of two commands with one letter, the one that is on the help line.
    pub(super) fn shortcut(&self, letter: char) -> Option<Command> {
        let commands = SHORTCUTS.iter().filter(|shortcut| shortcut.0 == letter).map(|shortcut| shortcut.1);
        commands.min_by_key(|&command| self.is_enabled(command).is_none())
    }

    /// The buttons that Tab goes through.
    pub(super) fn buttons(&self) -> Vec<Button> {
        let language = self.language;
        let mut buttons = match self.table.question() {
            None => self.help_line(),
            Some(Question::Promotion) => Vec::from(Role::PROMOTIONS.map(|role| {
                let name = say!(language, "piece-name", kind = role.code());
                Button::new(language.letters().letter(role), name, Command::Promote(role))
            })),
            Some(Question::Resign(_)) => vec![
                Button::new("Esc", say!(language, "screen-keep-playing"), Command::Cancel),
                Button::new("^Y", say!(language, "screen-resign"), Command::Confirm),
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
        let of_variations = [
            (self.has_variations(), "Enter", "screen-variation", Command::Variation),
            (self.is_in_variation(), "Esc", "screen-return", Command::Return),
        ];
        let of_variations = of_variations.into_iter().filter(|&(is_there, ..)| is_there);
        let of_variations =
            of_variations.map(|(_, key, label, command)| Button::new(key, say!(self.language, label), command));
        of_variations.chain(SHORTCUTS.iter().filter_map(button)).collect()
    }

    /// `None` for a command that is not on the line at all.
    fn is_enabled(&self, command: Command) -> Option<bool> {
        let state = self.state();
        let is_player = !state.seats.is_empty();
        let any = |actions: &[Action]| actions.iter().any(|&action| state.allows(action)).then_some(true);
        let of_player = |action| is_player.then(|| state.allows(action));
        match command {
            Command::Word(Word::Accept) => any(&[Action::AcceptDraw, Action::AcceptTakeback, Action::DeclineRematch]),
            Command::Word(Word::Decline) => {
                any(&[Action::DeclineDraw, Action::DeclineTakeback, Action::DeclineRematch])
            }
            Command::Word(Word::Cancel) => (is_player && state.status == Status::Waiting).then_some(true),
            Command::Word(Word::Claim) => any(&[Action::ClaimDraw, Action::ClaimAbandonment]),
            Command::Word(Word::Undo) => of_player(Action::OfferTakeback),
            Command::Word(Word::Hint) => of_player(Action::Hint),
            Command::Word(Word::Values) => {
                of_player(Action::Hint).filter(|_| state.game.description().solved_size() == Some(state.view.size))
            }
            Command::Word(Word::Draw) => of_player(Action::OfferDraw),
            Command::Word(Word::Resign) => of_player(Action::Resign),
            Command::Word(Word::Rematch) => of_player(Action::Rematch),
            Command::Word(Word::Review) => Some(self.may_review()),
            Command::Word(Word::Menu) => self.has_menu.then(|| self.may_leave()),
            _ => Some(true),
        }
    }
}

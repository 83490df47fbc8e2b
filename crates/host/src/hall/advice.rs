//! Hints and exact values, and who may have them. They are called off when the position changes.

use std::time::Duration;

use tabuleiro_engine::{Analyser, ComputerError, Solution};
use tabuleiro_rules::{Letters, Match};

use super::Hall;
use crate::{
    ClientId, Refusal, Turn,
    protocol::{ExactValue, Update},
};

const HINT_NODES: u64 = 400_000;
const COST: Duration = Duration::from_millis(300);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Advice {
    Hint,
    Values,
}

impl Hall {
    /// A browser with a seat in a live game between people gets no computer's help, at any table or on any screen.
    pub(super) fn check_help_for(&self, browser: Option<u128>) -> Result<(), Refusal> {
        let tables = browser.and_then(|browser| self.browsers.get(&browser)).into_iter().flatten();
        if self.is_help_off {
            Err(Refusal::HelpOff)
        } else if tables.filter_map(|id| self.tables.get(id)).any(|table| table.is_live()) {
            Err(Refusal::PlayingLive)
        } else {
            Ok(())
        }
    }

    pub(super) fn check_may_have_help(&self, client: ClientId) -> Result<(), Refusal> {
        self.check_help_for(self.visits.get(&client).and_then(|visit| visit.origin.browser))
    }

    /// The answer comes when it is ready, perhaps after those to later requests.
    pub(super) fn advise(&mut self, client: ClientId, advice: Advice) -> Result<(), Refusal> {
        let may_have_help = self.check_may_have_help(client);
        let visit = self.visits.get(&client).ok_or(Refusal::NoTable)?;
        let id = visit.table.ok_or(Refusal::NoTable)?;
        let table = self.tables.get_mut(&id).ok_or(Refusal::NoTable)?;
        let referee = &table.referee;
        let side = table.guest(client).and_then(|guest| guest.sides.iter().max_by_key(|&&side| side == referee.turn()));
        referee.check_advice(*side.ok_or(Refusal::NotSeated)?)?;
        may_have_help?;
        if advice == Advice::Values && !Solution::covers(referee.game.position()) {
            return Err(ComputerError::NotSolved.into());
        }

        let listener = visit.listener.clone();
        let cache = self.config.cache.clone();
        let game = referee.game.clone();
        let version = referee.version;
        let cost = if Solution::covers(game.position()) { COST / 10 } else { COST };
        let work = move |turn: &Turn| match advice {
            Advice::Hint => {
                hint(&game, version, Analyser::new(HINT_NODES, cache.as_deref()).analyse(&game, None, turn).line)
            }
            Advice::Values => Some(values(&game, version, Solution::get(cache.as_deref()))),
        };
        let done = move |answer: Option<Option<Update>>| listener(answer.flatten().ok_or(Refusal::AdviceOutdated));
        // A new request of a kind calls off the last, so that a table never has more than one of each waiting.
        table.advice[advice as usize] = Some(self.thinkers.run(Some(cost), work, done));
        self.note_help(id);
        Ok(())
    }
}

fn hint(game: &Match, version: u64, line: Vec<tabuleiro_rules::Move>) -> Option<Update> {
    let best = *line.first()?;
    Some(Update::Hint { version, best, notation: game.position().write_move(best, Letters::English).ok()? })
}

fn values(game: &Match, version: u64, solution: &Solution) -> Update {
    let each = solution.moves(game.position()).into_iter();
    Update::Values {
        version,
        moves: each
            .map(|(next, value)| (next, ExactValue { value: value.code().to_owned(), plies: value.plies() }))
            .collect(),
    }
}

//! Hints and exact values. Like all thinking they run on the pool, and stop when the position changes.

use std::sync::atomic::Ordering;

use tabuleiro_engine::{Analyser, Solution};
use tabuleiro_rules::{Letters, Match};

use super::{Hall, computers::Stop};
use crate::{
    Refusal,
    host::ClientId,
    protocol::{ExactValue, Update},
};

const HINT_NODES: u64 = 400_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Advice {
    Hint,
    Values,
}

impl Hall {
    /// The answer comes when it is ready, perhaps after those to later requests.
    pub(super) fn advise(&mut self, id: ClientId, advice: Advice) -> Result<(), Refusal> {
        let visit = self.visits.get(&id).ok_or(Refusal::NoTable)?;
        let table = visit.table.and_then(|code| self.tables.get_mut(&code)).ok_or(Refusal::NoTable)?;
        let referee = &table.referee;
        let listener = visit.listener.clone();
        let folder = self.config.folder.clone();
        let side = table.guest(id).and_then(|guest| guest.sides.iter().max_by_key(|&&side| side == referee.turn()));
        referee.check_advice(*side.ok_or(Refusal::NotSeated)?)?;
        if advice == Advice::Values && !Solution::covers(referee.game.position()) {
            return Err(tabuleiro_engine::ComputerError::NotSolved.into());
        }

        // A new request of a kind calls off the last, so that a table never has more than one of each waiting.
        let game = referee.game.clone();
        let version = referee.version;
        let stop = Stop::default();
        let flag = stop.flag();
        table.advice[advice as usize] = Some(stop);
        self.pool.run(move || {
            let is_wanted = || !flag.load(Ordering::Relaxed);
            let answer = is_wanted().then(|| match advice {
                Advice::Hint => {
                    hint(&game, version, Analyser::new(HINT_NODES, folder.as_deref()).analyse(&game, None, &*flag).line)
                }
                Advice::Values => Some(values(&game, version, Solution::get(folder.as_deref()))),
            });
            listener(answer.flatten().filter(|_| is_wanted()).ok_or(Refusal::AdviceOutdated));
        });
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

//! A running event as others see it. The director writes it, and the server reads it to show it.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc::Sender},
};

use tabuleiro_host::{ClientId, Code, fixture::Report, protocol::TableState};

use crate::{finished::Finished, plan::Plan};

pub struct Tournament {
    pub code: Code,
    status: Mutex<Status>,
    pub(crate) notices: Sender<Notice>,
}

pub struct Status {
    pub plan: Plan,
    pub has_begun: bool,
    /// The entrants who are connected.
    pub present: Vec<String>,
    /// In the order in which they ended.
    pub finished: Vec<Finished>,
    /// Each game's players and board, by its number. Only an open event keeps these.
    pub live: BTreeMap<usize, ([usize; 2], Arc<TableState>)>,
}

impl Status {
    /// The entrants who have games left and are not connected.
    pub fn awaited(&self) -> Vec<String> {
        let Plan { conditions, entrants, .. } = &self.plan;
        let each = self.plan.player_count().saturating_sub(1) * conditions.games_per_pair;
        let played = |player| self.finished.iter().filter(|game| game.players.contains(&player)).count();
        let numbered = entrants.iter().zip(conditions.players.len()..);
        let awaited = numbered.filter(|&(name, player)| !self.present.contains(name) && played(player) < each);
        awaited.map(|(name, _)| name.clone()).collect()
    }
}

/// All that the director waits for.
pub(crate) enum Notice {
    Host(Report),
    /// A line from the keyboard, or the end of its input.
    Typed(Option<String>),
    /// A local bot of this game and side is connected, or has failed to start.
    BotStarted {
        number: usize,
        side: usize,
        client: Option<ClientId>,
    },
    Printed {
        player: usize,
        line: String,
    },
    Stop,
}

impl Tournament {
    pub(crate) fn new(code: Code, plan: Plan, finished: Vec<Finished>, notices: Sender<Notice>) -> Tournament {
        let status = Status { plan, has_begun: false, present: Vec::new(), finished, live: BTreeMap::new() };
        Tournament { code, status: Mutex::new(status), notices }
    }

    pub fn status(&self) -> MutexGuard<'_, Status> {
        self.status.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Games that end after this do not count, and are played again when the event is resumed.
    pub fn stop(&self) {
        let _ = self.notices.send(Notice::Stop);
    }
}

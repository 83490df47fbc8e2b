//! A running event: entries, the games in progress, and the results. The server reads it to show it.

use std::{
    collections::{BTreeMap, HashSet},
    sync::{
        Arc, Condvar, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering},
        mpsc,
    },
    thread,
    time::{Duration, Instant},
};

use tabuleiro_files::Context;
use tabuleiro_host::protocol::Listener;
use tabuleiro_host::{
    Code, Refusal, clean_name,
    protocol::{TableState, Update},
    store::StoreError,
};

use super::{
    Entry, Journal, Plan, Player,
    game::{self, Finished},
    plan::Pairing,
    remote::Remote,
    standings::{Standing, standings},
};

/// Players in one event.
const MAX_PLAYERS: usize = 200;
/// How long an entrant whose bot has crashed is given to start it again.
const GRACE: Duration = Duration::from_secs(30);

pub struct Tournament {
    pub code: Code,
    pub(crate) context: Context,
    pub(crate) players: Vec<Player>,
    /// A pause after each move, so that people can watch.
    pub(crate) pace: Duration,
    pub stop: AtomicBool,
    now: Mutex<Now>,
    /// Rung when someone enters or a game ends.
    changed: Condvar,
}

/// The event at one moment.
pub struct Now {
    pub plan: Plan,
    pub has_begun: bool,
    /// In the order in which they ended.
    pub finished: Vec<Finished>,
    /// Each game's players and board, by its number. Only an open event keeps these.
    pub live: BTreeMap<usize, ([usize; 2], Arc<TableState>)>,
    /// A resumed event takes no new names.
    takes_entries: bool,
    remotes: BTreeMap<String, Arc<Remote>>,
    unplayed: Vec<Pairing>,
    /// Entrants who are in a game. Each has one connection, so it plays one game at a time.
    busy: HashSet<usize>,
}

impl Now {
    pub fn standings(&self) -> Vec<Standing> {
        standings(&self.plan, &self.finished)
    }

    /// The entrants who are connected.
    pub fn present(&self) -> impl Iterator<Item = &String> {
        self.remotes.iter().filter(|(_, remote)| remote.is_here()).map(|(name, _)| name)
    }
}

impl Tournament {
    pub fn new(
        context: Context,
        players: Vec<Player>,
        plan: Plan,
        finished: Option<Vec<Finished>>,
        pace: Duration,
    ) -> Result<Tournament, Refusal> {
        let code = plan.code.parse()?;
        let takes_entries = finished.is_none();
        let (live, remotes, unplayed, busy) = Default::default();
        let now = Now {
            plan,
            has_begun: false,
            finished: finished.unwrap_or_default(),
            live,
            takes_entries,
            remotes,
            unplayed,
            busy,
        };
        Ok(Tournament {
            code,
            context,
            players,
            pace,
            stop: AtomicBool::new(false),
            now: Mutex::new(now),
            changed: Condvar::new(),
        })
    }

    pub fn now(&self) -> MutexGuard<'_, Now> {
        self.now.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Waits a little for a change, and gives the event as it then is.
    pub fn glance<'a>(&self, now: MutexGuard<'a, Now>) -> MutexGuard<'a, Now> {
        self.changed.wait_timeout(now, Duration::from_millis(100)).unwrap_or_else(PoisonError::into_inner).0
    }

    /// Lets a bot in. A name whose connection has gone can be taken again, also after the start.
    pub fn enter(&self, name: Option<&str>, listener: Listener) -> Result<Entry, Refusal> {
        let wanted = clean_name(name)?.unwrap_or_else(|| "bot".to_owned());
        let mut now = self.now();
        let mut names = (1..).map(|copy| if copy == 1 { wanted.clone() } else { format!("{wanted} {copy}") });
        let name = names.find(|name| !now.present().any(|present| present == name)).unwrap_or_default();
        if !now.plan.entrants.contains(&name) {
            if !now.takes_entries || self.players.len() + now.present().count() >= MAX_PLAYERS {
                return Err(Refusal::EntriesClosed);
            }
            now.forget_absent();
            now.plan.entrants.push(name.clone());
        }
        let (remote, entry) = Remote::new(listener);
        remote.tell(Update::Entered { code: self.code.to_string(), name: name.clone() });
        now.remotes.insert(name, remote);
        self.changed.notify_all();
        Ok(entry)
    }

    /// Closes the entries, and gives the number of players.
    pub fn close_entries(&self) -> usize {
        let mut now = self.now();
        if std::mem::take(&mut now.takes_entries) {
            now.forget_absent();
        }
        now.plan.names().len()
    }

    pub(crate) fn remote(&self, player: usize) -> Option<Arc<Remote>> {
        let now = self.now();
        let remote = now.remotes.get(now.plan.entrants.get(player.checked_sub(self.players.len())?)?)?;
        remote.clear();
        Some(Arc::clone(remote))
    }

    pub(crate) fn show_live(&self, pairing: Pairing, table: &Arc<TableState>) {
        self.now().live.insert(pairing.number, (pairing.players, Arc::clone(table)));
    }

    /// Plays every game that is left, so many at a time, unless it is stopped. `tell` hears of each once it is on disk.
    pub fn play(&self, journal: &mut Journal, at_once: usize, mut tell: impl FnMut(&Finished)) -> Result<(), Refusal> {
        let plan = {
            let mut now = self.now();
            let done: HashSet<_> = now.finished.iter().map(|game| game.number).collect();
            now.unplayed =
                now.plan.pairings().into_iter().rev().filter(|pairing| !done.contains(&pairing.number)).collect();
            now.has_begun = true;
            now.plan.clone()
        };
        let names = plan.names();
        let (ended, results) = mpsc::channel();
        let began = Instant::now();
        if journal.is_empty() {
            journal.add(&plan).map_err(StoreError::from)?;
        }
        thread::scope(|scope| {
            for ended in vec![ended; at_once] {
                let plan = &plan;
                let names = &names;
                scope.spawn(move || {
                    while let Some(pairing) = self.next_pairing(began) {
                        let _ = ended.send(game::play(self, plan, names, pairing));
                        self.now().busy.retain(|player| !pairing.players.contains(player));
                        self.changed.notify_all();
                    }
                });
            }
            let kept = results.iter().filter_map(Result::transpose).try_for_each(|game| {
                let game = game?;
                journal.add(&game).map_err(StoreError::from)?;
                tell(&game);
                let mut now = self.now();
                now.live.remove(&game.number);
                now.finished.push(game);
                Ok(())
            });
            self.stop.fetch_or(kept.is_err(), Ordering::Relaxed);
            kept
        })
    }

    /// Tells the entrants that there are no more games.
    pub fn dismiss_entrants(&self) {
        for remote in self.now().remotes.values() {
            remote.tell(Update::Left);
        }
    }

    /// The games of an entrant who is away come last, and are forfeited only after a wait.
    fn next_pairing(&self, began: Instant) -> Option<Pairing> {
        let mut now = self.now();
        while !now.unplayed.is_empty() && !self.stop.load(Ordering::Relaxed) {
            let gone_since = |player: &usize| {
                let name = now.plan.entrants.get(player.checked_sub(self.players.len())?)?;
                now.remotes.get(name).map_or(Some(began), |remote| remote.gone_since())
            };
            let first = |is_ready: &dyn Fn(&usize) -> bool| {
                now.unplayed.iter().rposition(|pairing| {
                    pairing.players.iter().all(|player| !now.busy.contains(player) && is_ready(player))
                })
            };
            let given_up = || first(&|player| gone_since(player).is_none_or(|since| since.elapsed() >= GRACE));
            if let Some(index) =
                first(&|player| gone_since(player).is_none()).or_else(|| given_up().filter(|_| now.busy.is_empty()))
            {
                let pairing = now.unplayed.remove(index);
                now.busy.extend(pairing.players.into_iter().filter(|&player| player >= self.players.len()));
                return Some(pairing);
            }
            now = self.glance(now);
        }
        None
    }
}

impl Now {
    /// Before the start, a bot that has gone is no longer entered.
    fn forget_absent(&mut self) {
        self.remotes.retain(|_, remote| remote.is_here());
        self.plan.entrants.retain(|name| self.remotes.contains_key(name));
    }
}

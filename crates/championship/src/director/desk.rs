//! The director's work, one thing at a time.

use std::collections::{BTreeSet, HashSet};

use tabuleiro_club::{Club, now, table_name};
use tabuleiro_host::{
    ClientId, Code, Organiser, Refusal,
    fixture::{Fixture, Player, Report, Seat},
    protocol::Update,
    store::Store,
};

use super::bots::{self, Bots};
use crate::{
    entrant::{Entrant, Kind},
    event::Event,
    fault::Fault,
    round::{Board, TableStatus},
    store,
};

/// What has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Event(i64),
    /// Someone has a game to go to, or no longer has.
    Tables,
    Ratings,
}

pub(super) struct Desk {
    pub(super) store: Store,
    pub(super) tell: Box<dyn Fn(News) + Send>,
    /// Whether the last pass adjourned or resumed a table, which the host does not report.
    pub(super) has_orders_out: bool,
    host: Option<Organiser>,
    /// Fixtures that the host has been asked for, and has not answered.
    opening: HashSet<String>,
    /// The tables that were in play at the last pass, each with its event.
    in_play: BTreeSet<(i64, Code)>,
}

impl Desk {
    pub(super) fn new(store: Store, host: Option<Organiser>, tell: Box<dyn Fn(News) + Send>) -> Desk {
        Desk { store, tell, has_orders_out: false, host, opening: HashSet::new(), in_play: BTreeSet::new() }
    }

    /// The change is worked out before the transaction begins, so that no game's move waits for a pairing.
    pub(super) fn revise(
        &self,
        before: Event,
        change: impl FnOnce(&mut Event, Club<'_>) -> Result<(), Fault>,
    ) -> Result<Event, Fault> {
        let mut event = before.clone();
        change(&mut event, Club::new(self.store.db()))?;
        if event != before {
            let has_rated = store::save(&self.store, &before, &event)?;
            event.version += 1;
            (self.tell)(News::Event(event.id));
            has_rated.then_some(News::Ratings).into_iter().for_each(&self.tell);
        }
        Ok(event)
    }

    pub(super) fn collect_results(&self, id: i64) -> Result<Event, Fault> {
        self.revise(store::load(&self.store, id)?, |event, _| event.collect_results(now()))
    }

    /// Says whether it calls for a pass.
    pub(super) fn hear(&mut self, report: Report, bots: &Bots) -> bool {
        match report {
            Report::Opened { fixture, .. } => _ = self.opening.remove(&fixture),
            // It is tried again at the next pass, and not at once.
            Report::NotOpened { fixture, why } => {
                tracing::warn!(?why, "a tournament's table could not be opened");
                self.opening.remove(&fixture);
                return false;
            }
            Report::Applied { code, client, name, token, .. } => {
                let (name, hash) = (name.unwrap_or_else(|| "bot".into()), token.map(|token| token.hash()));
                if let (Err(why), Some(host)) = (self.admit(code, client, &name, hash, bots), &self.host) {
                    host.turn_away(client, why);
                }
            }
            Report::Withdrew(client) => bots.disconnect(client).map(News::Event).into_iter().for_each(&self.tell),
            Report::Result(_) | Report::State(_) => {}
        }
        true
    }

    fn admit(
        &self,
        code: Code,
        client: ClientId,
        name: &str,
        hash: Option<String>,
        bots: &Bots,
    ) -> Result<(), Refusal> {
        let (Some(host), code) = (&self.host, code.to_string()) else { return Ok(()) };
        let mut events = store::busy(&self.store).into_iter().flatten().flat_map(|id| store::load(&self.store, id));
        let mut event = events.find(|event| event.bot_code.as_ref() == Some(&code)).ok_or(Refusal::EntriesClosed)?;
        if bots::recognise(&event, name, hash.as_deref()).is_none() {
            event =
                self.revise(event, |event, _| event.enter_bot(name, hash.clone())).map_err(|fault| match fault {
                    Fault::Store(error) => error.into(),
                    _ => Refusal::EntriesClosed,
                })?;
        }
        let entrant = bots::recognise(&event, name, hash.as_deref()).ok_or(Refusal::Internal)?;
        // With a token it is the same bot, started again. Without one it may be another's.
        let taken = Refusal::NameAmbiguous(name.to_owned());
        if hash.is_none() && bots.connected(event.id).contains(&entrant.id) {
            return Err(taken);
        } else if let Some(old) = bots.connect(event.id, entrant.id, client).filter(|&old| old != client) {
            host.turn_away(old, taken);
        }
        host.tell(client, Update::Entered { code, name: entrant.person.name.clone() });
        (self.tell)(News::Event(event.id));
        Ok(())
    }

    pub(super) fn pass(&mut self, bots: &Bots) {
        self.has_orders_out = false;
        if let Some(host) = self.host.clone()
            && let Err(fault) = self.try_pass(&host, bots)
        {
            tracing::warn!(?fault, "the tournaments could not be brought up to date");
        }
    }

    fn try_pass(&mut self, host: &Organiser, bots: &Bots) -> Result<(), Fault> {
        let in_play: BTreeSet<_> = store::open_tables(&self.store, None)?.into_iter().collect();
        let (mut unwanted, mut events) = (in_play.clone(), Vec::new());
        for id in store::busy(&self.store)? {
            // One that cannot be read or saved keeps its tables, and holds up no other.
            match self.collect_results(id).or_else(|_| store::load(&self.store, id)) {
                Ok(event) => events.push(event),
                Err(_) => unwanted.retain(|&(event, _)| event != id),
            }
        }
        for event in &events {
            event.bot_code.iter().flat_map(|code| code.parse()).for_each(|code| host.take_entries(code));
            for (board, game) in event.games_due() {
                let table = board.games[game].table;
                table.iter().for_each(|table| _ = unwanted.remove(&(event.id, table.code)));
                self.set_going(event, board, game, host);
            }
            // A game that has ended since the first query must be left for its players to look at.
            let slots = event.rounds.iter().flat_map(|round| &round.boards).flat_map(|board| &board.games);
            slots
                .filter_map(|slot| slot.finished_table())
                .for_each(|table| _ = unwanted.remove(&(event.id, table.code)));
        }
        self.has_orders_out |= !unwanted.is_empty();
        unwanted.into_iter().for_each(|(_, code)| host.adjourn(code));
        host.switch_help_off(events.iter().any(Event::is_help_off));
        bots.seat(&events, host);

        let changed: BTreeSet<_> = in_play.symmetric_difference(&self.in_play).map(|&(event, _)| event).collect();
        let news = changed.iter().map(|&event| News::Event(event));
        news.chain((!changed.is_empty()).then_some(News::Tables)).for_each(&self.tell);
        self.in_play = in_play;
        Ok(())
    }

    fn set_going(&mut self, event: &Event, board: &Board, game: usize, host: &Organiser) {
        let [Ok(first), Ok(second)] = board.sides(game).map(|id| event.entrant(id)) else { return };
        let are_computers = [first, second].iter().all(|entrant| matches!(entrant.kind, Kind::Computer(_)));
        let name = board.fixture(event.id, game);
        match board.games[game].table {
            Some(table) if table.status == TableStatus::Adjourned => {
                self.has_orders_out = true;
                host.resume(table.code);
            }
            Some(table) if are_computers => host.resume(table.code),
            None if self.opening.insert(name.clone()) => {
                // The games of a board share their lot, so that each player has each side on the same terms.
                let start = event.settings.start(event.seed.wrapping_add(board.id.into()));
                host.open(Fixture { name, start, players: [first, second].map(player), programs: None });
            }
            _ => {}
        }
    }
}

fn player(entrant: &Entrant) -> Player {
    let seat = match (&entrant.kind, entrant.member) {
        (Kind::Computer(level), _) => Seat::Computer(level.as_str().into(), fastrand::u64(..)),
        (Kind::Bot { seat, .. }, _) => Seat::Token(seat.clone()),
        (_, member) => member.map_or(Seat::Connection(None), Seat::Member),
    };
    Player { name: table_name(&entrant.person.name), seat }
}

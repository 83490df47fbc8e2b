//! A table: a refereed game, who is at it, and what each of them is shown.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use tabuleiro_rules::Side;

use crate::{
    Code, Token,
    event::{Occupant, Offer},
    hall::{ComputerSeat, Stop},
    host::ClientId,
    protocol::{Action, BySide, LobbyTable, Player, State, Status, TableState, TimeControl, View},
    referee::{Command, Referee},
};

pub(crate) struct Table {
    pub(crate) code: Code,
    /// The stored game.
    pub(crate) id: i64,
    pub(crate) referee: Referee,
    pub(crate) guests: Vec<Guest>,
    pub(crate) computer: Option<ComputerSeat>,
    /// The hint and the exact values that are being worked out.
    pub(crate) advice: [Option<Stop>; 2],
    /// When each side's player was last here.
    last_seen: [Instant; 2],
    /// When anybody was last here.
    last_visited: Instant,
    /// Whether whoever left last is done with the game for now, as opposed to having lost the link.
    pub(crate) is_set_aside: bool,
    /// When everyone was last told the state.
    pub(crate) told_at: Instant,
    /// The table's entry among the hall's alarms.
    pub(crate) alarm: Option<Instant>,
}

/// A connection at a table. A seat is a permission that it holds; a spectator holds none.
pub(crate) struct Guest {
    pub(crate) client: ClientId,
    pub(crate) sides: Vec<Side>,
    /// Kept to tell the player of the new side in a rematch.
    pub(crate) token: Option<Token>,
}

impl Table {
    pub(crate) fn new(code: Code, id: i64, referee: Referee, now: Instant) -> Table {
        Table {
            code,
            id,
            referee,
            guests: Vec::new(),
            computer: None,
            advice: [None, None],
            last_seen: [now; 2],
            last_visited: now,
            is_set_aside: false,
            told_at: now,
            alarm: None,
        }
    }

    pub(crate) fn guest(&self, client: ClientId) -> Option<&Guest> {
        self.guests.iter().find(|guest| guest.client == client)
    }

    pub(crate) fn remove_guest(&mut self, client: ClientId, now: Instant) -> Option<Guest> {
        let guest = self.guests.swap_remove(self.guests.iter().position(|guest| guest.client == client)?);
        for side in &guest.sides {
            self.last_seen[side.index()] = now;
        }
        self.last_visited = now;
        Some(guest)
    }

    /// Whoever sent an invitation and went away has abandoned nothing until the game begins.
    pub(crate) fn forgive_absences(&mut self, now: Instant) {
        self.last_seen = [now; 2];
    }

    /// The sides that a token opens.
    pub(crate) fn sides_of(&self, token: &Token) -> Vec<Side> {
        let hash = token.hash();
        let opens = |side: &Side| matches!(&self.referee.occupants[side.index()], Some(Occupant::Person { token_hash, .. }) if *token_hash == hash);
        self.referee.sides().into_iter().filter(opens).collect()
    }

    pub(crate) fn is_present(&self, side: Side) -> bool {
        self.referee.computer(side).is_some() || self.guests.iter().any(|guest| guest.sides.contains(&side))
    }

    /// When this side's absence lets the opponent end the game.
    pub(crate) fn abandons_at(&self, side: Side, patience: Duration) -> Option<Instant> {
        let counts = self.referee.status() == Status::Playing && self.referee.is_networked() && !self.is_present(side);
        counts.then(|| self.last_seen[side.index()] + patience)
    }

    /// When an empty table should stop its clock and leave memory.
    pub(crate) fn idle_at(&self, patience: Duration) -> Option<Instant> {
        let wait = if self.is_set_aside { Duration::ZERO } else { patience };
        self.guests.is_empty().then(|| self.last_visited + wait)
    }

    /// Starts a person's clock. A computer's waits until it has a thread to think on: the queue is not its fault.
    pub(crate) fn start_clock(&mut self, now: Instant) {
        if !self.is_computers_turn() {
            self.referee.start_clock(now);
        }
    }

    fn is_computers_turn(&self) -> bool {
        self.referee.computer(self.referee.turn()).is_some()
    }

    pub(crate) fn lobby_entry(&self) -> Option<LobbyTable> {
        let referee = &self.referee;
        let terms = &referee.terms;
        let side = referee.free_side().filter(|side| terms.listed && self.is_present(side.opponent()))?;
        (referee.status() == Status::Waiting).then(|| LobbyTable {
            code: self.code.to_string(),
            game: terms.game,
            size: referee.game.position().size(),
            chess960: terms.chess960,
            name: referee.name(side.opponent()).map(str::to_owned),
            side,
            clock: self.time_control(side),
        })
    }

    fn time_control(&self, side: Side) -> Option<TimeControl> {
        let terms = self.referee.terms.clock?;
        Some(TimeControl { initial_ms: terms.initial[side.index()], increment_ms: terms.increment[side.index()] })
    }

    fn by_side<T>(&self, value: impl Fn(Side) -> Option<T>) -> BySide<T> {
        self.referee.sides().into_iter().filter_map(|side| Some((side, value(side)?))).collect()
    }

    pub(crate) fn shared_state(&self, now: Instant) -> Arc<TableState> {
        let referee = &self.referee;
        let terms = &referee.terms;
        let start = &referee.game.positions()[0];
        let is_over = referee.outcome.is_some();
        let mut view = View::of(&referee.game);
        if is_over {
            view.legal.clear();
            view.conversions.clear();
        }
        let player = |side: Side| {
            referee.occupants[side.index()].as_ref().map(|_| Player {
                name: referee.name(side).map(str::to_owned),
                computer: referee.computer(side).map(Into::into),
                present: self.is_present(side),
            })
        };
        let thinking = self.computer.as_ref().is_some_and(ComputerSeat::is_thinking);
        let is_about_to_run = terms.clock.is_some() && thinking && self.is_computers_turn();
        Arc::new(TableState {
            code: self.code.to_string(),
            id: self.id,
            game: terms.game,
            status: referee.status(),
            version: referee.version,
            view,
            result: referee.outcome,
            claim: referee.game.claim().filter(|_| !is_over),
            offers: referee.offers,
            clock: referee.clocks(now).map(|left| self.by_side(|side| Some(left[side.index()]))),
            clock_running: referee.flag_falls_at().is_some() || is_about_to_run,
            time_control: terms.clock.map(|_| self.by_side(|side| self.time_control(side))),
            players: self.by_side(player),
            thinking,
            score: self.by_side(|side| Some(referee.score(side) as f32 / 2.0)),
            start: terms.start.clone(),
            chess960: terms.chess960,
            first: start.turn(),
            by_lot: terms.by_lot,
            moves: referee.moves.clone(),
            notation: referee.notation.clone(),
            first_number: start.move_number(),
        })
    }

    pub(crate) fn state_for(&self, guest: &Guest, table: Arc<TableState>, now: Instant, patience: Duration) -> State {
        let allows = |side: Side, command| self.referee.decide(side, command, now).is_ok();
        let is_allowed = |side: Side, action| match action {
            Action::Move => self.referee.check_turn(side).is_ok(),
            Action::Resign => allows(side, Command::Resign),
            Action::OfferDraw => table.offers.draw.is_none() && allows(side, Command::Offer(Offer::Draw)),
            Action::AcceptDraw | Action::DeclineDraw => allows(side, Command::Decline(Offer::Draw)),
            Action::ClaimDraw => table.claim.is_some() && self.referee.check_turn(side).is_ok(),
            Action::OfferTakeback => table.offers.takeback.is_none() && allows(side, Command::Offer(Offer::Takeback)),
            Action::AcceptTakeback | Action::DeclineTakeback => allows(side, Command::Decline(Offer::Takeback)),
            Action::ClaimAbandonment => self.abandons_at(side.opponent(), patience).is_some_and(|at| at <= now),
            Action::Rematch => self.referee.free_side().is_none() && allows(side, Command::Offer(Offer::Rematch)),
            Action::Hint => self.referee.check_advice(side).is_ok(),
            Action::Unknown | Action::DeclineRematch | Action::Open => false,
        };
        let actions = ACTIONS.into_iter().filter(|&action| guest.sides.iter().any(|&side| is_allowed(side, action)));
        State { actions: actions.collect(), seats: guest.sides.clone(), table }
    }
}

const ACTIONS: [Action; 12] = [
    Action::Move,
    Action::Resign,
    Action::OfferDraw,
    Action::AcceptDraw,
    Action::DeclineDraw,
    Action::ClaimDraw,
    Action::OfferTakeback,
    Action::AcceptTakeback,
    Action::DeclineTakeback,
    Action::ClaimAbandonment,
    Action::Rematch,
    Action::Hint,
];

//! What the people at a table, and those in the lobby, are shown.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use tabuleiro_rules::Side;

use super::state::{Guest, Table};
use crate::{
    Trust,
    protocol::{Action, BySide, LobbyTable, Opponent, Player, Sparring, State, Status, TableState, TimeControl, View},
    referee::{Command, Offer},
};

const ACTIONS: [Action; 14] = [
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
    Action::DeclineRematch,
    Action::Hint,
    Action::PlayOn,
];

impl Table {
    /// A member's table is shown only to those who belong to the club.
    pub(crate) fn lobby_entry(&self, is_in_club: bool) -> Option<LobbyTable> {
        let referee = &self.referee;
        let settings = &referee.settings;
        let side = referee.free_side().filter(|side| settings.listed && self.is_present(side.opponent()))?;
        if referee.member(side.opponent()).is_some() && !is_in_club {
            return None;
        }
        (referee.status() == Status::Waiting).then(|| LobbyTable {
            code: self.code.to_string(),
            game: settings.game,
            size: referee.game.position().size(),
            chess960: settings.chess960,
            name: referee.name(side.opponent()).map(str::to_owned),
            side,
            clock: self.time_control(side),
            rated: settings.rated,
        })
    }

    fn time_control(&self, side: Side) -> Option<TimeControl> {
        Some(self.referee.settings.clock?.of(side.index()))
    }

    fn by_side<T>(&self, value: impl Fn(Side) -> Option<T>) -> BySide<T> {
        self.referee.sides().into_iter().filter_map(|side| Some((side, value(side)?))).collect()
    }

    fn player(&self, side: Side) -> Option<Player> {
        let referee = &self.referee;
        let name = referee.name(side).map(str::to_owned);
        // An organiser's engine goes by its name alone, since its command is nobody else's business.
        let computer =
            referee.computer(side).map(Opponent::from).filter(|who| name.is_none() || who.program().is_none());
        referee.occupants[side.index()].as_ref().map(|_| Player { name, computer, present: self.is_present(side) })
    }

    /// What is the same for everyone.
    pub(crate) fn shared_state(&mut self, now: Instant) -> Arc<TableState> {
        self.scoresheet.catch_up(&self.referee.game);
        let referee = &self.referee;
        let settings = &referee.settings;
        let start = &referee.game.positions()[0];
        let is_over = referee.outcome.is_some();
        let mut view = View::of(&referee.game);
        if is_over {
            view.legal.clear();
            view.conversions.clear();
        }
        let blunder = self.blunder();
        let has_computer_to_move = self.computers[referee.turn().index()].is_some() && blunder.is_none();
        let is_computer_on_clock = settings.clock.is_some() && has_computer_to_move && self.may_run_clock();
        Arc::new(TableState {
            code: self.code.to_string(),
            id: self.game_id,
            game: settings.game,
            status: referee.status(),
            version: referee.version,
            view,
            result: referee.outcome,
            claim: referee.game.claim().filter(|_| !is_over),
            offers: referee.offers,
            clock: referee.clocks(now).map(|left| self.by_side(|side| Some(left[side.index()]))),
            clock_running: referee.flag_falls_at().is_some() || is_computer_on_clock,
            time_control: settings.clock.map(|_| self.by_side(|side| self.time_control(side))),
            players: self.by_side(|side| self.player(side)),
            thinking: blunder.is_none() && self.computers.iter().flatten().any(|computer| computer.is_asked(referee)),
            score: self.by_side(|side| Some(referee.score(side) as f32 / 2.0)),
            start: settings.start.clone(),
            chess960: settings.chess960,
            first: start.turn(),
            by_lot: settings.by_lot,
            moves: self.scoresheet.moves.clone(),
            notation: self.scoresheet.notation.clone(),
            first_number: start.move_number(),
            json: Default::default(),
            fixture: settings.fixture.clone().filter(|_| self.programs.is_none()),
            rated: settings.rated,
            sparring: referee.sparring_partner().map(|_| Sparring {
                my_match: settings.my_match,
                helped: referee.is_helped(),
                coach: referee.has_coach,
                silenced: self.is_coach_silenced,
                warning: blunder.map(|blunder| blunder.reply),
                blunder: blunder.cloned(),
            }),
        })
    }

    /// `patience` is how long an opponent must have been gone.
    pub(crate) fn state_for(&self, guest: &Guest, table: Arc<TableState>, now: Instant, patience: Duration) -> State {
        let referee = &self.referee;
        let allows = |side: Side, command| referee.decide(side, command, now).is_ok();
        let is_allowed = |side: Side, action| match action {
            Action::Move => referee.check_turn(side).is_ok(),
            Action::Resign => allows(side, Command::Resign),
            Action::OfferDraw => table.offers.draw.is_none() && allows(side, Command::Offer(Offer::Draw)),
            Action::AcceptDraw | Action::DeclineDraw => allows(side, Command::Decline(Offer::Draw)),
            Action::ClaimDraw => table.claim.is_some() && referee.check_turn(side).is_ok(),
            Action::OfferTakeback => table.offers.takeback.is_none() && allows(side, Command::Offer(Offer::Takeback)),
            Action::AcceptTakeback | Action::DeclineTakeback => allows(side, Command::Decline(Offer::Takeback)),
            Action::ClaimAbandonment => self.abandons_at(side.opponent(), patience).is_some_and(|at| at <= now),
            Action::Rematch => referee.free_side().is_none() && allows(side, Command::Offer(Offer::Rematch)),
            Action::DeclineRematch => allows(side, Command::Decline(Offer::Rematch)),
            Action::Hint => referee.check_advice(side).is_ok(),
            Action::PlayOn => self.blunder().is_some(),
            Action::Open | Action::Unknown => false,
        };
        let mut actions: Vec<_> =
            ACTIONS.into_iter().filter(|&action| guest.sides.iter().any(|&side| is_allowed(side, action))).collect();
        if guest.trust == Trust::Owner && self.is_unattended() && referee.status() == Status::Playing {
            actions.push(Action::Open);
        }
        State { actions, seats: guest.sides.clone(), table }
    }
}

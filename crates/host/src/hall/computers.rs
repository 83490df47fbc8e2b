//! Seating computers, and passing their answers to the referee.

use std::{sync::Arc, time::Duration};

use tabuleiro_engine::{Computer, ComputerError, Strength};
use tabuleiro_rules::Side;

use super::{Hall, Message};
use crate::{
    Refusal, Trust,
    computer_seat::{Company, ComputerSeat, Thought},
    fixture::Forfeit,
    limits,
    protocol::Opponent,
    referee::Referee,
    table::{Table, TableId},
};

impl Hall {
    /// The seats of a game's computers. Refuses one that does not exist, cannot play this game, or is not for a
    /// connection of this trust to start.
    pub(super) fn seat_computers(&self, referee: &Referee, trust: Trust) -> Result<[Option<ComputerSeat>; 2], Refusal> {
        let trust = if referee.settings.fixture.is_some() { Trust::Keyboard } else { trust };
        let seed = referee.settings.seed;
        let [first, second] = referee.sides().map(|side| self.seat_computer(referee, side, seed, trust));
        Ok([first?, second?])
    }

    pub(super) fn seat_computer(
        &self,
        referee: &Referee,
        side: Side,
        seed: u64,
        trust: Trust,
    ) -> Result<Option<ComputerSeat>, Refusal> {
        let strength = match referee.computer(side).map(Opponent::from) {
            None => return Ok(None),
            Some(Opponent::Computer(Strength::Uci(_))) if trust < Trust::Keyboard => {
                return Err(Refusal::EngineNotOffered);
            }
            Some(Opponent::Computer(strength)) => strength,
            Some(Opponent::Engine(name)) => {
                Strength::Uci(self.config.engines.get(&name).ok_or(Refusal::EngineNotOffered)?.clone())
            }
            Some(Opponent::Human | Opponent::Unknown(_)) => return Err(Refusal::BadOpponent),
        };
        // Each engine is a process. An organiser limits its own.
        let needs_permit = matches!(strength, Strength::Uci(_)) && referee.settings.fixture.is_none();
        let computer = Computer::new(strength, &referee.game.positions()[0], seed, self.config.cache.as_deref())?;
        if referee.outcome.is_some() {
            return Ok(None);
        } else if needs_permit && Arc::strong_count(&self.engine_permit) > limits::ENGINES {
            return Err(Refusal::TooManyTables);
        }
        Ok(Some(ComputerSeat::new(
            side,
            computer,
            self.config.cache.clone(),
            needs_permit.then(|| Arc::clone(&self.engine_permit)),
        )))
    }

    pub(super) fn prompt_computers(&mut self, id: TableId) {
        let Some(table) = self.tables.get_mut(&id) else { return };
        let is_coached = table.is_coached();
        for computer in table.computers.iter_mut().flatten() {
            let mut players = table.guests.iter().filter(|guest| !guest.sides.is_empty());
            let is_person =
                players.any(|guest| self.visits.get(&guest.client).is_some_and(|visit| visit.client.is_person));
            computer.prompt(&table.referee, &self.thinkers, self.now, Company { is_person, is_coached }, || {
                let inbox = self.inbox.clone();
                move |thought| drop(inbox.send(Message::Thought(id, thought)))
            });
        }
    }

    pub(super) fn hear_computer(&mut self, id: TableId, thought: Thought) {
        let side = thought.side;
        let Some(table) = self.tables.get_mut(&id) else { return };
        let Some(computer) = &mut table.computers[side.index()] else { return };
        let was_ready = computer.is_ready();
        let may_save = self.outage.is_none() || table.programs.is_some();
        match (computer.hear(thought), computer.answer()) {
            (Err(error), _) => self.give_up_on_computer(id, side, error),
            (Ok(()), Some((_, at))) if at <= self.now && may_save => self.play_computer(id, side),
            (Ok(()), None) if table.blunder().is_some() => self.announce(id),
            // Its being ready may start a clock.
            (Ok(()), None) if !was_ready && table.referee.clock.is_some() => self.announce(id),
            (Ok(()), _) => {
                self.prompt_computers(id);
                self.set_alarm(id);
            }
        }
    }

    /// The answer stays with the seat until the game has moved on, so that it can be tried again.
    pub(super) fn play_computer(&mut self, id: TableId, side: Side) {
        let Some(Table { referee, computers, .. }) = self.tables.get_mut(&id) else { return };
        let Some(computer) = &computers[side.index()] else { return };
        let Some((answer, _)) = computer.answer() else { return };
        let is_charged = computer.pays_for_work() && referee.turn() == side;
        if is_charged {
            referee.start_clock(self.now);
        }
        let decided =
            referee.decide(side, answer.command, self.now + if is_charged { answer.worked } else { Duration::ZERO });
        if is_charged {
            referee.hold_clock(self.now);
        }
        match decided {
            Ok(events) => self.propose_events(id, events, None, self.now),
            Err(_) => self.give_up_on_computer(id, side, ComputerError::Failed),
        }
    }

    /// Among programs it forfeits. Any other game stays as it is, with its clock stopped, until it is resumed.
    fn give_up_on_computer(&mut self, id: TableId, side: Side, error: ComputerError) {
        let Some(table) = self.tables.get_mut(&id) else { return };
        if table.programs.is_some() {
            return self.forfeit(id, side, Forfeit::Computer(error));
        }
        tracing::warn!(?error, "a computer player failed");
        table.computers[side.index()] = None;
        let pause = table.referee.pause(self.now);
        self.tell_table(id, &error.into());
        match pause {
            Some(pause) => self.propose_events(id, vec![pause], None, self.now),
            None => self.announce(id),
        }
    }
}

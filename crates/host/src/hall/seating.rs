//! Coming to a table and leaving it.

use std::time::Instant;

use super::{
    Hall,
    commit::{Change, Pending},
};
use crate::{
    Code, Refusal, Token, Trust,
    event::{Event, Occupant},
    host::ClientId,
    limits,
    opening::Opening,
    protocol::{Create, Hello, Status, Update},
    table::{Guest, Table},
};

impl Hall {
    pub(super) fn welcome(&mut self, id: ClientId, hello: &Hello) -> Update {
        let is_owner = hello
            .secret
            .as_ref()
            .zip(self.config.owner.as_ref())
            .is_some_and(|(shown, ours)| shown.hash() == ours.hash());
        if let Some(visit) = self.visits.get_mut(&id) {
            visit.client.is_person = hello.person.unwrap_or(visit.client.is_person);
            visit.client.trust = visit.client.trust.max(if is_owner { Trust::Owner } else { Trust::Visitor });
        }
        let version = env!("CARGO_PKG_VERSION").to_owned();
        let engines = self.config.engines.keys().cloned().collect();
        Update::Welcome { version, owner: self.trust(id) >= Trust::Owner, engines }
    }

    pub(super) fn create(&mut self, id: ClientId, create: &Create) -> Result<(), Refusal> {
        // They are replayed on this thread, while every other table waits.
        if self.trust(id) < Trust::Keyboard
            && create.moves.as_ref().is_some_and(|moves| moves.len() > limits::EARLIER_PLIES)
        {
            return Err(Refusal::TooManyMoves);
        }
        let token = Token::random()?;
        let (opening, sides) = Opening::create(create, &token)?;
        self.check_computer(&opening.referee, self.trust(id))?;
        self.check_room_for_engine(&opening.referee)?;
        self.make_room()?;
        let code = self.unused_code()?;
        let newcomer = Some(Guest { client: id, sides, token: Some(token) });
        self.leave(id);
        self.propose(Pending { code, asker: Some(id), change: Change::Game(Box::new(opening)), newcomer });
        Ok(())
    }

    pub(super) fn join(&mut self, id: ClientId, code: Code, name: Option<&str>) -> Result<(), Refusal> {
        let table = self.load(code)?;
        // Asking twice, as after a double click, must not put a player in both seats.
        if let Some(guest) = table.guest(id).filter(|guest| guest.token.is_some()) {
            let guest = Guest { client: id, sides: guest.sides.clone(), token: guest.token.clone() };
            return self.admit(code, guest);
        }
        let side = table.referee.free_side().ok_or(Refusal::TableFull)?;
        if table.referee.status() == Status::Over {
            return Err(Refusal::GameOver);
        }
        let token = Token::random()?;
        let change = Change::Events(vec![Event::Seated { side, occupant: Occupant::person(name, &token)? }]);
        let newcomer = Some(Guest { client: id, sides: vec![side], token: Some(token) });
        self.leave(id);
        self.propose(Pending { code, asker: Some(id), change, newcomer });
        Ok(())
    }

    pub(super) fn watch(&mut self, id: ClientId, code: Code) -> Result<(), Refusal> {
        self.load(code)?;
        self.admit(code, Guest { client: id, sides: Vec::new(), token: None })
    }

    pub(super) fn resume(&mut self, id: ClientId, code: Code, token: Token) -> Result<(), Refusal> {
        let sides = self.load(code)?.sides_of(&token);
        if sides.is_empty() {
            return Err(Refusal::WrongToken);
        }
        let table = &self.tables[&code];
        self.check_computer(&table.referee, self.trust(id))?;
        if table.computer.is_none() && table.referee.outcome.is_none() {
            self.check_room_for_engine(&table.referee)?;
        }
        self.admit(code, Guest { client: id, sides, token: Some(token) })
    }

    /// The owner takes the people's seats. From a browser, a game between two other people can only be watched.
    pub(super) fn open(&mut self, id: ClientId, code: Code) -> Result<(), Refusal> {
        let trust = self.trust(id);
        if trust < Trust::Owner {
            return Err(Refusal::NotOwner);
        }
        self.load(code)?;
        let referee = &self.tables[&code].referee;
        self.check_computer(referee, trust)?;
        let may_play = trust == Trust::Keyboard || !referee.is_networked();
        let sides = referee.sides().into_iter().filter(|&side| may_play && referee.computer(side).is_none()).collect();
        self.admit(code, Guest { client: id, sides, token: None })
    }

    /// Lets someone in when nothing has to be stored first.
    fn admit(&mut self, code: Code, guest: Guest) -> Result<(), Refusal> {
        let id = guest.client;
        let is_player = !guest.sides.is_empty();
        // Spectators cannot fill the room that players need to come back.
        let same_kind =
            self.tables[&code].guests.iter().filter(|other| other.sides == guest.sides && other.client != id);
        if same_kind.count() >= limits::AT_ONE_TABLE {
            return Err(Refusal::TableCrowded);
        }
        self.leave(id);
        self.seat(code, guest);
        if is_player {
            self.announce(code);
        } else {
            let table = &self.tables[&code];
            let now = Instant::now();
            let state = table
                .guest(id)
                .map(|guest| table.state_for(guest, table.shared_state(now), now, self.config.abandon_after));
            self.tell(id, state.map(Update::State).ok_or(Refusal::Internal));
            self.set_alarm(code);
        }
        Ok(())
    }

    pub(super) fn seat(&mut self, code: Code, guest: Guest) {
        self.tell_seat(code, &guest);
        let (Some(visit), Some(table)) = (self.visits.get_mut(&guest.client), self.tables.get_mut(&code)) else {
            return;
        };
        visit.table = Some(code);
        let is_player = !guest.sides.is_empty();
        table.guests.push(guest);
        // After an outage the clock waits for the player to move, who could not have moved meanwhile.
        if is_player && table.is_present(table.referee.turn()) {
            table.start_clock(Instant::now());
            table.computer.take_if(|computer| computer.has_failed());
        }
    }

    pub(super) fn leave(&mut self, id: ClientId) {
        let Some(code) = self.visits.get_mut(&id).and_then(|visit| visit.table.take()) else { return };
        let is_at_keyboard = self.trust(id) == Trust::Keyboard;
        let Some(table) = self.tables.get_mut(&code) else { return };
        // This program's own terminal has no link to lose, so its leaving is meant.
        table.is_set_aside = is_at_keyboard;
        let guest = table.remove_guest(id, Instant::now());
        if guest.is_some_and(|guest| !guest.sides.is_empty()) { self.announce(code) } else { self.set_alarm(code) }
    }

    pub(super) fn lobby(&self) -> Update {
        let mut open: Vec<_> =
            self.tables.values().filter_map(|table| Some((table.id, table.lobby_entry()?))).collect();
        open.sort_unstable_by_key(|&(id, _)| id);
        Update::Lobby { tables: open.into_iter().take(limits::LOBBY).map(|(_, entry)| entry).collect() }
    }

    fn trust(&self, id: ClientId) -> Trust {
        self.visits.get(&id).map_or(Trust::Visitor, |visit| visit.client.trust)
    }

    /// The table of this code, brought back from the store if it is not in memory.
    fn load(&mut self, code: Code) -> Result<&Table, Refusal> {
        if !self.tables.contains_key(&code) {
            let id = self.store.latest_game_at(code)?.ok_or(Refusal::NoSuchTable)?;
            self.make_room()?;
            let referee = self.store.claim(id)?;
            self.tables.insert(code, Table::new(code, id, referee, Instant::now()));
            self.set_alarm(code);
        }
        Ok(&self.tables[&code])
    }

    fn unused_code(&self) -> Result<Code, Refusal> {
        loop {
            let code = Code::random()?;
            if !self.busy_tables.contains(&code) && self.store.latest_game_at(code)?.is_none() {
                return Ok(code);
            }
        }
    }

    /// At the limit, tables that nobody is at make way: making and leaving tables must not lock others out.
    fn make_room(&mut self) -> Result<(), Refusal> {
        let is_full = |hall: &Hall| hall.tables.len() + hall.pending.len() >= hall.config.max_tables;
        if is_full(self) {
            let unattended =
                self.tables.values().filter(|table| table.guests.is_empty() && !self.busy_tables.contains(&table.code));
            let codes: Vec<_> = unattended.map(|table| table.code).take(self.pending.len() + 50).collect();
            for code in codes {
                self.put_away(code);
            }
        }
        if is_full(self) { Err(Refusal::TooManyTables) } else { Ok(()) }
    }
}

//! Coming to a table and leaving it.

use tabuleiro_rules::Side;

use super::{Hall, commit::Change};
use crate::{
    ClientId, Code, Refusal, Token, Trust, clean_name,
    fixture::Report,
    limits,
    new_game::NewGame,
    protocol::{Create, Hello, Request, Status, Update},
    referee::{Counted, Event, Objection, Occupant},
    store::{Learner, Write},
    table::{Guest, Table, TableId},
};

impl Hall {
    pub(super) fn welcome(&mut self, client: ClientId, hello: &Hello) -> Update {
        let is_owner = hello
            .secret
            .as_ref()
            .zip(self.config.owner.as_ref())
            .is_some_and(|(shown, ours)| shown.hash() == ours.hash());
        if let Some(visit) = self.visits.get_mut(&client) {
            visit.client.is_person = hello.person.unwrap_or(visit.client.is_person);
            visit.client.trust = visit.client.trust.max(if is_owner { Trust::Owner } else { Trust::Visitor });
        }
        let version = env!("CARGO_PKG_VERSION").to_owned();
        let engines = self.config.engines.keys().cloned().collect();
        Update::Welcome { version, owner: self.trust(client) >= Trust::Owner, engines }
    }

    pub(super) fn lobby(&self, client: ClientId) -> Update {
        let is_in_club = self.member(client).is_some() || self.trust(client) >= Trust::Owner;
        let mut open: Vec<_> =
            self.tables.values().filter_map(|table| Some((table.game_id, table.lobby_entry(is_in_club)?))).collect();
        open.sort_unstable_by_key(|&(id, _)| id);
        Update::Lobby { tables: open.into_iter().take(limits::LOBBY).map(|(_, entry)| entry).collect() }
    }

    pub(super) fn create(&mut self, client: ClientId, create: &Create) -> Result<(), Refusal> {
        let trust = self.trust(client);
        // They are replayed on this thread, while every other table waits.
        if trust < Trust::Keyboard && create.moves.as_ref().is_some_and(|moves| moves.len() > limits::EARLIER_PLIES) {
            return Err(Refusal::TooManyMoves);
        }
        // A computer's reply in a copy of the game would be a hint.
        let has_computer = create.computer().is_some() || create.my_match == Some(true);
        if has_computer && (create.position.is_some() || create.moves.is_some()) {
            self.check_may_have_help(client)?;
        }
        match self.learner(client).filter(|_| has_computer) {
            Some(learner) => {
                let rating = Write::Rating { learner, game: create.game, name: clean_name(create.name.as_deref())? };
                self.propose(rating, Change::Create(Box::new(create.clone())), None, Some(client), self.now);
                Ok(())
            }
            None => self.open_table(client, create, None),
        }
    }

    pub(super) fn open_table(
        &mut self,
        client: ClientId,
        create: &Create,
        learner: Option<Counted>,
    ) -> Result<(), Refusal> {
        let trust = self.trust(client);
        let token = Token::random();
        let (game, sides) = NewGame::create(create, &token, trust, self.member(client), learner)?;
        let computers = self.seat_computers(&game.referee, trust)?;
        self.make_room()?;
        self.leave(client);
        self.propose_game(
            game,
            computers,
            vec![Guest { client, trust, sides, token: Some(token) }],
            None,
            Some(client),
        );
        Ok(())
    }

    /// Answers a request that names a table, which is first fetched from the store if it is not in memory.
    pub(super) fn come(&mut self, client: ClientId, request: Request) -> Result<(), Refusal> {
        let code: Code = request.code().unwrap_or_default().parse()?;
        if matches!(request, Request::Open { .. }) && self.trust(client) < Trust::Owner {
            return Err(Refusal::NotOwner);
        }
        match (self.codes.get(&code).copied().flatten(), request) {
            (_, Request::Join { name, token, .. }) if self.entry_codes.contains(&code) => {
                self.enter(client, code, name, token)
            }
            (None, request) => {
                self.make_room()?;
                self.codes.insert(code, None);
                self.propose(Write::Claim(code), Change::Load(code, Some(request)), None, Some(client), self.now);
                Ok(())
            }
            (Some(id), Request::Join { name, token, .. }) => self.join(client, id, name.as_deref(), token),
            (Some(id), Request::Resume { token, .. }) => self.resume(client, id, token),
            (Some(id), Request::Open { .. }) => self.take_over(client, id),
            (Some(id), _) => self.admit(client, id, Vec::new(), None),
        }
    }

    /// Passes a program's entry on to the organiser. A person who types the code is told that it is no table.
    fn enter(
        &mut self,
        client: ClientId,
        code: Code,
        name: Option<String>,
        token: Option<Token>,
    ) -> Result<(), Refusal> {
        let name = clean_name(name.as_deref())?;
        let origin =
            self.visits.get(&client).filter(|visit| !visit.client.is_person).ok_or(Refusal::NoSuchTable)?.origin;
        self.leave(client);
        self.visits.entry(client).and_modify(|visit| visit.entrant = Some(false));
        self.report(Report::Applied { code, client, origin, name, token });
        Ok(())
    }

    /// Asking again, after a double click or a cut, gives the same seat.
    fn join(
        &mut self,
        client: ClientId,
        id: TableId,
        name: Option<&str>,
        chosen: Option<Token>,
    ) -> Result<(), Refusal> {
        let table = &self.tables[&id];
        let chosen = chosen.filter(|token| !token.reveal().is_empty());
        let held = table.guest(client).and_then(|guest| guest.token.clone());
        let member = self.member(client);
        let shown = held.or(chosen.clone()).unwrap_or_else(|| Token::new(""));
        if !table.sides_of(&shown, member).is_empty() {
            return self.resume(client, id, shown);
        }
        let address = self.visits.get(&client).and_then(|visit| visit.origin.address);
        let name = clean_name(name)?;
        let is_own = |&(side, from): &(Side, _)| {
            from == address && table.referee.name(side) == name.as_deref() && !table.is_present(side)
        };
        let own = table.unconfirmed.filter(is_own).map(|(side, _)| side);
        let side = table.referee.free_side().or(own).ok_or(Refusal::TableFull)?;
        if table.referee.status() == Status::Over {
            return Err(Objection::GameOver.into());
        } else if table.referee.events > limits::OTHER_EVENTS && own.is_some() {
            return Err(Refusal::TableFull);
        }
        if table.referee.settings.rated && member.is_none() {
            return Err(Refusal::NotRatable);
        }
        let unconfirmed = (chosen.is_none() && member.is_none()).then_some((side, address));
        self.tables.entry(id).and_modify(|table| table.unconfirmed = unconfirmed);
        let token = chosen.unwrap_or_else(Token::random);
        let seated = Event::Seated { side, occupant: Occupant::person(name.as_deref(), &token, member)? };
        let guest = Guest { client, trust: self.trust(client), sides: vec![side], token: Some(token) };
        self.leave(client);
        self.propose_seating(id, vec![seated], Some(client), self.now, Some(guest));
        Ok(())
    }

    fn resume(&mut self, client: ClientId, id: TableId, token: Token) -> Result<(), Refusal> {
        let member = self.member(client);
        let table = self.tables.get_mut(&id).ok_or(Refusal::NoSuchTable)?;
        let sides = table.sides_of(&token, member);
        if sides.is_empty() {
            return Err(Refusal::WrongToken);
        }
        table.unconfirmed.take_if(|(side, _)| sides.contains(side));
        // An owner who took the game over gives it back.
        for guest in table.guests.iter_mut().filter(|guest| guest.token.is_none() && guest.trust == Trust::Owner) {
            guest.sides.clear();
        }
        self.admit(client, id, sides, Some(token))
    }

    /// The terminal takes the people's seats. The owner's browser only watches a game that is someone else's.
    fn take_over(&mut self, client: ClientId, id: TableId) -> Result<(), Refusal> {
        let table = &self.tables[&id];
        if let Some(guest) = table.guest(client).filter(|guest| !guest.sides.is_empty()).cloned() {
            return self.admit(client, id, guest.sides, guest.token);
        }
        let may_play = self.trust(client) == Trust::Keyboard || table.is_unattended();
        let referee = &table.referee;
        let sides = referee.sides().into_iter().filter(|&side| may_play && referee.computer(side).is_none()).collect();
        self.admit(client, id, sides, None)
    }

    /// Lets someone in when nothing has to be stored first. A player starts any computer that is not running.
    fn admit(&mut self, client: ClientId, id: TableId, sides: Vec<Side>, token: Option<Token>) -> Result<(), Refusal> {
        let table = &self.tables[&id];
        let trust = self.trust(client);
        let is_player = !sides.is_empty();
        // Spectators cannot fill the room that players need to come back.
        let same_kind = table.guests.iter().filter(|other| other.sides == sides && other.client != client);
        if same_kind.count() >= limits::AT_ONE_TABLE {
            return Err(Refusal::TableCrowded);
        }
        if is_player && table.computers.iter().all(Option::is_none) {
            let computers = self.seat_computers(&table.referee, trust)?;
            self.tables.entry(id).and_modify(|table| table.computers = computers);
        }
        // A program that goes to its next game stays in the tournament.
        let is_fixture = is_player && self.tables[&id].referee.settings.fixture.is_some();
        let entry = self.visits.get_mut(&client).and_then(|visit| visit.entrant.take_if(|_| is_fixture));
        self.leave(client);
        self.visits.entry(client).and_modify(|visit| visit.entrant = entry.map(|_| true));
        self.seat(id, Guest { client, trust, sides, token });
        if is_player {
            self.announce(id);
        } else if let Some(table) = self.tables.get_mut(&id) {
            let shared = table.shared_state(self.now);
            let state =
                table.guest(client).map(|guest| table.state_for(guest, shared, self.now, self.config.abandon_after));
            self.tell(client, state.map(Update::State).ok_or(Refusal::Internal));
            self.set_alarm(id);
        }
        Ok(())
    }

    pub(super) fn seat(&mut self, id: TableId, guest: Guest) {
        let (Some(visit), Some(table)) = (self.visits.get_mut(&guest.client), self.tables.get_mut(&id)) else { return };
        visit.table = Some(id);
        if let Some(browser) = visit.origin.browser.filter(|_| !guest.sides.is_empty()) {
            let tables = self.browsers.entry(browser).or_default();
            tables.extend((!tables.contains(&id)).then_some(id));
        }
        let seat = guest.sides.first().zip(guest.token.clone());
        let seat = seat.map(|(&side, token)| Update::Seat { code: table.code.to_string(), side, token });
        let client = guest.client;
        table.guests.push(guest);
        if let Some(seat) = seat {
            self.tell(client, Ok(seat));
        }
    }

    pub(super) fn leave(&mut self, client: ClientId) {
        let Some(visit) = self.visits.get_mut(&client) else { return };
        let table = visit.table.take();
        if visit.entrant.take().is_some() {
            self.report(Report::Withdrew(client));
        }
        let Some(id) = table else { return };
        let guest = self.tables.get_mut(&id).and_then(|table| table.remove_guest(client, self.now));
        if guest.is_some_and(|guest| !guest.sides.is_empty()) { self.announce(id) } else { self.set_alarm(id) }
    }

    /// Deletes a table that its maker no longer wants anyone to join.
    pub(super) fn cancel(&mut self, client: ClientId) -> Result<(), Refusal> {
        let id = self.visits.get(&client).and_then(|visit| visit.table).ok_or(Refusal::NoTable)?;
        let table = &self.tables[&id];
        table.guest(client).filter(|guest| !guest.sides.is_empty()).ok_or(Refusal::NotSeated)?;
        if table.referee.status() != Status::Waiting {
            return Err(Refusal::AlreadyStarted);
        }
        self.propose(Write::Delete(table.game_id), Change::Cancel, Some(id), Some(client), self.now);
        Ok(())
    }

    fn member(&self, client: ClientId) -> Option<i64> {
        self.visits.get(&client)?.origin.member
    }

    /// A program is nobody.
    pub(super) fn learner(&self, client: ClientId) -> Option<Learner> {
        let origin = self.visits.get(&client)?.origin;
        Learner::of(origin.member, origin.cookie)
    }

    pub(super) fn trust(&self, client: ClientId) -> Trust {
        self.visits.get(&client).map_or(Trust::Visitor, |visit| visit.client.trust)
    }

    /// At the limit, tables that nobody is at make way: making and leaving tables must not lock others out.
    fn make_room(&mut self) -> Result<(), Refusal> {
        let most = self.config.max_tables;
        let is_full = |hall: &Hall| {
            hall.tables.len() + hall.pending.len() >= most && hall.tables.len() + hall.tables_coming() >= most
        };
        if is_full(self) {
            let is_spare = |table: &Table| table.idle_at(self.config.idle_after).is_some() && !table.is_busy;
            let spare: Vec<_> =
                self.tables.iter().filter(|(_, table)| is_spare(table)).map(|(&id, _)| id).take(50).collect();
            for id in spare {
                self.put_away(id);
            }
        }
        if is_full(self) { Err(Refusal::TooManyTables) } else { Ok(()) }
    }
}

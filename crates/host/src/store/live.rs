//! Storing games while they are played.

use std::time::Duration;

use rusqlite::{OptionalExtension, params};
use tabuleiro_rules::{Game, Outcome, Position, Side};

use super::{Learner, Store, StoreError, lock, openings::named_at_end, timestamp};
use crate::{
    Code,
    referee::{BadEvent, Counted, Event, Occupant, Referee, TableSettings},
};

/// One change to the store. It owns its data, since it is made on another thread.
pub(crate) enum Write {
    /// A new game: at a new table, or with a code, as a rematch.
    Insert {
        code: Option<Code>,
        settings: Box<TableSettings>,
        networked: bool,
        counted: Option<Counted>,
        entries: Entries,
    },
    Append(i64, Entries),
    /// Makes the latest game at a table this host's to play, unless another has it.
    Claim(Code),
    Release(i64),
    /// Keeps everyone from a table until it is reopened, or deletes its game if that has no moves.
    Adjourn(Code),
    Reopen(Code),
    Delete(i64),
    /// Deletes tables of this age at which nothing has happened.
    Expire(Duration),
    /// Takes a game out of "My match".
    Discount(i64),
    /// Only reads a learner's match, as it is after the changes before this one.
    Rating {
        learner: Learner,
        game: Game,
        name: Option<String>,
    },
    /// Changes nothing, and fails if a move could not be saved.
    Probe,
}

pub(crate) enum Written {
    Inserted(Code, i64),
    Claimed(i64, Box<Referee>),
    Rating(Counted),
    Done,
}

/// Events, and the summary that they lead to.
pub(crate) struct Entries {
    first: usize,
    events: Vec<Event>,
    plies: usize,
    position: Position,
    /// Whether the last seat is taken by them.
    starts: bool,
    /// The last position that has a name, if they end the game.
    opening: Option<Position>,
}

impl Write {
    /// `referee` has applied `events`.
    pub(crate) fn insert(code: Option<Code>, referee: &Referee, events: Vec<Event>) -> Write {
        let position = referee.game.position().clone();
        let starts = referee.free_side().is_none();
        let opening = named_at_end(&events, referee.game.positions(), &position);
        let entries = Entries { first: 0, events, plies: referee.game.plies(), position, starts, opening };
        let (settings, counted) = (Box::new(referee.settings.clone()), referee.counted.clone());
        Write::Insert { code, settings, networked: referee.is_networked(), counted, entries }
    }

    /// `referee` has not applied `events` yet.
    pub(crate) fn append(id: i64, referee: &Referee, events: Vec<Event>) -> Result<Write, BadEvent> {
        let mut plies = referee.game.plies();
        let mut position = referee.game.position().clone();
        let mut starts = false;
        for event in &events {
            match *event {
                Event::Seated { .. } => starts = true,
                Event::Moved { played, .. } => {
                    plies += 1;
                    position = position.play(played).map_err(|_| BadEvent)?.0;
                }
                Event::TookBack { plies: back } => {
                    plies = plies.saturating_sub(back);
                    position = referee.game.positions()[plies].clone();
                }
                _ => {}
            }
        }
        let opening = named_at_end(&events, referee.game.positions(), &position);
        Ok(Write::Append(id, Entries { first: referee.events, events, plies, position, starts, opening }))
    }
}

impl Store {
    /// Makes one change inside the caller's transaction. `me` is the name of the host's lock.
    pub(super) fn write(&self, write: &Write, me: &str) -> Result<Written, StoreError> {
        match write {
            Write::Insert { code, settings, networked, counted, entries } => {
                let code = code.map_or_else(|| self.unused_code(), Ok)?;
                let id = self.insert(code, settings, *networked, me)?;
                self.append(id, entries)?;
                counted.iter().try_for_each(|counted| self.count(id, counted))?;
                return Ok(Written::Inserted(code, id));
            }
            Write::Append(id, entries) => self.append(*id, entries)?,
            Write::Claim(code) => {
                let id = self.latest_game_at(*code)?.ok_or(StoreError::NoSuchGame)?;
                self.check_free(id, Some(me))?;
                if self.db.prepare_cached("SELECT 1 FROM games WHERE id = ? AND status = 'adjourned'")?.exists([id])? {
                    return Err(StoreError::NoSuchGame);
                }
                let referee = Referee { counted: self.counted(id)?, ..self.replay(id)? };
                self.execute("UPDATE games SET owner = ? WHERE id = ?", params![me, id])?;
                return Ok(Written::Claimed(id, Box::new(referee)));
            }
            Write::Release(id) => self.execute("UPDATE games SET owner = NULL WHERE id = ?", [id])?,
            Write::Adjourn(code) => {
                let code = [code.to_string()];
                self.execute("DELETE FROM games WHERE code = ? AND status = 'playing' AND plies = 0", code.clone())?;
                self.execute("UPDATE games SET status = 'adjourned' WHERE code = ? AND status = 'playing'", code)?;
            }
            Write::Reopen(code) => {
                self.execute(
                    "UPDATE games SET status = 'playing' WHERE code = ? AND status = 'adjourned'",
                    [code.to_string()],
                )?;
            }
            Write::Delete(id) => self.execute("DELETE FROM games WHERE id = ?", [id])?,
            Write::Discount(id) => self.discount(*id)?,
            Write::Rating { learner, game, name } => {
                let rating = self.my_match(learner, *game, name.as_deref())?;
                return Ok(Written::Rating(Counted { learner: learner.clone(), rating }));
            }
            Write::Expire(age) => self.expire(*age, me)?,
            // More than a round of moves writes, so that a nearly full disk does not pass.
            Write::Probe => self.db.execute_batch(
                "INSERT INTO games (id, game, fingerprint, created, updated, status, plies, position)
                 VALUES (0, '', zeroblob(16000), 0, 0, '', 0, '');
                 DELETE FROM games WHERE id = 0",
            )?,
        }
        Ok(Written::Done)
    }

    pub(super) fn replay(&self, id: i64) -> Result<Referee, StoreError> {
        // By name, since a format 1 database that cannot be written has no members.
        let read = |row: &rusqlite::Row<'_>| {
            let members = ["first_member", "second_member"].map(|column| row.get(column).ok());
            Ok((row.get::<_, String>("terms")?, members))
        };
        let (settings, members) = self.db.prepare_cached("SELECT * FROM games WHERE id = ?")?.query_row([id], read)?;
        let mut query = self.db.prepare_cached("SELECT number, event FROM events WHERE game = ? ORDER BY number")?;
        let mut events = Vec::new();
        for row in query.query_map([id], |row| <(i64, String)>::try_from(row))? {
            let (number, event) = row?;
            if number != events.len() as i64 {
                return Err(StoreError::Damaged);
            }
            let mut event = serde_json::from_str(&event)?;
            if let Event::Seated { side, occupant: Occupant::Person { member, .. } } = &mut event {
                *member = members[side.index()];
            }
            events.push(event);
        }
        Referee::replay(serde_json::from_str(&settings)?, &events).map_err(|BadEvent| StoreError::Damaged)
    }

    /// Refuses a game that is at a table of a running program other than `me`.
    pub(super) fn check_free(&self, id: i64, me: Option<&str>) -> Result<(), StoreError> {
        let mut query = self.db.prepare_cached("SELECT owner FROM games WHERE id = ?")?;
        let holder: Option<String> =
            query.query_row([id], |row| row.get(0)).optional()?.ok_or(StoreError::NoSuchGame)?;
        match holder.as_deref() {
            Some(holder) if Some(holder) != me && lock::is_running(self.folder.as_deref(), holder) => {
                Err(StoreError::InUse)
            }
            _ => Ok(()),
        }
    }

    fn execute(&self, sql: &str, values: impl rusqlite::Params) -> Result<(), StoreError> {
        self.db.prepare_cached(sql)?.execute(values)?;
        Ok(())
    }

    fn latest_game_at(&self, code: Code) -> Result<Option<i64>, StoreError> {
        let mut query = self.db.prepare_cached("SELECT max(id) FROM games WHERE code = ?")?;
        Ok(query.query_row([code.to_string()], |row| row.get(0))?)
    }

    fn unused_code(&self) -> Result<Code, StoreError> {
        loop {
            let code = Code::random();
            if self.latest_game_at(code)?.is_none() {
                return Ok(code);
            }
        }
    }

    fn insert(&self, code: Code, settings: &TableSettings, networked: bool, me: &str) -> Result<i64, StoreError> {
        let code = code.to_string();
        // A rematch lets go of the game before it.
        self.execute("UPDATE games SET owner = NULL WHERE code = ?", [&code])?;
        self.execute(
            "INSERT INTO games (game, code, terms, owner, created, updated, status, networked, plies, position, rated, fixture)
             VALUES (?1, ?2, ?3, ?4, ?5, ?5, 'waiting', ?6, 0, '', ?7, ?8)",
            params![settings.game.code(), code, serde_json::to_string(settings)?, me, timestamp(), networked, settings.rated, settings.fixture],
        )?;
        Ok(self.db.last_insert_rowid())
    }

    fn append(&self, id: i64, entries: &Entries) -> Result<(), StoreError> {
        let summary = params![timestamp(), entries.plies as i64, entries.position.to_string(), id];
        self.execute("UPDATE games SET updated = ?, plies = ?, position = ? WHERE id = ?", summary)?;
        if entries.starts {
            self.execute("UPDATE games SET status = 'playing' WHERE id = ?", [id])?;
        }
        for (number, event) in (entries.first as i64..).zip(&entries.events) {
            let row = params![id, number, serde_json::to_string(event)?];
            self.execute("INSERT INTO events (game, number, event) VALUES (?, ?, ?)", row)?;
            match *event {
                Event::Seated { side, ref occupant } => self.name_player(id, side, occupant)?,
                Event::Ended { winner, reason, .. } => self.finish(id, Outcome::new(winner, reason), entries)?,
                _ if event.is_help() => self.discount(id)?,
                _ => {}
            }
        }
        Ok(())
    }

    fn finish(&self, id: i64, outcome: Outcome, entries: &Entries) -> Result<(), StoreError> {
        let opening = entries.opening.as_ref().map(Position::to_string);
        let values = params![outcome.winner().map(Side::code), outcome.reason().code(), opening, id];
        self.execute("UPDATE games SET status = 'over', winner = ?, reason = ?, opening = ? WHERE id = ?", values)
    }

    fn name_player(&self, id: i64, side: Side, occupant: &Occupant) -> Result<(), StoreError> {
        let (name, computer, member) = match occupant {
            Occupant::Person { name, member, .. } => (name, None, *member),
            Occupant::Computer { who, name } => (name, Some(who), None),
        };
        // A member who has just been erased is left out, or the whole transaction would fail.
        let sql = [
            "UPDATE games SET first_name = ?, first_computer = ?, first_member = (SELECT id FROM members WHERE id = ?) WHERE id = ?",
            "UPDATE games SET second_name = ?, second_computer = ?, second_member = (SELECT id FROM members WHERE id = ?) WHERE id = ?",
        ];
        self.execute(sql[side.index()], params![name, computer, member, id])
    }

    fn expire(&self, age: Duration, me: &str) -> Result<(), StoreError> {
        let mut query = self.db.prepare_cached(
            "SELECT id FROM games INDEXED BY games_by_code
             WHERE code IS NOT NULL AND created <= ? AND owner IS NOT ?
             AND (status = 'waiting' OR (status = 'playing' AND plies = 0 AND terms ->> 'expires'))",
        )?;
        let old = query.query_map(params![timestamp() - age.as_millis() as i64, me], |row| row.get(0))?;
        for id in old.collect::<Result<Vec<i64>, _>>()? {
            if self.check_free(id, None).is_ok() {
                self.execute("DELETE FROM games WHERE id = ?", [id])?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::time::Instant;

    use super::*;
    use crate::{
        Token, Trust,
        new_game::NewGame,
        protocol::{Create, TimeControl},
        referee::{Command, Offer},
    };

    #[test]
    fn replaying_stored_events_gives_the_live_state() {
        let store = Store::in_memory().unwrap();
        let mut dice = fastrand::Rng::with_seed(5);
        for round in 0..30 {
            let clock = Some(TimeControl { initial_ms: 60_000, increment_ms: 2000 });
            let game = Game::ALL[round as usize % Game::ALL.len()];
            let create = Create { seed: Some(round), clock, both_seats: Some(round % 3 == 0), ..Create::new(game) };
            let NewGame { mut referee, events } =
                NewGame::create(&create, &Token::new("a"), Trust::Visitor, None, None).unwrap().0;
            let Ok(Written::Inserted(code, id)) = store.write(&Write::insert(None, &referee, events), "me") else {
                panic!()
            };
            let add = |referee: &mut Referee, events: Vec<Event>| {
                store.write(&Write::append(id, referee, events.clone()).unwrap(), "me").unwrap();
                events.iter().for_each(|event| referee.apply(event).unwrap());
            };
            if let Some(side) = referee.free_side() {
                add(
                    &mut referee,
                    vec![Event::Seated { side, occupant: Occupant::person(None, &Token::new("b"), None).unwrap() }],
                );
            }
            let mut now = Instant::now();
            for _ in 0..dice.usize(..300) {
                referee.start_clock(now);
                now += Duration::from_millis(dice.u64(..2500));
                let offer = [Offer::Draw, Offer::Takeback, Offer::Takeback, Offer::Rematch][dice.usize(..4)];
                let others =
                    [Command::Offer(offer), Command::Accept(offer), Command::Decline(offer), Command::Claim(None)];
                let next = dice.choice(referee.game.legal_moves()).filter(|_| dice.u8(..4) > 0);
                let command = next.map_or(others[dice.usize(..4)], Command::Move);
                let events = referee.decide(referee.sides()[dice.usize(..2)], command, now).unwrap_or_default();
                add(&mut referee, events);
            }
            let pause = Vec::from_iter(referee.pause(now));
            add(&mut referee, pause);
            let Ok(Written::Claimed(_, stored)) = store.write(&Write::Claim(code), "me") else { panic!() };
            assert_eq!(*stored, referee);
            let summary = store.summary(id).unwrap();
            let live = (referee.game.plies(), referee.game.position().to_string(), referee.outcome);
            assert_eq!((summary.plies, summary.position, summary.result), live);
        }
    }
}

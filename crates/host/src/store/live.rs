//! Storing games while they are played.

use std::time::Duration;

use rusqlite::{Connection, OptionalExtension, params};
use tabuleiro_rules::Side;

use super::{
    Store, StoreError,
    owner::{self, Owner},
    timestamp,
};
use crate::{
    Code,
    event::{Event, Occupant},
    protocol::Status,
    referee::Referee,
};

/// The store of a host, which may claim games and add to them.
pub(crate) struct OwnedStore {
    store: Store,
    owner: Owner,
}

/// Writes that reach the disk together or not at all.
pub(crate) struct Batch<'a> {
    db: &'a Connection,
    owner: &'a str,
}

impl Store {
    pub(crate) fn into_owner(self) -> Result<OwnedStore, StoreError> {
        Ok(OwnedStore { owner: Owner::new(self.folder.as_deref())?, store: self })
    }

    pub(super) fn replay(&self, id: i64) -> Result<Referee, StoreError> {
        let terms: String =
            self.db.prepare_cached("SELECT terms FROM games WHERE id = ?")?.query_row([id], |row| row.get(0))?;
        let mut query = self.db.prepare_cached("SELECT number, event FROM events WHERE game = ? ORDER BY number")?;
        let mut events = Vec::new();
        for row in query.query_map([id], |row| <(i64, String)>::try_from(row))? {
            let (number, event) = row?;
            if number != events.len() as i64 {
                return Err(StoreError::Damaged);
            }
            events.push(serde_json::from_str(&event)?);
        }
        Referee::replay(serde_json::from_str(&terms)?, &events)
    }

    /// Refuses a game that is at a table of a running program other than `me`.
    pub(super) fn check_free(&self, id: i64, me: Option<&str>) -> Result<(), StoreError> {
        let mut query = self.db.prepare_cached("SELECT owner FROM games WHERE id = ?")?;
        let holder: Option<String> =
            query.query_row([id], |row| row.get(0)).optional()?.ok_or(StoreError::NoSuchGame)?;
        match holder.as_deref() {
            Some(holder) if Some(holder) != me && owner::is_running(self.folder.as_deref(), holder) => {
                Err(StoreError::InUse)
            }
            _ => Ok(()),
        }
    }
}

impl OwnedStore {
    /// Returns once everything that `write` did is synced to the disk.
    pub(crate) fn commit<T>(&self, write: impl FnOnce(&Batch<'_>) -> Result<T, StoreError>) -> Result<T, StoreError> {
        let transaction = self.store.begin()?;
        let written = write(&Batch { db: &transaction, owner: &self.owner.name })?;
        transaction.commit()?;
        Ok(written)
    }

    /// For claims, which need not outlive a power cut: no owner does.
    fn commit_unsynced<T>(&self, write: impl FnOnce(&Batch<'_>) -> Result<T, StoreError>) -> Result<T, StoreError> {
        self.store.db.pragma_update(None, "synchronous", "NORMAL")?;
        let written = self.commit(write);
        self.store.db.pragma_update(None, "synchronous", "FULL")?;
        written
    }

    pub(crate) fn latest_game_at(&self, code: Code) -> Result<Option<i64>, StoreError> {
        let mut query = self.store.db.prepare_cached("SELECT max(id) FROM games WHERE code = ?")?;
        Ok(query.query_row([code.to_string()], |row| row.get(0))?)
    }

    /// Makes a game this process's to play, unless another has it.
    pub(crate) fn claim(&self, id: i64) -> Result<Referee, StoreError> {
        self.commit_unsynced(|batch| {
            self.store.check_free(id, Some(batch.owner))?;
            batch.db.prepare_cached("UPDATE games SET owner = ? WHERE id = ?")?.execute(params![batch.owner, id])?;
            self.store.replay(id)
        })
    }

    pub(crate) fn release(&self, id: i64) -> Result<(), StoreError> {
        self.commit_unsynced(|batch| {
            Ok(batch.db.prepare_cached("UPDATE games SET owner = NULL WHERE id = ?")?.execute([id]).map(drop)?)
        })
    }

    /// Deletes tables that never got a second player, and counts them.
    pub(crate) fn expire_waiting(&self, age: Duration, is_here: impl Fn(Code) -> bool) -> Result<usize, StoreError> {
        let mut query =
            self.store.db.prepare_cached("SELECT id, code FROM games WHERE status = 'waiting' AND created < ?")?;
        let rows = query.query_map([timestamp() - age.as_millis() as i64], |row| <(i64, String)>::try_from(row))?;
        let mut old = rows.collect::<Result<Vec<_>, _>>()?;
        old.retain(|(_, code)| !code.parse().is_ok_and(&is_here));
        if old.is_empty() {
            return Ok(0);
        }
        self.commit_unsynced(|batch| {
            let mut delete = batch.db.prepare_cached("DELETE FROM games WHERE id = ? AND status = 'waiting'")?;
            let free = old.iter().filter(|(id, _)| self.store.check_free(*id, Some(batch.owner)).is_ok());
            free.map(|(id, _)| Ok(delete.execute([id])?)).sum()
        })
    }
}

impl Batch<'_> {
    /// Stores a new game, whose referee has already applied `events`.
    pub(crate) fn insert(&self, code: Code, referee: &Referee, events: &[Event]) -> Result<i64, StoreError> {
        let code = code.to_string();
        let terms = &referee.terms;
        // A rematch lets go of the game before it.
        self.db.prepare_cached("UPDATE games SET owner = NULL WHERE code = ?")?.execute([&code])?;
        self.db
            .prepare_cached(
                "INSERT INTO games (game, code, terms, owner, created, updated, status, networked, plies, position)
                 VALUES (?1, ?2, ?3, ?4, ?5, ?5, 'waiting', ?6, 0, ?7)",
            )?
            .execute(params![
                terms.game.code(),
                code,
                serde_json::to_string(terms)?,
                self.owner,
                timestamp(),
                referee.is_networked(),
                terms.start,
            ])?;
        let id = self.db.last_insert_rowid();
        self.append(id, &Referee::replay(terms.clone(), &[])?, events)?;
        Ok(id)
    }

    /// Stores events that `referee` has not applied yet, and the summary that they lead to.
    pub(crate) fn append(&self, id: i64, referee: &Referee, events: &[Event]) -> Result<(), StoreError> {
        let mut plies = referee.game.plies();
        let mut position = referee.game.position().clone();
        let mut seated = referee.occupants.iter().flatten().count();
        let mut outcome = None;
        for (number, event) in (referee.events as i64..).zip(events) {
            let mut insert = self.db.prepare_cached("INSERT INTO events (game, number, event) VALUES (?, ?, ?)")?;
            insert.execute(params![id, number, serde_json::to_string(event)?])?;
            match *event {
                Event::Seated { side, ref occupant } => {
                    self.name_player(id, side, occupant)?;
                    seated += 1;
                }
                Event::Moved { played, .. } => {
                    plies += 1;
                    position = position.play(played).map_err(|_| StoreError::Damaged)?.0;
                }
                Event::TookBack { plies: back } => {
                    plies = plies.saturating_sub(back);
                    position = referee.game.positions()[plies].clone();
                }
                Event::Ended { winner, reason, .. } => outcome = Some((winner, reason)),
                Event::Offered { .. } | Event::Declined { .. } | Event::Paused { .. } => {}
            }
        }
        let status = referee.status();
        let position = position.to_string();
        self.db
            .prepare_cached("UPDATE games SET updated = ?, plies = ?, position = ? WHERE id = ?")?
            .execute(params![timestamp(), plies as i64, position, id])?;
        if let Some((winner, reason)) = outcome {
            let mut finish =
                self.db.prepare_cached("UPDATE games SET status = 'over', winner = ?, reason = ? WHERE id = ?")?;
            finish.execute(params![winner.map(Side::code), reason.code(), id])?;
        } else if status == Status::Waiting && seated == 2 {
            self.db.prepare_cached("UPDATE games SET status = 'playing' WHERE id = ?")?.execute([id])?;
        }
        Ok(())
    }

    fn name_player(&self, id: i64, side: Side, occupant: &Occupant) -> Result<(), StoreError> {
        let (name, computer) = match occupant {
            Occupant::Person { name, .. } => (name.as_deref(), None),
            Occupant::Computer { who } => (None, Some(who)),
        };
        let sql = [
            "UPDATE games SET first_name = ?, first_computer = ? WHERE id = ?",
            "UPDATE games SET second_name = ?, second_computer = ? WHERE id = ?",
        ];
        self.db.prepare_cached(sql[side.index()])?.execute(params![name, computer, id])?;
        Ok(())
    }
}

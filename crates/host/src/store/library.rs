//! Saved games as a collection: listing, reading, importing and deleting.

use std::{ops::ControlFlow, str::FromStr};

use rusqlite::{OptionalExtension, Row, params};
use tabuleiro_rules::{Game, Outcome, Side};

use sha2::{Digest, Sha256};

use super::{Store, StoreError, timestamp};
use crate::{
    Token,
    played::Played,
    protocol::{BySide, Opponent, Player},
    referee::{Event, Occupant},
};

const SUMMARY: &str = "id, game, code, created, updated, networked, first_name, second_name, first_computer, \
                       second_computer, plies, position, winner, reason";

/// With `IS NOT`, a damaged row that has no status is reported instead of skipped.
const HAS_BEGUN: &str = "status IS NOT 'waiting'";

/// Bounds the search of a damaged database, whose highest id may itself be damaged.
const MAX_IDS_TRIED: i64 = 10_000_000;

/// What a list shows of a game. Pairs are by [`Side::index`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub id: i64,
    pub game: Game,
    /// The table's code. An imported game has none.
    pub code: Option<String>,
    /// Milliseconds since 1970.
    pub created: i64,
    pub updated: i64,
    pub networked: bool,
    pub names: [Option<String>; 2],
    pub computers: [Option<Opponent>; 2],
    pub plies: usize,
    pub position: String,
    pub result: Option<Outcome>,
}

impl Summary {
    /// Whether only one import has brought this game, so that nobody else counts on it.
    pub fn is_imported_once(&self) -> bool {
        self.code.is_none() && self.updated == self.created
    }

    pub fn players(&self) -> BySide<Player> {
        let player = |side: Side| Player {
            name: self.names[side.index()].clone(),
            computer: self.computers[side.index()].clone(),
            present: true,
        };
        self.game.sides().map(|side| (side, player(side))).into()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct SavedGame {
    pub summary: Summary,
    pub contents: Contents,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Contents {
    Played(Played),
    /// Export-format PGN.
    Imported(String),
}

#[derive(Clone, Debug, Default)]
pub struct Filter {
    /// Only games with a smaller id than this.
    pub before: Option<i64>,
    pub newest_first: bool,
}

/// A game from a file.
#[derive(Clone, Debug)]
pub struct Import {
    pub game: Game,
    pub names: [Option<String>; 2],
    pub plies: usize,
    pub position: String,
    pub result: Option<Outcome>,
    pub pgn: String,
}

impl Store {
    /// Visits the games that have begun, one at a time, until `visit` has had enough.
    ///
    /// Damage does not stop it: it returns the ids that could not be read, of which some may never have been games.
    pub fn list(
        &self,
        filter: &Filter,
        mut visit: impl FnMut(Summary) -> ControlFlow<()>,
    ) -> Result<Vec<i64>, StoreError> {
        let mut unvisited = 1..filter.before.unwrap_or(i64::MAX);
        let scanned = self.scan(filter, |game| {
            if filter.newest_first {
                unvisited.end = game.id
            } else {
                unvisited.start = game.id.saturating_add(1)
            }
            visit(game)
        });
        if scanned != Err(StoreError::Damaged) {
            return scanned.map(|()| Vec::new());
        }
        // A scan cannot step over a damaged page, but a search for one id touches only that game's page.
        let mut ids = self.indexed_ids().or_else(|_| self.possible_ids())?;
        ids.retain(|id| unvisited.contains(id));
        if filter.newest_first {
            ids.reverse();
        }
        let mut query =
            self.db.prepare(&format!("SELECT {SUMMARY}, {HAS_BEGUN} AS has_begun FROM games WHERE id = ?"))?;
        let mut find = |id| {
            let mut rows = query.query([id])?;
            let row = rows.next()?.ok_or(StoreError::Damaged)?;
            row.get::<_, bool>("has_begun")?.then(|| summary(row)).transpose()
        };
        let mut damaged = Vec::new();
        for id in ids {
            match find(id).map(|game| game.map(&mut visit)) {
                Ok(Some(ControlFlow::Break(()))) => break,
                Ok(_) => {}
                Err(StoreError::Damaged) => damaged.push(id),
                Err(error) => return Err(error),
            }
        }
        Ok(damaged)
    }

    fn scan(&self, filter: &Filter, mut visit: impl FnMut(Summary) -> ControlFlow<()>) -> Result<(), StoreError> {
        let order = if filter.newest_first { "DESC" } else { "ASC" };
        let sql = format!("SELECT {SUMMARY} FROM games WHERE {HAS_BEGUN} AND id < ? ORDER BY id {order}");
        let mut query = self.db.prepare(&sql)?;
        let mut rows = query.query([filter.before.unwrap_or(i64::MAX)])?;
        while let Some(row) = rows.next()? {
            if visit(summary(row)?).is_break() {
                break;
            }
        }
        Ok(())
    }

    /// Every game's id, in order, read from the index of fingerprints without touching the table.
    fn indexed_ids(&self) -> Result<Vec<i64>, StoreError> {
        let mut query = self.db.prepare("SELECT id FROM games INDEXED BY sqlite_autoindex_games_1")?;
        let mut ids = query.query_map([], |row| row.get(0))?.collect::<Result<Vec<_>, _>>()?;
        ids.sort_unstable();
        Ok(ids)
    }

    /// Every id that was ever given out, for when the index is damaged too.
    fn possible_ids(&self) -> Result<Vec<i64>, StoreError> {
        let ask = |sql| self.db.query_row(sql, [], |row| row.get(0));
        let counter = ask("SELECT seq FROM sqlite_sequence WHERE name = 'games'");
        let last: i64 = counter.or_else(|_| ask("SELECT max(id) FROM games")).map_err(|_| StoreError::Damaged)?;
        Ok((1..=last.min(MAX_IDS_TRIED)).collect())
    }

    pub fn summary(&self, id: i64) -> Result<Summary, StoreError> {
        let mut query = self.db.prepare_cached(&format!("SELECT {SUMMARY} FROM games WHERE id = ?"))?;
        summary(query.query([id])?.next()?.ok_or(StoreError::NoSuchGame)?)
    }

    /// The game that `play --resume` takes up: played at this machine, and with moves if any has them.
    pub fn latest_unfinished(&self, game: Option<Game>) -> Result<Option<Summary>, StoreError> {
        let sql = "SELECT id FROM games WHERE code IS NOT NULL AND status = 'playing' AND NOT networked
                   AND game = coalesce(?, game)
                   ORDER BY plies > 0 DESC, updated DESC, id DESC LIMIT 1";
        self.db
            .query_row(sql, [game.map(Game::code)], |row| row.get(0))
            .optional()?
            .map(|id| self.summary(id))
            .transpose()
    }

    pub fn get(&self, id: i64) -> Result<SavedGame, StoreError> {
        // One snapshot, in case another program is playing the game right now.
        let _snapshot = self.db.is_autocommit().then(|| self.db.unchecked_transaction()).transpose()?;
        let summary = self.summary(id)?;
        let mut query = self.db.prepare_cached("SELECT pgn, fingerprint FROM games WHERE id = ?")?;
        let (pgn, stored): (Option<String>, Option<Vec<u8>>) = query.query_row([id], |row| row.try_into())?;
        if let Some(pgn) = pgn {
            // SQLite does not notice damage inside a long text.
            if stored != Some(fingerprint(&pgn)) {
                return Err(StoreError::Damaged);
            }
            return Ok(SavedGame { summary, contents: Contents::Imported(pgn) });
        }
        let played: Played = self.replay(id)?.into();
        // A game that has lost its last events would otherwise pass for a shorter one.
        if played.game.plies() != summary.plies {
            return Err(StoreError::Damaged);
        }
        Ok(SavedGame { summary, contents: Contents::Played(played) })
    }

    /// Returns the id of the imported game that has exactly this text.
    pub fn find_imported(&self, pgn: &str) -> Result<Option<i64>, StoreError> {
        let mut query = self.db.prepare_cached("SELECT id FROM games WHERE fingerprint = ?")?;
        Ok(query.query_row([fingerprint(pgn)], |row| row.get(0)).optional()?)
    }

    /// Adds games in one transaction, which a live server has to wait for: keep it to a few hundred.
    /// Gives each game's id, and whether it is new.
    pub fn import(&self, games: &[Import]) -> Result<Vec<(i64, bool)>, StoreError> {
        let transaction = self.begin()?;
        let mut ids = Vec::with_capacity(games.len());
        for game in games {
            if let Some(id) = self.find_imported(&game.pgn)? {
                ids.push((id, false));
                continue;
            }
            let mut insert = self.db.prepare_cached(
                "INSERT INTO games (game, pgn, fingerprint, created, updated, status, first_name, second_name, plies,
                                    position, winner, reason)
                 VALUES (?1, ?2, ?3, ?4, ?4, 'imported', ?5, ?6, ?7, ?8, ?9, ?10)",
            )?;
            let id = insert.insert(params![
                game.game.code(),
                game.pgn,
                fingerprint(&game.pgn),
                timestamp(),
                game.names[0],
                game.names[1],
                game.plies as i64,
                game.position,
                game.result.and_then(Outcome::winner).map(Side::code),
                game.result.map(|outcome| outcome.reason().code()),
            ])?;
            ids.push((id, true));
        }
        transaction.commit()?;
        Ok(ids)
    }

    /// Notes that these games were imported a second time, by moving `updated` off `created`.
    /// See [`Summary::is_imported_once`].
    pub fn mark_imported_again(&self, ids: &[i64]) -> Result<(), StoreError> {
        let transaction = self.begin()?;
        let sql = "UPDATE games SET updated = created + 1 WHERE id = ? AND pgn IS NOT NULL AND updated = created";
        for id in ids {
            self.db.prepare_cached(sql)?.execute([id])?;
        }
        Ok(transaction.commit()?)
    }

    /// Whether `token` holds the seat of every person who played a game. It is false for a game with no people.
    pub fn is_only_player(&self, id: i64, token: &Token) -> Result<bool, StoreError> {
        // A tournament's game is never one player's alone.
        let sql =
            "SELECT event FROM events JOIN games ON id = events.game WHERE id = ? AND terms ->> 'fixture' IS NULL";
        let mut query = self.db.prepare_cached(sql)?;
        let mut seats = Vec::new();
        for event in query.query_map([id], |row| row.get::<_, String>(0))? {
            if let Event::Seated { occupant: Occupant::Person { token_hash, .. }, .. } = serde_json::from_str(&event?)?
            {
                seats.push(token_hash);
            }
        }
        Ok(!seats.is_empty() && seats.iter().all(|seat| *seat == token.hash()))
    }

    /// Deletes all of these games or none. A game that is being played is refused.
    pub fn delete(&self, ids: &[i64]) -> Result<(), StoreError> {
        let transaction = self.begin()?;
        ids.iter().try_for_each(|&id| self.check_free(id, None))?;
        ids.iter().try_for_each(|id| self.db.execute("DELETE FROM games WHERE id = ?", [id]).map(drop))?;
        Ok(transaction.commit()?)
    }
}

pub(super) fn fingerprint(pgn: &str) -> Vec<u8> {
    Sha256::digest(pgn)[..16].to_vec()
}

fn summary(row: &Row<'_>) -> Result<Summary, StoreError> {
    let winner = parsed(row, "winner")?;
    let computer = |column| row.get::<_, Option<String>>(column).map(|who| who.as_deref().map(Opponent::from));
    Ok(Summary {
        id: row.get("id")?,
        game: parsed(row, "game")?.ok_or(StoreError::Damaged)?,
        code: row.get("code")?,
        created: row.get("created")?,
        updated: row.get("updated")?,
        networked: row.get("networked")?,
        names: [row.get("first_name")?, row.get("second_name")?],
        computers: [computer("first_computer")?, computer("second_computer")?],
        plies: row.get::<_, u32>("plies")? as usize,
        position: row.get("position")?,
        result: parsed(row, "reason")?.map(|reason| Outcome::new(winner, reason)),
    })
}

fn parsed<T: FromStr>(row: &Row<'_>, column: &str) -> Result<Option<T>, StoreError> {
    row.get::<_, Option<String>>(column)?.map(|code| code.parse().map_err(|_| StoreError::Damaged)).transpose()
}

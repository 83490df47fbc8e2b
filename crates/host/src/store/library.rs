//! Saved games as a collection: listing, reading, importing and deleting.

use std::{ops::ControlFlow, str::FromStr};

use rusqlite::{OptionalExtension, Row, params};
use tabuleiro_rules::{Game, Match, Outcome, Side};

use super::{Store, StoreError, timestamp};
use crate::{
    protocol::{BySide, Opponent, Player, TimeControl},
    referee::Referee,
};

const SUMMARY: &str = "id, game, code, created, updated, networked, first_name, second_name, first_computer, \
                       second_computer, plies, position, winner, reason";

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

#[derive(Clone, Debug, PartialEq)]
pub struct Played {
    pub game: Match,
    pub time_control: Option<[TimeControl; 2]>,
    /// Milliseconds on both clocks after each move; empty without clocks.
    pub clocks: Vec<[u64; 2]>,
}

impl From<Referee> for Played {
    fn from(referee: Referee) -> Played {
        Played {
            time_control: referee.terms.clock.map(|terms| {
                [0, 1].map(|side| TimeControl { initial_ms: terms.initial[side], increment_ms: terms.increment[side] })
            }),
            clocks: referee.clock.map(|clock| clock.after_moves().to_vec()).unwrap_or_default(),
            game: referee.game,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Filter {
    /// Part of either player's name, in any letter case.
    pub player: Option<String>,
    pub newest_first: bool,
}

impl Filter {
    /// Not left to SQLite, which folds the case of ASCII letters only: names here have accents.
    pub fn admits(&self, game: &Summary) -> bool {
        let fits = |wanted: String| game.names.iter().flatten().any(|name| name.to_lowercase().contains(&wanted));
        self.player.as_deref().map(str::to_lowercase).is_none_or(fits)
    }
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
    pub fn list(&self, filter: &Filter, mut visit: impl FnMut(Summary) -> ControlFlow<()>) -> Result<(), StoreError> {
        let order = if filter.newest_first { "DESC" } else { "ASC" };
        let mut query =
            self.db.prepare(&format!("SELECT {SUMMARY} FROM games WHERE status != 'waiting' ORDER BY id {order}"))?;
        let mut rows = query.query([])?;
        while let Some(row) = rows.next()? {
            let summary = summary(row)?;
            if filter.admits(&summary) && visit(summary).is_break() {
                break;
            }
        }
        Ok(())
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
        let pgn = self.db.prepare_cached("SELECT pgn FROM games WHERE id = ?")?.query_row([id], |row| row.get(0))?;
        if let Some(pgn) = pgn {
            return Ok(SavedGame { summary, contents: Contents::Imported(pgn) });
        }
        Ok(SavedGame { summary, contents: Contents::Played(self.replay(id)?.into()) })
    }

    /// Adds games in one transaction, which a live server has to wait for: keep it to a few hundred.
    /// Gives each game's id, and whether it is new.
    pub fn import(&self, games: &[Import]) -> Result<Vec<(i64, bool)>, StoreError> {
        use sha2::{Digest, Sha256};
        let transaction = self.begin()?;
        let mut ids = Vec::with_capacity(games.len());
        for game in games {
            let fingerprint = &Sha256::digest(&game.pgn)[..16];
            let mut known = self.db.prepare_cached("SELECT id FROM games WHERE fingerprint = ?")?;
            if let Some(id) = known.query_row([fingerprint], |row| row.get(0)).optional()? {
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
                fingerprint,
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

    /// Deletes all of these games or none. A game that is being played is refused.
    pub fn delete(&self, ids: &[i64]) -> Result<(), StoreError> {
        let transaction = self.begin()?;
        ids.iter().try_for_each(|&id| self.check_free(id, None))?;
        ids.iter().try_for_each(|id| self.db.execute("DELETE FROM games WHERE id = ?", [id]).map(drop))?;
        Ok(transaction.commit()?)
    }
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

//! What members have played, and how their ratings have moved.

use std::collections::HashMap;

use rusqlite::params;
use tabuleiro_rules::Game;

use super::{
    Club,
    friendlies::{ON_SCREEN, ON_WOOD},
};
use crate::error::ClubError;

/// The latest ratings that a graph shows.
const POINTS: u32 = 500;

/// A rated result, a saved game, or both.
#[derive(Clone, Debug, PartialEq)]
pub struct PastGame {
    pub game: String,
    pub played: i64,
    pub saved_game: Option<i64>,
    pub rated: Option<PastResult>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PastResult {
    pub id: i64,
    pub players: [i64; 2],
    /// The first side's half points.
    pub score: u8,
    /// What it did to the member's rating.
    pub change: i32,
    /// Outside any tournament, and so the teacher's to correct from the member's page.
    pub is_friendly: bool,
}

impl Club<'_> {
    /// The time of each result and the rating after it, the oldest first.
    pub fn graph(self, member: i64, game: Game) -> Result<Vec<(i64, i32)>, ClubError> {
        let sql = "SELECT played, rating FROM ratings WHERE member = ? AND game = ? ORDER BY played DESC, result DESC LIMIT ?";
        let read = |row: &rusqlite::Row<'_>| Ok((row.get(0)?, row.get::<_, f64>(1)?.round() as i32));
        Ok(self.all(sql, params![member, game.code(), POINTS], read)?.into_iter().rev().collect())
    }

    /// Wins, draws and losses in rated results.
    pub fn tally(self, member: i64, game: Game) -> Result<[u32; 3], ClubError> {
        let sql =
            "SELECT count(*) FILTER (WHERE own = 2), count(*) FILTER (WHERE own = 1), count(*) FILTER (WHERE own = 0)
                   FROM (SELECT iif(first = ?1, score, 2 - score) AS own FROM results
                         WHERE (first = ?1 OR second = ?1) AND +game = ?2)";
        let read = |row: &rusqlite::Row<'_>| Ok([row.get(0)?, row.get(1)?, row.get(2)?]);
        Ok(self.one(sql, params![member, game.code()], read)?.unwrap_or_default())
    }

    /// A member's latest games, the newest first.
    pub fn past_games(self, member: i64, with_unrated: bool, most: u32) -> Result<Vec<PastGame>, ClubError> {
        let rows = self.all(
            "SELECT game, played, saved_game, id, first, second, score, key FROM results WHERE first = ?1 OR second = ?1
             UNION ALL
             SELECT game, updated, id, NULL, 0, 0, 0, '' FROM games
             WHERE ?2 AND (first_member = ?1 OR second_member = ?1) AND status <> 'waiting'
             AND NOT EXISTS (SELECT 1 FROM results WHERE saved_game = games.id)
             ORDER BY 2 DESC, 4 DESC LIMIT ?3",
            params![member, with_unrated, most],
            |row| <(String, i64, Option<i64>, Option<i64>, i64, i64, u8, String)>::try_from(row),
        )?;
        let mut games = Vec::new();
        for (game, played, saved_game, id, first, second, score, key) in rows {
            let rated = id.map(|id| {
                let before = |id| Ok::<_, ClubError>(self.estimate_before(member, &game, (played, id))?.shown().value);
                let is_friendly = key.starts_with(ON_WOOD) || key.starts_with(ON_SCREEN);
                Ok::<_, ClubError>(PastResult {
                    id,
                    players: [first, second],
                    score,
                    change: before(id + 1)? - before(id)?,
                    is_friendly,
                })
            });
            games.push(PastGame { rated: rated.transpose()?, game, played, saved_game });
        }
        Ok(games)
    }

    /// When each member last entered or played, for those who ever have.
    pub fn last_seen(self) -> Result<HashMap<i64, i64>, ClubError> {
        let sql = "SELECT member, max(at) FROM (
                       SELECT id AS member, last_entered AS at FROM members WHERE last_entered NOT NULL
                       UNION ALL SELECT member, max(played) FROM ratings GROUP BY member
                       UNION ALL SELECT first_member, updated FROM games WHERE first_member NOT NULL AND plies > 0
                       UNION ALL SELECT second_member, updated FROM games WHERE second_member NOT NULL AND plies > 0
                   ) GROUP BY member";
        Ok(self.all(sql, [], |row| row.try_into())?.into_iter().collect())
    }
}

//! What attempts came to: results, ratings and repeats.

use rusqlite::{Row, params};
use skillratings::glicko2::Glicko2Rating;
use tabuleiro_host::store::StoreError;
use tabuleiro_puzzles::Puzzle;
use tabuleiro_rules::Game;

use super::records::{Records, code_in, code_of, json_in};
use crate::{attempt::Verdict, repeats::Repeat};

const IN_GAME: &str = "FROM puzzle_attempts WHERE learner = ?1 AND game = ?2";

impl Records<'_> {
    /// The oldest first.
    pub(crate) fn results(self, game: Game) -> Result<Vec<Verdict>, StoreError> {
        let sql = format!("SELECT result {IN_GAME} AND decided NOT NULL ORDER BY decided");
        self.all(&sql, params![game.code()], |row| code_in(row, "result"))
    }

    pub(crate) fn last_decided(self, game: Game) -> Result<Option<i64>, StoreError> {
        Ok(self.one(&format!("SELECT max(decided) {IN_GAME}"), params![game.code()], |row| Ok(row.get(0)?))?.flatten())
    }

    pub(crate) fn save_result(
        self,
        id: i64,
        result: Verdict,
        at: i64,
        repeat: Option<Repeat>,
    ) -> Result<(), StoreError> {
        let sql = "UPDATE puzzle_attempts SET result = ?3, decided = ?4, due = ?5, repeats = ?6
                   WHERE learner = ?1 AND id = ?2";
        let (due, solved) = repeat.map(|repeat| (repeat.due, repeat.solved)).unzip();
        self.run(sql, params![id, code_of(result)?, at, due, solved])
    }

    pub(crate) fn rating(self, game: Game) -> Result<Option<Glicko2Rating>, StoreError> {
        let sql =
            format!("SELECT rating, deviation, volatility {IN_GAME} AND rating NOT NULL ORDER BY decided DESC LIMIT 1");
        let read =
            |row: &Row<'_>| Ok(Glicko2Rating { rating: row.get(0)?, deviation: row.get(1)?, volatility: row.get(2)? });
        self.one(&sql, params![game.code()], read)
    }

    /// The time, the rating and its change in the latest rated attempts, the oldest first.
    pub(crate) fn ratings(self, game: Game, most: u32) -> Result<Vec<(i64, i32, i32)>, StoreError> {
        let sql = format!(
            "SELECT decided, CAST(round(rating) AS INTEGER), change {IN_GAME} AND rating NOT NULL
             ORDER BY decided DESC LIMIT ?3"
        );
        Ok(self.all(&sql, params![game.code(), most], |row| Ok(row.try_into()?))?.into_iter().rev().collect())
    }

    /// The rated attempts that were not solved unaided.
    pub(crate) fn setbacks(self, game: Game) -> Result<u32, StoreError> {
        self.count(&format!("SELECT count(rating) {IN_GAME} AND result <> 'solved'"), params![game.code()])
    }

    pub(crate) fn save_rating(self, id: i64, after: Glicko2Rating, change: i32) -> Result<(), StoreError> {
        let sql = "UPDATE puzzle_attempts SET rating = ?3, deviation = ?4, volatility = ?5, change = ?6
                   WHERE learner = ?1 AND id = ?2";
        self.run(sql, params![id, after.rating, after.deviation, after.volatility, change])
    }

    pub(crate) fn count_due(self, game: Game, now: i64) -> Result<u32, StoreError> {
        self.count(&format!("SELECT count(DISTINCT puzzle_id) {IN_GAME} AND due <= ?3"), params![game.code(), now])
    }

    pub(crate) fn first_due(self, game: Game, now: i64) -> Result<Option<Puzzle>, StoreError> {
        let sql = format!("SELECT puzzle {IN_GAME} AND due <= ?3 ORDER BY due LIMIT 1");
        self.one(&sql, params![game.code(), now], |row| json_in(row, "puzzle"))
    }

    /// Stops a puzzle from coming back. If it was to, gives how often it had been solved since it was missed.
    pub(crate) fn take_repeat(self, puzzle_id: &str) -> Result<Option<u32>, StoreError> {
        let sql = "UPDATE puzzle_attempts SET due = NULL WHERE learner = ?1 AND puzzle_id = ?2 AND due NOT NULL
                   RETURNING repeats";
        self.one(sql, params![puzzle_id], |row| Ok(row.get(0)?))
    }
}

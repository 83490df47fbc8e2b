//! The puzzles from a learner's games, and the games that have been searched for them.

use rusqlite::params;
use tabuleiro_host::store::StoreError;
use tabuleiro_puzzles::Puzzle;
use tabuleiro_rules::{Game, Move};

use super::records::{Records, code_in, code_of, json_in};

const UNTRIED: &str = "FROM own_puzzles own WHERE learner = ?1 AND game = ?2 AND NOT EXISTS
                       (SELECT 1 FROM puzzle_attempts WHERE learner = ?1 AND puzzle_id = own.puzzle_id AND result NOT NULL)";

impl Records<'_> {
    pub(crate) fn count_own(self, game: Game) -> Result<u32, StoreError> {
        self.count(&format!("SELECT count(DISTINCT puzzle_id) {UNTRIED}"), params![game.code()])
    }

    pub(crate) fn count_own_in(self, saved_game: i64) -> Result<u32, StoreError> {
        self.count("SELECT count(*) FROM own_puzzles WHERE learner = ?1 AND saved_game = ?2", params![saved_game])
    }

    /// The first untried one of the latest game that has any, with the move that missed it.
    pub(crate) fn first_own(self, game: Game, from: Option<i64>) -> Result<Option<(Puzzle, Option<Move>)>, StoreError> {
        let sql = format!(
            "SELECT puzzle, played {UNTRIED} AND (?3 IS NULL OR saved_game = ?3) ORDER BY saved_game DESC, ply LIMIT 1"
        );
        self.one(&sql, params![game.code(), from], |row| Ok((json_in(row, "puzzle")?, code_in(row, "played")?)))
    }

    pub(crate) fn keep_own(
        self,
        from: i64,
        ply: usize,
        puzzle: &Puzzle,
        played: Option<Move>,
    ) -> Result<(), StoreError> {
        let sql =
            "INSERT OR IGNORE INTO own_puzzles (member, browser, saved_game, game, ply, puzzle_id, played, puzzle)
                   VALUES (?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)";
        let (member, browser, game) = (self.learner.member(), self.learner.browser(), puzzle.game().code());
        let (played, whole) = (code_of(played)?, serde_json::to_string(puzzle)?);
        self.run(sql, params![member, browser, from, game, ply as i64, puzzle.id, played, whole])
    }

    pub(crate) fn has_searched(self, saved_game: i64, plies: usize) -> Result<bool, StoreError> {
        let sql = "SELECT count(*) FROM searched_games WHERE learner = ?1 AND saved_game = ?2 AND plies = ?3";
        Ok(self.count(sql, params![saved_game, plies as i64])? > 0)
    }

    pub(crate) fn mark_searched(self, saved_game: i64, plies: usize) -> Result<(), StoreError> {
        let sql = "INSERT OR REPLACE INTO searched_games (member, browser, saved_game, plies) VALUES (?2, ?3, ?4, ?5)";
        self.run(sql, params![self.learner.member(), self.learner.browser(), saved_game, plies as i64])
    }

    /// The index of the side that the learner played as a member, if it was only one.
    pub(crate) fn seat_in(self, saved_game: i64) -> Result<Option<usize>, StoreError> {
        let sql = "SELECT second_member IS ?2 FROM games
                   WHERE id = ?3 AND ?2 NOT NULL AND (first_member IS ?2) <> (second_member IS ?2)";
        self.one(sql, params![self.learner.member(), saved_game], |row| Ok(usize::from(row.get::<_, bool>(0)?)))
    }
}

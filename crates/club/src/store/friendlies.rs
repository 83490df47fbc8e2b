//! Rated games outside tournaments: those on screens, and those on wood that the teacher enters.

use rusqlite::Row;

use super::{Club, now};
use crate::{
    error::ClubError,
    rating::{DAY, RatedResult},
};

/// How their keys start.
pub(super) const ON_SCREEN: &str = "game:";
pub(super) const ON_WOOD: &str = "wood:";

impl Club<'_> {
    /// The rated games that have ended and are not in the ratings yet: this one, or after a crash any. One that ended
    /// before both sides had moved does not count.
    pub fn unrecorded(self, game: Option<i64>) -> Result<Vec<(String, Option<RatedResult>)>, ClubError> {
        let read = |row: &Row<'_>| {
            let (id, game, first, second, winner, played): (i64, String, _, _, Option<String>, _) = row.try_into()?;
            let winner = winner.and_then(|side| side.parse().ok());
            let result = |game| RatedResult { game, players: [first, second], winner, played, saved_game: Some(id) };
            Ok((format!("{ON_SCREEN}{id}"), game.parse().ok().map(result)))
        };
        let which = game.map_or("first_member NOT NULL".to_owned(), |id| format!("id = {id}"));
        let sql = format!(
            "SELECT id, game, first_member, second_member, winner, updated FROM games
             WHERE {which} AND rated AND status = 'over' AND plies >= 2 AND first_member <> second_member
             AND NOT EXISTS (SELECT 1 FROM results WHERE saved_game = games.id)"
        );
        self.all(&sql, [], read)
    }

    /// `name` is the page's own for this result, so that sending it twice records it once.
    pub fn record_wooden(self, name: &str, result: &RatedResult) -> Result<(), ClubError> {
        // Another device's clock may be a little ahead of ours.
        if !(0..now() + DAY).contains(&result.played) {
            return Err(ClubError::BadDay);
        }
        self.record(&format!("{ON_WOOD}{name}"), &RatedResult { played: result.played.min(now()), ..result.clone() })
    }

    /// Changes the first side's half points in a friendly game from `was`, or with `None` takes it out of the ratings.
    pub fn correct(self, id: i64, was: u8, score: Option<u8>) -> Result<(), ClubError> {
        let sql = "SELECT key, game, first, second, played, saved_game FROM results WHERE id = ? AND score = ?";
        let found = self.one(sql, (id, was), |row| <(String, String, _, _, _, Option<i64>)>::try_from(row))?;
        let is_friendly = |key: &str| key.starts_with(ON_WOOD) || (key.starts_with(ON_SCREEN) && score.is_none());
        let (key, game, first, second, played, saved_game) =
            found.filter(|it| is_friendly(&it.0)).ok_or(ClubError::Stale)?;
        self.run("UPDATE games SET rated = 0 WHERE id = ?", [saved_game])?;
        let result = game.parse().ok().zip(score).map(|(game, score)| RatedResult {
            game,
            players: [first, second],
            winner: RatedResult::winner_of(game, score),
            played,
            saved_game,
        });
        self.record_all([(key, result)])
    }
}

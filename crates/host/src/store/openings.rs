//! The openings of finished games. Each is noted when its game ends, so that counting them replays nothing.

use std::{cmp::Ordering, sync::Arc};

use tabuleiro_openings::{Opening, opening_at};
use tabuleiro_rules::{Game, Position, Setup, Side};

use super::{Store, StoreError};
use crate::referee::Event;

/// Some games that a member played on one side of one opening, and that all ended alike.
pub struct OpeningResults {
    pub side: Side,
    pub opening: Arc<Opening>,
    /// `Greater` for wins.
    pub result: Ordering,
    pub games: u32,
}

pub(super) fn named_at_end(events: &[Event], earlier: &[Position], last: &Position) -> Option<Position> {
    events.iter().find(|event| matches!(event, Event::Ended { .. }))?;
    earlier.iter().chain([last]).rfind(|position| opening_at(position).is_some()).cloned()
}

impl Store {
    /// A game in which the member had both seats is left out. One opening may come several times.
    pub fn openings_of(&self, member: i64) -> Result<Vec<OpeningResults>, StoreError> {
        let mut query = self.db.prepare_cached(
            "SELECT game, opening, second_member IS ?1, winner, count(*) FROM games
             WHERE (first_member = ?1 OR second_member = ?1) AND first_member IS NOT second_member
               AND status = 'over' AND opening IS NOT NULL
             GROUP BY 1, 2, 3, 4",
        )?;
        let read = |(game, position, is_second, winner, games): (String, String, bool, Option<String>, u32)| {
            let game: Game = game.parse().ok()?;
            let opening = Arc::clone(opening_at(&Setup::new(game).position(&position).start().ok()?)?);
            let side = game.sides()[usize::from(is_second)];
            let result = match winner {
                Some(winner) if winner == side.code() => Ordering::Greater,
                Some(_) => Ordering::Less,
                None => Ordering::Equal,
            };
            Some(OpeningResults { side, opening, result, games })
        };
        let rows = query.query_map([member], |row| row.try_into())?.collect::<Result<Vec<_>, _>>()?;
        Ok(rows.into_iter().filter_map(read).collect())
    }
}

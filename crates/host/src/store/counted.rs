//! The games that "My match" follows. A learner's rating is worked out from them whenever it is needed.

use rusqlite::{OptionalExtension, Row, params};
use tabuleiro_engine::{Strength, manners::is_far_behind};
use tabuleiro_rules::{Game, Setup};

use super::{Learner, Store, StoreError};
use crate::{
    my_match::{self, Scored},
    referee::Counted,
};

impl Store {
    /// The rating of a learner's match in a game. People who share a browser are told apart by the name that they
    /// play under.
    pub fn my_match(&self, learner: &Learner, game: Game, name: Option<&str>) -> Result<u16, StoreError> {
        // A game that ended before anything could happen says nothing.
        let mut query = self.db.prepare_cached(
            "SELECT coalesce(first_name, second_name) AS name, coalesce(first_computer, second_computer) AS computer,
                    first_computer NOT NULL AS side, status = 'over' AS is_over, winner, position,
                    terms ->> 'chess960' AS chess960
             FROM counted_games JOIN games ON id = counted_games.game
             WHERE learner = ? AND games.game = ? AND plies >= 4 ORDER BY counted_games.game DESC LIMIT 1000",
        )?;
        let name = name.map(str::to_lowercase);
        let mut rows = query.query(params![learner, game.code()])?;
        let mut results = Vec::new();
        while results.len() < my_match::GAMES
            && let Some(row) = rows.next()?
        {
            if learner.member().is_some() || row.get::<_, Option<String>>("name")?.map(|it| it.to_lowercase()) == name {
                results.extend(scored(row, game)?);
            }
        }
        Ok(my_match::rating(&results))
    }

    pub(super) fn count(&self, game: i64, Counted { learner, rating }: &Counted) -> Result<(), StoreError> {
        // A member who has just been erased is left out, or the whole transaction would fail.
        let sql = "INSERT OR IGNORE INTO counted_games (game, member, browser, rating)
                   VALUES (?, (SELECT id FROM members WHERE id = ? AND NOT erased), ?, ?)";
        self.db.prepare_cached(sql)?.execute(params![game, learner.member(), learner.browser(), rating])?;
        Ok(())
    }

    pub(super) fn discount(&self, game: i64) -> Result<(), StoreError> {
        self.db.prepare_cached("DELETE FROM counted_games WHERE game = ?")?.execute([game])?;
        Ok(())
    }

    pub(super) fn counted(&self, game: i64) -> Result<Option<Counted>, StoreError> {
        let mut query = self.db.prepare_cached("SELECT member, browser, rating FROM counted_games WHERE game = ?")?;
        let found = query.query_row([game], |row| row.try_into()).optional()?;
        Ok(found.and_then(|(member, browser, rating)| {
            Some(Counted { learner: Learner::from_columns(member, browser)?, rating })
        }))
    }
}

fn scored(row: &Row<'_>, game: Game) -> rusqlite::Result<Option<Scored>> {
    let side = game.sides()[usize::from(row.get::<_, bool>("side")?)];
    let score = if row.get("is_over")? {
        let winner: Option<String> = row.get("winner")?;
        Some(winner.map_or(0.5, |winner| f64::from(winner == side.code())))
    } else {
        // Children walk away from lost games. If only finished ones counted, their match would grow ever stronger.
        let setup = Setup::new(game).position(&row.get::<_, String>("position")?).chess960(row.get("chess960")?);
        let loser = setup.start().ok().and_then(|left| game.sides().into_iter().find(|&it| is_far_behind(&left, it)));
        loser.map(|loser| f64::from(loser != side))
    };
    let opponent = row.get::<_, String>("computer")?.parse().ok().and_then(|it: Strength| it.rating());
    Ok(opponent.zip(score).map(|(opponent, score)| Scored { opponent, score }))
}

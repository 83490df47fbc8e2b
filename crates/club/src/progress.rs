//! The teacher's table of who is improving, and who has stopped coming.

use serde::Serialize;
use tabuleiro_rules::Game;
use ts_rs::TS;

use crate::{
    error::ClubError,
    rating::{DAY, Rating},
    store::{Club, now},
};

/// A rating that has gained this much, over at least so many games, is rising.
const RISE: i32 = 25;
const ENOUGH_GAMES: u32 = 3;
/// Three weekly meetings.
const ABSENCE: i64 = 21 * DAY;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Trend {
    Rising,
    Away,
    Steady,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "MemberProgress")]
pub struct Progress {
    pub id: i64,
    pub name: String,
    pub group: Option<String>,
    pub rating: Option<Rating>,
    /// Rating points gained, and rated games played, in the period.
    pub change: i32,
    pub games: u32,
    pub last_seen: Option<i64>,
    pub trend: Trend,
}

/// The members who are not archived, over the last `days`: those rising first, then those away.
pub fn progress(club: Club<'_>, game: Game, days: u16) -> Result<Vec<Progress>, ClubError> {
    let (ratings, before) = (club.ratings(game)?, club.ratings_at(game, now() - i64::from(days) * DAY)?);
    let seen = club.last_seen()?;
    // Absence is measured from the club's own latest day, so that holidays make nobody absent.
    let latest = seen.values().copied().max().unwrap_or(0);
    let rows = club.members()?.into_iter().filter(|member| !member.archived).map(|member| {
        let [now, then] = [&ratings, &before].map(|ratings| ratings.get(&member.id).copied().unwrap_or_default());
        let (change, games, last_seen) =
            (now.value - then.value, now.games - then.games, seen.get(&member.id).copied());
        let trend = if latest - last_seen.unwrap_or(member.joined) >= ABSENCE {
            Trend::Away
        } else if change >= RISE && games >= ENOUGH_GAMES {
            Trend::Rising
        } else {
            Trend::Steady
        };
        let rating = Some(now).filter(|rating| rating.games > 0);
        Progress { id: member.id, name: member.name, group: member.group, rating, change, games, last_seen, trend }
    });
    let mut rows: Vec<_> = rows.collect();
    rows.sort_by_key(|row| (row.trend, -row.change));
    Ok(rows)
}

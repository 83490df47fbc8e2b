//! Glicko-2, with each game as a rating period of its own, so that a rating moves as soon as a game ends.

use serde::Serialize;
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2},
};
use tabuleiro_rules::{Game, Side};
use ts_rs::TS;

pub(crate) const DAY: i64 = 24 * 60 * 60 * 1000;
/// A club meets weekly, so each whole week without a game makes a rating less certain.
const PERIOD: i64 = 7 * DAY;
/// Above this deviation a rating is shown with a question mark.
const PROVISIONAL: f64 = 150.0;

/// A game between two members that counts for their ratings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RatedResult {
    pub game: Game,
    /// By [`Side::index`].
    pub players: [i64; 2],
    /// `None` is a draw.
    pub winner: Option<Side>,
    /// Milliseconds since 1970.
    pub played: i64,
    /// The saved game, if it was played on screens.
    pub saved_game: Option<i64>,
}

impl RatedResult {
    /// Who has won if the first side has these half points.
    pub fn winner_of(game: Game, score: u8) -> Option<Side> {
        (score != 1).then(|| game.sides()[usize::from(score == 0)])
    }

    /// The first side's half points.
    pub(crate) fn score(&self) -> u8 {
        self.winner.map_or(1, |winner| if winner.index() == 0 { 2 } else { 0 })
    }
}

/// A rating as it is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Rating {
    pub value: i32,
    pub games: u32,
    pub provisional: bool,
}

impl Default for Rating {
    fn default() -> Rating {
        Estimate::default().shown()
    }
}

/// All that is known of a member's strength after some result.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Estimate {
    pub(crate) glicko: Glicko2Rating,
    pub(crate) games: u32,
    pub(crate) played: i64,
}

impl Estimate {
    pub(crate) fn shown(self) -> Rating {
        let Glicko2Rating { rating, deviation, .. } = self.glicko;
        Rating { value: rating.round() as i32, games: self.games, provisional: deviation > PROVISIONAL }
    }

    fn at(self, time: i64) -> Glicko2Rating {
        let idle = if self.games == 0 { 0 } else { (time.saturating_sub(self.played) / PERIOD).min(1000) };
        (0..idle).fold(self.glicko, |rating, _| decay_deviation(&rating))
    }
}

/// Both players' estimates after a game in which the first scored these half points.
pub(crate) fn rate([first, second]: [Estimate; 2], score: u8, played: i64) -> [Estimate; 2] {
    let outcome = [Outcomes::LOSS, Outcomes::DRAW, Outcomes::WIN][usize::from(score.min(2))];
    let after = glicko2(&first.at(played), &second.at(played), &outcome, &Glicko2Config::new());
    [(first, after.0), (second, after.1)].map(|(before, glicko)| Estimate { glicko, games: before.games + 1, played })
}

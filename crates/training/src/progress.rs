//! How a learner is doing.

use serde::Serialize;
use tabuleiro_host::store::StoreError;
use tabuleiro_puzzles::Theme;
use tabuleiro_rules::Game;
use ts_rs::TS;

use crate::{
    attempt::{Attempt, Kind, Verdict},
    rating,
    training::Training,
};

/// The graph and the themes are of so many of the latest attempts, so that old weaknesses can be outgrown.
const LATEST: u32 = 300;
/// A theme is called strong or weak after so many puzzles, and so many of each are named.
const FEWEST_TRIED: u32 = 3;
const NAMED: usize = 3;
/// A theme is strong from this share solved, which is about what is expected, and weak up to the other.
const STRONG: f64 = 0.75;
const WEAK: f64 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "PuzzleStanding")]
pub struct Standing {
    pub rating: i32,
    pub is_provisional: bool,
    /// Puzzles solved unaided since the last miss.
    pub streak: u32,
    /// Missed puzzles that have come back.
    pub due: u32,
    /// Puzzles from the learner's games that are still to be tried.
    pub mistakes: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "PuzzleProgress")]
pub struct Progress {
    #[ts(type = "Game")]
    pub game: Game,
    pub standing: Standing,
    pub tried: u32,
    pub solved: u32,
    pub best_streak: u32,
    /// The rating before the first point of the graph.
    pub first_rating: i32,
    /// The time of each rated attempt and the rating after it, the oldest first.
    pub graph: Vec<(i64, i32)>,
    pub themes: Vec<ThemeScore>,
    /// The strongest first, and the weakest first.
    pub strong: Vec<ThemeScore>,
    pub weak: Vec<ThemeScore>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct ThemeScore {
    pub theme: &'static str,
    pub tried: u32,
    /// Without a hint.
    pub solved: u32,
}

impl ThemeScore {
    fn share(&self) -> f64 {
        f64::from(self.solved) / f64::from(self.tried)
    }
}

/// How the new puzzles among these went, for each theme that they have. They may be one learner's or a whole class's.
pub fn theme_scores(attempts: &[Attempt]) -> Vec<ThemeScore> {
    let score = |theme: Theme| {
        let counted = attempts.iter().filter(|it| it.kind == Kind::New && it.puzzle.has_theme(theme.code));
        let results: Vec<_> = counted.filter_map(|attempt| attempt.result).collect();
        ThemeScore { theme: theme.code, tried: results.len() as u32, solved: count_solved(&results) }
    };
    Theme::all().map(score).filter(|score| score.tried > 0).collect()
}

fn count_solved(results: &[Verdict]) -> u32 {
    results.iter().filter(|&&result| result == Verdict::Solved).count() as u32
}

/// The length of each streak, the latest last. A hint neither adds to one nor ends it.
fn streaks(results: &[Verdict]) -> impl DoubleEndedIterator<Item = u32> {
    results.split(|&result| result == Verdict::Missed).map(count_solved)
}

impl Training<'_> {
    pub fn standing(self, game: Game) -> Result<Standing, StoreError> {
        let rating = self.records.rating(game)?.unwrap_or(rating::FIRST);
        Ok(Standing {
            rating: rating::shown(rating),
            is_provisional: rating::is_provisional(rating),
            streak: streaks(&self.records.results(game)?).next_back().unwrap_or(0),
            due: self.records.count_due(game, self.now)?,
            mistakes: self.records.count_own(game)?,
        })
    }

    pub fn progress(self, game: Game) -> Result<Progress, StoreError> {
        let (results, points) = (self.records.results(game)?, self.records.ratings(game, LATEST)?);
        let themes = theme_scores(&self.records.latest(game, LATEST)?);
        let named = |is_named: fn(f64) -> bool, order: f64| {
            let mut scores = themes.clone();
            scores.retain(|score| score.tried >= FEWEST_TRIED && is_named(score.share()));
            scores.sort_by(|a, b| (order * a.share()).total_cmp(&(order * b.share())).then(b.tried.cmp(&a.tried)));
            scores.truncate(NAMED);
            scores
        };
        Ok(Progress {
            game,
            standing: self.standing(game)?,
            tried: results.len() as u32,
            solved: count_solved(&results),
            best_streak: streaks(&results).max().unwrap_or(0),
            first_rating: points.first().map_or(rating::shown(rating::FIRST), |(_, after, change)| after - change),
            graph: points.iter().map(|&(time, after, _)| (time, after)).collect(),
            strong: named(|share| share >= STRONG, -1.0),
            weak: named(|share| share <= WEAK, 1.0),
            themes,
        })
    }
}

//! A solver's Glicko-2 rating. Each new puzzle is a game against an opponent with the puzzle's rating.

use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

use crate::attempt::Verdict;

/// Everyone starts as a beginner: a strong player minds an easy puzzle less than a child minds a hard one.
pub(crate) const FIRST: Glicko2Rating = Glicko2Rating { rating: 500.0, deviation: 350.0, volatility: 0.06 };
const LOWEST: f64 = 300.0;
/// One slip on an easy puzzle would otherwise undo the climb of four.
const MOST_LOST: f64 = 200.0;
/// Solving easy puzzles says only that the rating is too low. So it is each puzzle that was *not* solved that may make
/// the rating this much more certain.
const CERTAINTY_PER_SETBACK: f64 = 90.0;
/// Learners improve, so their ratings never stop moving.
const LEAST_DEVIATION: f64 = 80.0;
const PUZZLE_DEVIATION: f64 = 80.0;
/// Above this deviation a rating is shown with a question mark.
const PROVISIONAL: f64 = 150.0;

pub(crate) fn shown(rating: Glicko2Rating) -> i32 {
    rating.rating.round() as i32
}

pub(crate) fn is_provisional(rating: Glicko2Rating) -> bool {
    rating.deviation > PROVISIONAL
}

/// `setbacks` counts the rated puzzles before this one that were not solved unaided.
pub(crate) fn after(before: Glicko2Rating, setbacks: u32, puzzle: u16, verdict: Verdict) -> Glicko2Rating {
    let puzzle = Glicko2Rating { rating: puzzle.into(), deviation: PUZZLE_DEVIATION, ..FIRST };
    // A hint is half a point, but never gains any.
    let (outcome, highest) = match verdict {
        Verdict::Solved => (Outcomes::WIN, f64::MAX),
        Verdict::Helped => (Outcomes::DRAW, before.rating),
        Verdict::Missed => (Outcomes::LOSS, before.rating),
    };
    let (after, _) = glicko2(&before, &puzzle, &outcome, &Glicko2Config::new());
    let setbacks = setbacks + u32::from(verdict != Verdict::Solved);
    let least_deviation = LEAST_DEVIATION.max(FIRST.deviation - CERTAINTY_PER_SETBACK * f64::from(setbacks));
    Glicko2Rating {
        rating: after.rating.min(highest).max(LOWEST.max(before.rating - MOST_LOST)),
        deviation: after.deviation.max(least_deviation),
        ..after
    }
}

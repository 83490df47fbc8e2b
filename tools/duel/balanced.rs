//! Openings of Cruzes that either team can win. From the usual start plus wins every game between good players, which
//! tells nothing about them.
//!
//! A careless level plays some moves, and a middling one then plays the rest several times against itself. The players
//! who are being measured have no say.

use tabuleiro_rules::{Game, Match, Position, Setup};

use crate::{Failure, player};

const OPENER: &str = "2";
const REFEREE: &str = "6";
/// An opening is dropped as soon as either team leads the referee's games by more than two wins.
const TRIALS: usize = 6;
const MOST_LEAD: i32 = 2;

/// A level plays both teams, for so many plies or to the end.
fn play(level: &str, start: Position, plies: usize, dice: &mut fastrand::Rng) -> Result<Match, Failure> {
    let mut choose = player(level, &start, dice.u64(..))?;
    let mut game = Match::new(start);
    while game.plies() < plies && game.outcome().is_none() && game.claim().is_none() {
        game.play(choose(&game).ok_or("a player did not move")?)?;
    }
    Ok(game)
}

pub(crate) fn opening(size: usize, seed: u64) -> Result<Position, Failure> {
    let mut dice = fastrand::Rng::with_seed(seed);
    'candidates: loop {
        let start = Setup::new(Game::Cruzes).size(size as u64).lot(dice.u64(..)).start()?;
        let opened = play(OPENER, start, dice.usize(2 * size..6 * size), &mut dice)?;
        let mut lead: i32 = 0;
        for _ in 0..TRIALS {
            let outcome = play(REFEREE, opened.position().clone(), usize::MAX, &mut dice)?.outcome();
            lead += outcome.and_then(|outcome| outcome.winner()).map_or(0, |winner| [1, -1][winner.index()]);
            if lead.abs() > MOST_LEAD || opened.outcome().is_some() {
                continue 'candidates;
            }
        }
        return Ok(opened.position().clone());
    }
}

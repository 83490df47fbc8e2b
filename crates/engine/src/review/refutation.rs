//! The answer to one move, for a puzzle that must not give its solution away.

use std::path::Path;

use tabuleiro_rules::{Match, Move, MoveError};

use super::{
    cause::Cause,
    proof::Choice,
    prover::{Effort, Prover},
};
use crate::{Analysis, Interrupt};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refuted {
    /// Its line starts with the move, and its score is the mover's.
    pub found: Analysis,
    /// The mate, material or draw that the move allows.
    pub cause: Option<Cause>,
}

/// What comes of a move with best play. `cache` is a folder for the solution of Cruzes.
pub fn refute(
    game: &Match,
    played: Move,
    nodes: u64,
    cache: Option<&Path>,
    stop: &dyn Interrupt,
) -> Result<Refuted, MoveError> {
    let mut after = game.clone();
    let played = after.replay(played)?.played();
    let mut prover = Prover::new(nodes, cache, stop);
    let answer = prover.look(&after, Effort::Confirm);
    let found = Analysis { score: answer.score.for_mover(), line: [&[played], &answer.line[..]].concat(), ..answer };
    let cause = Choice { game, best: found.clone(), played: found.clone() }.punishment(&mut prover);
    Ok(Refuted { found, cause })
}

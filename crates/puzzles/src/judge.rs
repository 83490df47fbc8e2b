//! Judging a solver's move.

use std::path::Path;

use tabuleiro_rules::{Move, MoveError};

use crate::{puzzle::Puzzle, refutation::Refutation};

/// `played` is the move as the rules spell it, which for castling may not be as it came.
#[derive(Clone, Debug)]
pub enum Answer {
    Right {
        played: Move,
        reply: Move,
    },
    Solved {
        played: Move,
    },
    /// It is not the solution, but it keeps the win. It deserves another try, and no penalty.
    AlsoWins(Refutation),
    Wrong(Refutation),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum JudgeError {
    /// The moves so far are no part of a solution, or leave the solver nothing to play.
    OffTheLine,
    Illegal(MoveError),
}

impl Puzzle {
    /// Judges the move that follows both sides' moves so far. One that is not the solution takes a short search.
    ///
    /// `cache` is a folder for the solution of Cruzes.
    pub fn judge(&self, so_far: &[Move], next: Move, cache: Option<&Path>) -> Result<Answer, JudgeError> {
        let rest = self.to_solve(so_far).ok_or(JudgeError::OffTheLine)?;
        let game = self.after(so_far);
        let played = game.position().play(next).map_err(JudgeError::Illegal)?.1.played();
        let line = [so_far, &[played]].concat();
        Ok(match self.rest(&line) {
            Some([reply, ..]) => Answer::Right { played, reply: *reply },
            Some([]) => Answer::Solved { played },
            None if self.is_won_by(&line) => Answer::Solved { played },
            None => {
                let finish = self.is_won_by(&[so_far, rest].concat()).then_some(rest.len());
                let refutation = Refutation::new(&game, played, finish, cache).map_err(JudgeError::Illegal)?;
                if refutation.still_wins() { Answer::AlsoWins(refutation) } else { Answer::Wrong(refutation) }
            }
        })
    }

    /// The rest of the solution, if the solver is to move in it.
    pub(crate) fn to_solve(&self, so_far: &[Move]) -> Option<&[Move]> {
        self.rest(so_far).filter(|rest| !rest.len().is_multiple_of(2))
    }
}
